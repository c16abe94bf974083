import { LIMITS } from "../limits";
import { DEFAULT_MODE } from "../modes";
import type { Command, ModeName, Play, Settings } from "../protocol/commands";
import type { ErrorCode, Lobby, Outcome, Phase } from "../protocol/messages";
import type { Slot } from "../protocol/things";
import { rival } from "../shared/geometry";
import { LastResult } from "./last-result";
import type { Race } from "./race";
import { Seating, type Occupant } from "./seating";
import type { Session } from "./sessions";
import { cooldownOf, prepareRace, type Supplies } from "./starter";

/** How the server can be reached, for the lobby to show. */
export type Whereabouts = () => Pick<Lobby, "address" | "wifi">;

type Arrangement = Exclude<Command, { t: Play["t"] | "join" | "leave" }>;

/**
 * Who may do what in which phase, and every change of phase and score. It knows the time only from `advance`, which
 * comes before every other call.
 */
export class Room {
  readonly seating = new Seating();
  readonly #supplies: Supplies;
  readonly #whereabouts: Whereabouts;
  #now = 0;
  /** What Player 1 has chosen. The rest is up to the mode. */
  #chosen: Partial<Settings> = {};
  #phase: Phase = "lobby";
  /** Absent exactly in the lobby. */
  #race: Race | undefined;
  #last: LastResult | undefined;
  #failure: string | undefined;
  /** Players who left inside the draw window, and lose their seats when it closes. */
  readonly #leavers: Session[] = [];

  constructor(supplies: Supplies, whereabouts: Whereabouts) {
    this.#supplies = supplies;
    this.#whereabouts = whereabouts;
  }

  get phase(): Phase {
    return this.#phase;
  }

  get playing(): boolean {
    return this.#phase !== "lobby" && this.#phase !== "result";
  }

  /** When `advance` is next needed. */
  get due(): number {
    const race = this.#race;
    const phase = this.#phase;
    if (!race || phase === "result") return Math.min(this.seatKeptUntil(1), this.seatKeptUntil(2));
    return phase === "running" ? race.due : phase === "paused" ? race.abandonedAt : race.startsAt;
  }

  advance(now: number): void {
    this.#now = now;
    const race = this.#race;
    if (race && this.#phase === "running") {
      const outcome = race.advance(now);
      if (!outcome) return;
      this.finish(race, outcome);
    } else if (race && this.#phase === "countdown") {
      if (now >= race.startsAt) this.begin(race);
      return;
    } else if (race && this.#phase === "paused") {
      if (now < race.abandonedAt) return;
      this.finish(race, { winner: null, reason: "timeout" });
    }
    this.#last?.review();
    for (const session of this.#leavers.splice(0)) {
      this.#last?.letOff(session);
      if (session.role === "player") this.vacate(session);
    }
    for (const slot of [2, 1] as const) {
      const session = this.seating.at(slot)?.session;
      if (session && now >= this.seatKeptUntil(slot)) this.vacate(session);
    }
  }

