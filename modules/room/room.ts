import { LIMITS } from "../limits";
import { DEFAULT_MODE } from "../modes";
import { rival } from "../shared/geometry";
import type { Command, ModeName, Play, Settings } from "../protocol/commands";
import type { ErrorCode, Lobby, Phase } from "../protocol/messages";
import type { Slot } from "../protocol/things";
import type { Race } from "./race";
import { Seating, type Occupant } from "./seating";
import type { Session } from "./sessions";
import { cooldownOf, prepareRace, type Supplies } from "./starter";

/** How the server can be reached, for the lobby to show. */
export type Whereabouts = () => Pick<Lobby, "address" | "wifi">;

type Arrangement = Exclude<Command, { t: Play["t"] | "join" | "leave" }>;

/** Who may do what in which phase. It knows the time only from `advance`, which comes before every other call. */
export class Room {
  readonly seating = new Seating();
  readonly #supplies: Supplies;
  readonly #whereabouts: Whereabouts;
  #now = 0;
  /** What Player 1 has chosen. The rest is up to the mode. */
  #chosen: Partial<Settings> = {};
  #race: Race | undefined;
  #failure: string | undefined;
  /** An absent player's wait for their seat starts no earlier than the end of the last match. */
  #phaseSince = 0;
  /** Players who left inside the draw window, and lose their seats when it closes. */
  readonly #leavers: Session[] = [];

  constructor(supplies: Supplies, whereabouts: Whereabouts) {
    this.#supplies = supplies;
    this.#whereabouts = whereabouts;
  }

  get phase(): Phase {
    return this.#race?.phase ?? "lobby";
  }

  get playing(): boolean {
    return this.#race !== undefined && this.#race.phase !== "result";
  }

  /** When `advance` is next needed. */
  get due(): number {
    const race = this.#race;
    if (race && race.phase !== "result") return race.due;
    return Math.min(this.seatKeptUntil(1), this.seatKeptUntil(2));
  }

  advance(now: number): void {
    this.#now = now;
    const race = this.#race;
    race?.advance(now);
    if (race && race.phase !== "result") return;
    for (const session of this.#leavers.splice(0)) if (session.role === "player") this.vacate(session);
    for (const slot of [2, 1] as const) {
      const session = this.seating.at(slot)?.session;
      if (session && now >= this.seatKeptUntil(slot)) this.vacate(session);
    }
  }

  driveBot(): void {
    this.#race?.driveBot();
  }

  arrived(session: Session): void {
    this.seating.enter(session);
    this.introduce(session);
    const slot = this.seating.slotOf(session);
    if (slot) this.#race?.resume(slot, this.#now);
  }

  departed(session: Session): void {
    this.seating.exit(session);
    if (session.role === "guest") return;
    const slot = this.seating.slotOf(session);
    const occupant = slot && this.seating.at(slot);
    if (occupant) occupant.rematch = false;
    if (slot && this.phase === "countdown") this.#race = undefined;
    if (slot && this.#race?.undecided) this.#race.pause(slot, this.#now);
    else this.announce();
  }

  obey(session: Session, command: Command): ErrorCode | undefined {
    const slot = this.seating.slotOf(session);
    if (command.t === "move" || command.t === "drop" || command.t === "act") {
      if (!slot) return "forbidden";
      return this.#race ? this.#race.play(slot, command) : "wrong_phase";
    }
    if (command.t === "join") return this.join(session, command);
    if (command.t === "leave") return this.leave(session, slot);
    const occupant = slot && this.seating.at(slot);
    return occupant ? this.arrange(slot, occupant, command) : "forbidden";
  }

  /** Tells one session the whole state. */
  brief(session: Session): void {
    const { token, seq, role } = session;
    const slot = this.seating.slotOf(session);
    session.tell({ t: "welcome", token, seq, role, slot, now: this.#now });
    session.tell(this.lobby());
    if (role !== "guest") this.#race?.brief(session, slot, this.#now);
  }

  announce(except?: Session): void {
    this.seating.tellAll(this.lobby(), except);
  }

  /** Ends any match because the network is about to change, and tells everyone so. */
  interrupt(): void {
    if (this.phase === "countdown") this.backToLobby();
    else if (this.playing) this.#race?.end({ winner: null, reason: "network" });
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
    if (slot && this.#race?.closing) {
      if (!this.#leavers.includes(session)) this.#leavers.push(session);
      return undefined;
    }
    if (slot) this.resign(slot);
    this.vacate(session);
    return undefined;
  }

  private arrange(slot: Slot, occupant: Occupant, command: Arrangement): ErrorCode | undefined {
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
    if (!this.#race?.undecided) return "wrong_phase";
    this.#race.end({ winner: rival(slot), reason: "forfeit" });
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
    this.#race = undefined;
    this.#chosen.mode = mode;
    this.seating.clearRematch();
    const race = prepareRace(this.#supplies, this.settings(), this.seating, () => {
      this.#phaseSince = this.#now;
      this.announce();
    });
    if (typeof race === "string") {
      this.#failure = race;
      this.announce();
      return "generation_failed";
    }
    this.#failure = undefined;
    this.#race = race;
    race.countDown(this.#now);
    return undefined;
  }

  private backToLobby(): undefined {
    this.#race = undefined;
    this.seating.clearRematch();
    this.announce();
  }

  private vacate(session: Session): void {
    if (session.role === "player") {
      this.#race = undefined;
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

  private seatKeptUntil(slot: Slot): number {
    const session = this.seating.at(slot)?.session;
    if (!session || session.connection) return Infinity;
    return Math.max(session.goneAt, this.#phaseSince) + LIMITS.absenceMs;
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
