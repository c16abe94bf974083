import { DEFAULT_MODE } from "../modes";
import type { Command, ModeName, Play, Settings } from "../protocol/commands";
import type { CalledOff, ErrorCode, Lobby, Outcome, Phase, Result } from "../protocol/messages";
import type { Slot } from "../protocol/things";
import { rival, SLOTS } from "../shared/geometry";
import type { Connection } from "./connection";
import type { LiveMatch } from "./live-match";
import { OwedResult } from "./owed-result";
import { Seating, type SeatedPlayer } from "./seating";
import type { Session } from "./sessions";
import { cooldownOf, prepareMatch, type MatchDependencies } from "./prepare-match";

/** How the server can be reached, for the lobby to show. */
export type GetAddress = () => Pick<Lobby, "address" | "wifi" | "change">;

type LobbyCommand = Exclude<Command, { t: Play["t"] | "join" | "leave" }>;

/**
 * Who may do what in which phase, and every change of phase and score. It knows the time only from `advance`, which
 * comes before every other call.
 */
export class Room {
  readonly seating = new Seating();
  readonly #dependencies: MatchDependencies;
  readonly #getAddress: GetAddress;
  readonly #seatFreed: () => void;
  /** Drawn at the first welcome, when the board's radio is on and its random numbers are good. */
  #run: number | undefined;
  #now = 0;
  /** What Player 1 has chosen. The rest is up to the mode. */
  #chosen: Partial<Settings> = {};
  #phase: Phase = "lobby";
  /** Absent exactly in the lobby. */
  #match: LiveMatch | undefined;
  #matches = 0;
  /** Present exactly in the result phase. */
  #result: Result | undefined;
  #endedAt = 0;
  #failure: string | undefined;
  #calledOff: CalledOff | undefined;
  /** Players who left inside the draw window, and lose their seats when it closes. */
  readonly #leavers: Session[] = [];

  constructor(dependencies: MatchDependencies, getAddress: GetAddress, seatFreed: () => void) {
    this.#dependencies = dependencies;
    this.#getAddress = getAddress;
    this.#seatFreed = seatFreed;
  }

  get phase(): Phase {
    return this.#phase;
  }

  get playing(): boolean {
    return this.#phase !== "lobby" && this.#phase !== "result";
  }

  /** When `advance` is next needed. */
  get due(): number {
    const match = this.#match;
    const phase = this.#phase;
    if (!match || phase === "result") return Math.min(this.seatKeptUntil(1), this.seatKeptUntil(2));
    return phase === "running" ? match.due : phase === "paused" ? match.abandonedAt : match.startsAt;
  }

  advance(now: number): void {
    this.#now = now;
    const match = this.#match;
    if (match && this.#phase === "running") {
      const outcome = match.advance(now);
      if (!outcome) return;
      this.finish(match, outcome);
    } else if (match && this.#phase === "countdown") {
      if (now >= match.startsAt) this.begin(match);
      return;
    } else if (match && this.#phase === "paused") {
      if (now < match.abandonedAt) return;
      this.finish(match, { winner: null, reason: "timeout" });
    }
    for (const session of this.#leavers.splice(0)) {
      session.owed = undefined;
      if (session.role === "player") this.vacate(session);
    }
    for (const slot of [2, 1] as const) {
      const session = this.seating.at(slot)?.session;
      if (!session || now < this.seatKeptUntil(slot)) continue;
      session.unseated = true;
      this.vacate(session);
    }
  }