  driveBot(): void {
    if (this.#phase === "running") this.#race?.driveBot();
  }

  arrived(session: Session): void {
    this.seating.enter(session);
    this.introduce(session);
    this.remind(session);
    const race = this.#race;
    const slot = this.seating.slotOf(session);
    if (!race || !slot || this.#phase !== "paused" || !race.returned(slot, this.#now)) return;
    this.enter("running");
    race.resume(this.#now);
  }

  /** The session's link has drained, after messages to it were dropped. */
  caughtUp(session: Session): void {
    this.brief(session);
    this.remind(session);
  }

  departed(session: Session): void {
    this.seating.exit(session);
    if (session.role === "guest") return;
    const slot = this.seating.slotOf(session);
    const occupant = slot && this.seating.at(slot);
    if (occupant) occupant.rematch = false;
    if (slot && this.#phase === "countdown") this.clearRace();
    const race = this.undecidedRace();
    if (!slot || !race) return this.announce();
    this.enter("paused");
    race.waitFor(slot, this.#now);
  }

  obey(session: Session, command: Command): ErrorCode | undefined {
    const slot = this.seating.slotOf(session);
    if (command.t === "move" || command.t === "drop" || command.t === "act") {
      if (!slot) return "forbidden";
      return this.#phase === "running" ? this.#race?.play(slot, command) : "wrong_phase";
    }
    const refusal =
      command.t === "join"
        ? this.join(session, command)
        : command.t === "leave"
          ? this.leave(session, slot)
          : this.arrange(slot, command);
    // Whoever has moved on, or has just ended the match themselves, needs no reminder.
    if (!refusal) this.#last?.letOff(session);
    return refusal;
  }

  announce(except?: Session): void {
    this.seating.tellAll(this.lobby(), except);
  }

  /** Ends any match because the network is about to change, and tells everyone so. */
  interrupt(): void {
    if (this.phase === "countdown") this.backToLobby();
    else if (this.#race && this.playing) this.finish(this.#race, { winner: null, reason: "network" });
    this.seating.tellAll({ t: "notice", kind: "network" });
  }

  private join(session: Session, command: Extract<Command, { t: "join" }>): ErrorCode | undefined {
    if (session.role !== "guest") return "forbidden";
    const refusal = command.role === "player" ? this.seating.sit(session, command.name) : this.seating.watch(session);
    if (!refusal) this.introduce(session);
    return refusal;
  }

  private leave(session: Session, slot: Slot | null): ErrorCode | undefined {
    if (session.role === "guest") return "forbidden";
    if (slot && this.#phase === "running" && this.#race?.closing) {
      if (!this.#leavers.includes(session)) this.#leavers.push(session);
      return undefined;
    }
    if (slot) this.resign(slot);
    this.vacate(session);
    return undefined;
  }

  private arrange(slot: Slot | null, command: Arrangement): ErrorCode | undefined {
    const occupant = slot && this.seating.at(slot);
    if (!occupant) return "forbidden";
    if (command.t === "resign") return this.resign(slot);
    if (command.t === "rematch" || command.t === "lobby") {
      if (this.phase !== "result") return "wrong_phase";
      return command.t === "rematch" ? this.askRematch(occupant) : this.backToLobby();
    }
    if (command.t !== "ready" && slot !== 1) return "forbidden";
    if (this.#race) return "wrong_phase";

    if (command.t === "start") {
      return this.seating.both(({ ready }) => ready) ? this.start(command.mode ?? DEFAULT_MODE) : "not_ready";
    }
    if (command.t === "ready") {
      occupant.ready = command.ready;
    } else if (command.t === "configure") {
      const { mode, map, hints } = this.#chosen;
      this.#chosen = { mode: command.mode ?? mode, map: command.map ?? map, hints: command.hints ?? hints };
      this.#failure = undefined;
    } else {
      const refusal = this.seating.seatBot(command.level);
      if (refusal) return refusal;
    }
    this.announce();
    return undefined;
  }

  private resign(slot: Slot): ErrorCode | undefined {
    const race = this.undecidedRace();
    if (!race) return "wrong_phase";
    this.finish(race, { winner: rival(slot), reason: "forfeit" });
    return undefined;
  }

  private askRematch(occupant: Occupant): ErrorCode | undefined {
    occupant.rematch = true;
    if (this.seating.both(({ rematch }) => rematch)) return this.start(this.settings().mode);
    this.announce();
    return undefined;
  }

  private start(mode: ModeName): ErrorCode | undefined {
    // The last maze goes before the next is made: the board has no room for two.
    this.clearRace();
    this.#chosen.mode = mode;
    this.seating.clearRematch();
    const race = prepareRace(this.#supplies, this.settings(), this.seating);
    if (typeof race === "string") {
      this.#failure = race;
      this.announce();
      return "generation_failed";
    }
    this.#failure = undefined;
    this.#race = race;
    for (const occupant of this.seating.players) this.#last?.letOff(occupant?.session);
    if (!this.#last?.owed) this.#last = undefined;
    this.enter("countdown");
    race.countDown(this.#now);
    return undefined;
  }

  private begin(race: Race): void {
    this.enter("running");
    race.begin();
    this.advance(this.#now);
  }

  /** Every match ends here, whatever ended it. */
  private finish(race: Race, outcome: Outcome): void {
    const result = race.finish(outcome);
    const winner = result.winner && this.seating.at(result.winner);
    if (winner) winner.wins++;
    this.#last = new LastResult(result, race.billing.players, this.seating, this.#now);
    this.enter("result");
    this.seating.tellSeated(result);
  }

  /** The lobby is told before the messages that go with the new phase. */
  private enter(phase: Exclude<Phase, "lobby">): void {
    this.#race?.cancelHeldMoves();
    this.#phase = phase;
    this.announce();
  }

  /** Puts the room in the lobby, and leaves it to the caller to say so. */
  private clearRace(): void {
    this.#race = undefined;
    this.#phase = "lobby";
  }

  /** The race, if play has begun and nobody is out yet: a disconnect pauses it, and a player can give it up. */
  private undecidedRace(): Race | undefined {
    const begun = this.#phase === "running" || this.#phase === "paused";
    return begun && !this.#race?.closing ? this.#race : undefined;
  }

  private backToLobby(): undefined {
    this.clearRace();
    this.seating.clearRematch();
    this.announce();
  }

  private vacate(session: Session): void {
    if (session.role === "player") {
      this.clearRace();
      this.seating.clearRematch();
    }
    const promoted = this.seating.vacate(session);
    if (promoted) this.brief(promoted);
    this.brief(session);
    this.announce(session);
  }

  /** Briefs a session that has just arrived or joined, and tells the others if it shows in the lobby. */
  private introduce(session: Session): void {
    this.brief(session);
    if (session.role !== "guest") this.announce(session);
  }

  /** Tells one session the whole state. */
  private brief(session: Session): void {
    const { token, seq, role } = session;
    const slot = this.seating.slotOf(session);
    session.tell({ t: "welcome", token, seq, role, slot, now: this.#now });
    session.tell(this.lobby());
    if (role === "guest") return;
    if (this.#phase === "countdown") this.#race?.briefCountdown(session, slot, this.#now);
    else this.#race?.brief(session, slot, this.#now);
    if (this.#phase === "result" && this.#last) session.tell(this.#last.result);
  }

  /** Follows a briefing with the result that the session may have missed, unless the briefing had it. */
  private remind(session: Session): void {
    const missed = this.#last?.resend(session, this.seating.slotOf(session), this.#now);
    if (missed && this.#phase !== "result") session.tell(missed);
    // Nothing is reviewed during a match.
    if (this.playing) this.#last?.letOff(session);
  }

  private seatKeptUntil(slot: Slot): number {
    const session = this.seating.at(slot)?.session;
    if (!session || session.connection) return Infinity;
    // The wait starts no earlier than the end of the last match.
    return Math.max(session.goneAt, this.#last?.endedAt ?? 0) + LIMITS.absenceMs;
  }

  private settings(): Settings {
    const { mode = DEFAULT_MODE, map, hints } = this.#chosen;
    const { defaults } = this.#supplies.modes[mode];
    return { mode, map: map ?? defaults.map, hints: hints ?? defaults.hints };
  }

  private lobby(): Lobby {
    const { seating } = this;
    return {
      t: "lobby",
      phase: this.phase,
      players: [seating.describe(1), seating.describe(2)],
      observers: seating.observers.length,
      settings: this.settings(),
      score: [seating.at(1)?.wins ?? 0, seating.at(2)?.wins ?? 0],
      cooldown: cooldownOf(this.#supplies),
      failure: this.#failure,
      ...this.#whereabouts(),
    };
  }
}