  driveBot(): void {
    if (this.#phase === "running") this.#match?.driveBot();
  }

  arrived(session: Session): void {
    this.seating.enter(session);
    this.introduce(session);
    this.remind(session);
    const match = this.#match;
    const slot = this.seating.slotOf(session);
    if (!match || !slot || this.#phase !== "paused" || !match.returned(slot, this.#now)) return;
    this.enter("running");
    match.resume(this.#now);
  }

  /** The session's connection has drained, after messages to it were dropped. */
  caughtUp(session: Session): void {
    this.brief(session);
    this.remind(session);
  }

  /** The player is on another of the server's pages. That keeps a seat, but a match waits for them as for anyone. */
  keepSeat(session: Session, keeper: Connection): boolean {
    const seated = this.seating.keep(session, keeper);
    if (seated) this.announce();
    return seated;
  }

  keeperClosed(keeper: Connection): void {
    if (this.seating.unkeep(keeper, this.#now)) this.announce();
  }

  departed(session: Session): void {
    this.seating.exit(session);
    if (session.role === "guest") return;
    const slot = this.seating.slotOf(session);
    const player = slot && this.seating.at(slot);
    if (player) player.rematch = false;
    if (slot) this.callOff("disconnect", slot);
    const match = this.undecidedMatch();
    if (!slot || !match) return this.announce();
    this.enter("paused");
    match.waitFor(slot, this.#now);
  }

  obey(session: Session, command: Command): ErrorCode | undefined {
    const slot = this.seating.slotOf(session);
    if (command.t === "move" || command.t === "drop" || command.t === "act") {
      if (!slot) return "forbidden";
      return this.#phase === "running" ? this.#match?.play(slot, command) : "wrong_phase";
    }
    const refusal =
      command.t === "join"
        ? this.join(session, command)
        : command.t === "leave"
          ? this.leave(session, slot)
          : this.arrange(slot, command);
    // Whoever has moved on needs no reminder. One who gives up has yet to hear that it worked.
    if (!refusal && command.t !== "resign") session.owed = undefined;
    return refusal;
  }

  announce(except?: Session): void {
    this.seating.tellAll(this.lobby(), except);
  }

  /** Ends any match because the network is about to change, and tells everyone so. */
  interrupt(): void {
    this.callOff("network");
    if (this.#match && this.playing) this.finish(this.#match, { winner: null, reason: "network" });
    else this.announce();
    this.seating.tellAll({ t: "notice", kind: "network" });
  }

  private join(session: Session, command: Extract<Command, { t: "join" }>): ErrorCode | undefined {
    if (session.role !== "guest") return "forbidden";
    const refusal = command.role !== "observer" ? this.seating.sit(session, command.name) : this.seating.watch(session);
    if (refusal) return refusal;
    if (command.role === "player") this.#calledOff = undefined;
    session.unseated = undefined;
    this.introduce(session);
    return undefined;
  }

  private leave(session: Session, slot: Slot | null): ErrorCode | undefined {
    if (session.role === "guest") return "forbidden";
    if (slot && this.#phase === "running" && this.#match?.closing) {
      if (!this.#leavers.includes(session)) this.#leavers.push(session);
      return undefined;
    }
    if (slot) {
      this.callOff("leave", slot);
      this.resign(slot);
    }
    this.vacate(session);
    return undefined;
  }

  private arrange(slot: Slot | null, command: LobbyCommand): ErrorCode | undefined {
    const player = slot && this.seating.at(slot);
    if (!player) return "forbidden";
    if (command.t === "resign") return this.resign(slot);
    if (command.t === "here" || command.t === "clear_table") return "wrong_phase";
    if (command.t === "rematch" || command.t === "lobby") {
      if (this.phase !== "result") return "wrong_phase";
      return command.t === "rematch" ? this.askRematch(player) : this.backToLobby();
    }
    if (command.t !== "ready" && slot !== 1) return "forbidden";
    if (this.#match) return "wrong_phase";

    if (command.t === "start") {
      return this.seating.both(({ ready }) => ready) ? this.start(command.mode ?? DEFAULT_MODE) : "not_ready";
    }
    if (command.t === "ready") {
      player.ready = command.ready;
    } else if (command.t === "configure") {
      const { mode, map, hints } = this.#chosen;
      this.#chosen = { mode: command.mode ?? mode, map: command.map ?? map, hints: command.hints ?? hints };
      this.#failure = undefined;
    } else {
      const refusal = this.seating.seatBot(command.level);
      if (refusal) return refusal;
    }
    this.#calledOff = undefined;
    this.announce();
    return undefined;
  }

  private resign(slot: Slot): ErrorCode | undefined {
    const match = this.undecidedMatch();
    if (!match) return "wrong_phase";
    this.finish(match, { winner: rival(slot), reason: "forfeit" });
    return undefined;
  }

  private askRematch(player: SeatedPlayer): ErrorCode | undefined {
    player.rematch = true;
    if (this.seating.both(({ rematch }) => rematch)) return this.start(this.settings().mode);
    this.announce();
    return undefined;
  }

  private start(mode: ModeName): ErrorCode | undefined {
    // The last maze goes before the next is made: the board has no room for two.
    this.clearMatch();
    this.#calledOff = undefined;
    this.#chosen.mode = mode;
    this.seating.clearRematch();
    const match = prepareMatch(this.#dependencies, this.settings(), this.seating);
    if (typeof match === "string") {
      this.#failure = match;
      this.announce();
      return "generation_failed";
    }
    this.#failure = undefined;
    this.#match = match;
    this.#matches++;
    this.enter("countdown");
    match.countDown(this.#now);
    return undefined;
  }

  /** Ends a countdown, if there is one, and leaves it to the caller to say so. */
  private callOff(reason: CalledOff["reason"], slot?: Slot): void {
    if (this.#phase !== "countdown") return;
    this.clearMatch();
    this.#calledOff = { reason, name: slot && this.seating.at(slot)?.name };
  }

  private begin(match: LiveMatch): void {
    for (const player of this.seating.players) if (player?.session) player.session.owed = undefined;
    this.enter("running");
    match.begin();
    this.advance(this.#now);
  }

  /** Every match ends here, whatever ended it. */
  private finish(match: LiveMatch, outcome: Outcome): void {
    const ending = match.finish(outcome);
    const winner = ending.winner && this.seating.at(ending.winner);
    if (winner) winner.wins++;
    const result = (this.#result = { ...ending, match: this.#matches, score: this.seating.score() });
    this.#endedAt = this.#now;
    const text = JSON.stringify(result);
    for (const slot of SLOTS) {
      const session = this.seating.at(slot)?.session;
      if (session) session.owed = new OwedResult(text, slot, this.#now);
    }
    this.enter("result");
    this.seating.tellSeated(result);
  }

  /** The lobby is told before the messages that go with the new phase. */
  private enter(phase: Exclude<Phase, "lobby">): void {
    this.#match?.cancelHeldMoves();
    this.#phase = phase;
    this.announce();
  }

  /** Puts the room in the lobby, and leaves it to the caller to say so. */
  private clearMatch(): void {
    this.#match = this.#result = undefined;
    this.#phase = "lobby";
  }

  /** The match, if play has begun and nobody is out yet: a disconnect pauses it, and a player can give it up. */
  private undecidedMatch(): LiveMatch | undefined {
    const begun = this.#phase === "running" || this.#phase === "paused";
    return begun && !this.#match?.closing ? this.#match : undefined;
  }

  private backToLobby(): undefined {
    this.clearMatch();
    this.seating.clearRematch();
    this.announce();
  }

  private vacate(session: Session): void {
    if (session.role === "player") {
      this.clearMatch();
      this.seating.clearRematch();
    }
    const promoted = this.seating.vacate(session);
    if (promoted) this.brief(promoted);
    this.brief(session);
    this.announce(session);
    this.#seatFreed();
  }

  /** Briefs a session that has just arrived or joined, and tells the others if it shows in the lobby. */
  private introduce(session: Session): void {
    this.brief(session);
    if (session.role !== "guest") this.announce(session);
  }

  /** Tells one session the whole state. */
  private brief(session: Session): void {
    const { token, seq, role, unseated } = session;
    const slot = this.seating.slotOf(session);
    const run = (this.#run ??= this.#dependencies.random());
    session.tell({ t: "welcome", token, seq, role, slot, now: this.#now, run, unseated });
    session.tell(this.lobby());
    if (role === "guest") return;
    if (this.#phase === "countdown") this.#match?.briefCountdown(session, slot, this.#now);
    else this.#match?.brief(session, slot, this.#now);
    if (this.#result) session.tell(this.#result);
  }

  /** Follows a briefing with the result that the session may have missed, unless its seat has a later thing to show. */
  private remind(session: Session): void {
    const slot = this.seating.slotOf(session);
    if (slot && this.playing) return;
    const missed = session.owed?.resend(slot, this.#now);
    if (missed && !(slot && this.#result)) session.tell(missed);
  }

  private seatKeptUntil(slot: Slot): number {
    return this.seating.keptUntil(slot, this.#endedAt);
  }

  private settings(): Settings {
    const { mode = DEFAULT_MODE, map, hints } = this.#chosen;
    const { defaults } = this.#dependencies.modes[mode];
    return { mode, map: map ?? defaults.map, hints: hints ?? defaults.hints };
  }

  private lobby(): Lobby {
    const { seating } = this;
    return {
      t: "lobby",
      phase: this.phase,
      match: this.#matches,
      players: [seating.describe(1), seating.describe(2)],
      observers: seating.observers.length,
      settings: this.settings(),
      score: seating.score(),
      cooldown: cooldownOf(this.#dependencies),
      failure: this.#failure,
      calledOff: this.#calledOff,
      ...this.#getAddress(),
    };
  }
}
