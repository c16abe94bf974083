import { DEFAULT_MODE } from "../modes";
import type { Command, ModeName, Play } from "../protocol/commands";
import type { CalledOff, Dismissal, Ending, ErrorCode, Outcome, Phase, Result } from "../protocol/messages";
import type { Slot } from "../protocol/things";
import { frozen } from "../shared/frozen";
import { rival, SLOTS } from "../shared/geometry";
import { Announcer, type GetAddress, type RoomState } from "./announcer";
import { Choices } from "./choices";
import type { Connection } from "./connection";
import { IdleWatch } from "./idle-watch";
import type { LiveMatch } from "./live-match";
import { resultLine } from "./match-log";
import { OwedResult } from "./owed-result";
import { prepareMatch, type MatchDependencies } from "./prepare-match";
import { changeSeats, whoGoes } from "./rotation";
import { Seating, type SeatedPlayer } from "./seating";
import type { Session } from "./sessions";
import { Table } from "./table";
import { Timetable } from "./timetable";

type LobbyCommand = Exclude<Command, { t: Play["t"] | "join" | "leave" }>;

const TIMEOUT = frozen<Outcome>({ winner: null, reason: "timeout" });

/**
 * Who may do what in which phase, and every change of phase and score. It knows the time only from `advance`, which
 * comes before every other call.
 */
export class Room implements RoomState {
  readonly seating = new Seating();
  readonly table = new Table();
  readonly timetable: Timetable;
  readonly idle = new IdleWatch();
  readonly choices: Choices;
  readonly announcer: Announcer;
  readonly #dependencies: MatchDependencies;
  readonly #seatFreed: () => void;
  #now = 0;
  #phase: Phase = "lobby";
  /** Absent exactly in the lobby. */
  #match: LiveMatch | undefined;
  #matches = 0;
  /** Present exactly in the result phase. */
  #result: Result | undefined;
  /** Players who left inside the draw window, and lose their seats when it closes. */
  readonly #leavers: Session[] = [];
  /** When `serveQueue` is next needed. Every announcement works it out, so that no move has to. */
  #queueDue = Infinity;

  constructor(dependencies: MatchDependencies, getAddress: GetAddress, seatFreed: () => void) {
    this.#dependencies = dependencies;
    this.announcer = new Announcer(this, dependencies, getAddress);
    this.#seatFreed = seatFreed;
    this.choices = new Choices(dependencies.modes);
    this.timetable = new Timetable(dependencies.options.breakMs);
  }

  get phase(): Phase {
    return this.#phase;
  }

  get matches(): number {
    return this.#matches;
  }

  get match(): LiveMatch | undefined {
    return this.#match;
  }

  get result(): Result | undefined {
    return this.#result;
  }

  get playing(): boolean {
    return this.#phase !== "lobby" && this.#phase !== "result";
  }

  /** When `advance` is next needed. */
  get due(): number {
    const match = this.#match;
    const phase = this.#phase;
    if (!match || phase === "result") return Math.min(this.seatKeptUntil(1), this.seatKeptUntil(2), this.#queueDue);
    const due = phase === "running" ? match.due : phase === "paused" ? match.abandonedAt : match.countdownDue;
    return due < this.#queueDue ? due : this.#queueDue;
  }

  advance(now: number): void {
    this.#now = now;
    const match = this.#match;
    if (match && this.#phase === "running") {
      const outcome = match.advance(now);
      if (outcome) this.finish(match, outcome);
      else if (now < this.#queueDue) return;
    } else if (match && this.#phase === "countdown") {
      match.startRecording();
      if (now >= match.startsAt) this.begin(match);
    } else if (match && this.#phase === "paused") {
      if (now >= match.abandonedAt) this.finish(match, TIMEOUT);
    }
    if (!this.playing) this.freeLapsedSeats();
    if (now >= this.#queueDue) this.serveQueue();
  }

  driveBot(): void {
    if (this.#phase === "running") this.#match?.driveBot();
  }

  arrived(session: Session): void {
    this.seating.enter(session);
    if (session.role === "queue" && this.seating.seatFree(!this.#match)) this.reseat();
    else this.introduce(session);
    this.announcer.remind(session, this.#now);
    const match = this.#match;
    const slot = this.seating.slotOf(session);
    if (!match || !slot || this.#phase !== "paused" || !match.returned(slot, this.#now)) return;
    this.enter("running");
    match.resume(this.#now);
  }

  /** The session's connection has drained, after messages to it were dropped. */
  caughtUp(session: Session): void {
    this.announcer.brief(session, this.#now);
    this.announcer.remind(session, this.#now);
  }

  /** The player is on another of the server's pages. That keeps a seat, but a match waits for them as for anyone. */
  keepSeat(session: Session, keeper: Connection): void {
    this.seating.keep(session, keeper);
    this.announce();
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
    if (slot && this.idle.heard(slot, this.#now)) this.announce();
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
    if (!refusal && command.t !== "resign" && command.t !== "here") session.owed = undefined;
    return refusal;
  }

  /** Follows every change. `changed` are those whose role or seat is not what it was. */
  announce(changed: readonly Session[] = []): void {
    const { seating, timetable } = this;
    timetable.review(!!seating.queue.next, this.#now);
    if (!this.#match) this.choices.hurried = timetable.waiting;
    if (!this.watchedMatch()) this.idle.withdraw();
    this.planQueue();
    this.announcer.announce(changed, this.#now);
  }

  /** Ends any match because the network is about to change, and tells everyone so. */
  interrupt(): void {
    this.callOff("network");
    if (this.#match && this.playing) this.finish(this.#match, { winner: null, reason: "network" });
    else this.announce();
    this.announcer.flush(this.seating.everyone(), this.#now);
    this.seating.tellAll({ t: "notice", kind: "network" });
  }

  /** The owner takes away a seat, a place in the queue or an observer's slot. With no session, it is the bot's seat. */
  free(session: Session | undefined): void {
    const slot = session ? this.seating.slotOf(session) : 2;
    if (slot) {
      this.callOff("leave", slot);
      const ending = { winner: rival(slot), reason: "forfeit", cause: "owner" } as const;
      if (this.#match && this.playing) this.finish(this.#match, ending);
    }
    if (session) return this.vacate([session], "owner");
    this.clearMatch();
    this.seating.seatBot(null);
    this.reseat();
  }

  /** Ends any match, and empties the seats, the queue and the table. */
  empty(): void {
    if (this.#phase === "countdown") this.clearMatch();
    if (this.#match && this.playing) this.finish(this.#match, { ...TIMEOUT, cause: "owner" });
    this.announcer.calledOff = undefined;
    this.table.clear();
    const named = this.seating.everyone().filter(({ role }) => role === "player" || role === "queue");
    this.vacate(named, "owner");
  }

  setDefaultMode(mode: ModeName | undefined): void {
    this.choices.defaultMode = mode;
    if (this.seating.at(1)) return;
    this.choices.choose({ mode: mode ?? DEFAULT_MODE });
    this.announce();
  }

  private join(session: Session, command: Extract<Command, { t: "join" }>): ErrorCode | undefined {
    if (session.role !== "guest") return "forbidden";
    const { seating } = this;
    const refusal = command.role === "observer" ? seating.watch(session) : seating.join(session, command, !this.#match);
    if (refusal) return refusal;
    if (seating.slotOf(session)) this.announcer.calledOff = undefined;
    session.lostBy = undefined;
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
    this.vacate([session]);
    return undefined;
  }

  private arrange(slot: Slot | null, command: LobbyCommand): ErrorCode | undefined {
    const player = slot && this.seating.at(slot);
    if (!player) return "forbidden";
    if (command.t === "here") return undefined;
    if (command.t === "resign") return this.resign(slot);
    if (command.t === "rematch" || command.t === "lobby") {
      if (this.phase !== "result") return "wrong_phase";
      return command.t === "rematch" ? this.askRematch(player) : this.reseat();
    }
    if (command.t !== "ready" && slot !== 1) return "forbidden";
    if (this.#match) return "wrong_phase";

    if (command.t === "start") {
      return this.seating.both(({ ready }) => ready) ? this.start(command.mode) : "not_ready";
    }
    if (command.t === "ready") {
      player.ready = command.ready;
    } else if (command.t === "configure") {
      this.choices.choose(command);
      this.announcer.failure = undefined;
    } else if (command.t === "clear_table") {
      this.table.clear();
    } else {
      const refusal = this.seating.seatBot(command.level);
      if (refusal) return refusal;
    }
    this.announcer.calledOff = undefined;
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
    if (this.timetable.waiting) return "wrong_phase";
    player.rematch = true;
    if (this.seating.both(({ rematch }) => rematch)) return this.start();
    this.announce();
    return undefined;
  }

  private start(mode?: ModeName): ErrorCode | undefined {
    // The last maze goes before the next is made: the board has no room for two.
    this.clearMatch();
    this.announcer.calledOff = undefined;
    this.choices.choose({ mode });
    this.seating.clearRematch();
    const match = prepareMatch(this.#dependencies, {
      number: this.#matches + 1,
      settings: this.choices.settings,
      seating: this.seating,
      keyMoved: () => this.announcer.announceProgress(),
    });
    if (typeof match === "string") {
      this.announcer.failure = match;
      this.timetable.restart(this.#now);
      this.announce();
      return "generation_failed";
    }
    this.announcer.failure = undefined;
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
    this.announcer.calledOff = { reason, name: slot && this.seating.at(slot)?.name };
    this.#dependencies.log(`match ${this.#matches} is called off (${reason})`);
  }

  private begin(match: LiveMatch): void {
    for (const player of this.seating.players) if (player?.session) player.session.owed = undefined;
    this.enter("running");
    match.begin();
    this.advance(this.#now);
  }

  /** Every match ends here, whatever ended it. */
  private finish(match: LiveMatch, proposed: Ending): void {
    const ending = match.finish(proposed);
    this.seating.credit(ending, this.table);
    const result = (this.#result = { ...ending, match: this.#matches, score: this.seating.score() });
    this.timetable.ended(result, this.#now);
    this.#dependencies.log(resultLine(result));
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
    this.idle.restart(this.#now);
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

  /** The match, if its players must not be idle. */
  private watchedMatch(): LiveMatch | undefined {
    return this.#phase === "running" && this.timetable.waiting ? this.#match : undefined;
  }

  private freeLapsedSeats(): void {
    const leavers = this.#leavers.splice(0).filter(({ role }) => role !== "guest");
    for (const session of leavers) session.owed = undefined;
    if (leavers.length > 0) this.vacate(leavers);
    for (const slot of [2, 1] as const) {
      const session = this.seating.at(slot)?.session;
      if (session && this.#now >= this.seatKeptUntil(slot)) this.vacate([session], "away");
    }
  }

  /** When the queue ends this phase. A match does not start without both its players. */
  private turnDue(): number {
    return this.#match || this.seating.both(() => true) ? this.timetable.deadline(this.#phase) : Infinity;
  }

  private planQueue(): void {
    const match = this.watchedMatch();
    this.#queueDue = Math.min(this.turnDue(), this.seating.queue.due, this.idle.due(match, this.#now));
  }

  /** Does what has fallen due because there is a queue. */
  private serveQueue(): void {
    const now = this.#now;
    const match = this.#match;
    const watched = this.watchedMatch();
    const idlers = this.idle.unanswered(now).flatMap((slot) => this.seating.at(slot)?.session ?? []);
    if (watched && idlers.length > 0) {
      this.finish(watched, { ...TIMEOUT, cause: "idle" });
      this.vacate(idlers, "idle");
    } else if (now >= this.turnDue()) {
      if (!match) this.start();
      else if (this.playing) this.finish(match, { ...TIMEOUT, cause: "overtime" });
      else this.reseat();
    } else if (watched && this.idle.ask(watched, now)) this.announce();

    const lapsed = this.seating.queue.lapsed(now);
    if (lapsed.length > 0) this.vacate(lapsed, "away");
    this.planQueue();
  }

  /** Makes guests of these. No player among them may be in a match. */
  private vacate(sessions: readonly Session[], why?: Dismissal): void {
    for (const session of sessions) session.lostBy = why;
    if (sessions.some(({ role }) => role === "player")) return this.reseat(sessions);
    for (const session of sessions) this.seating.dismiss(session);
    this.announce(sessions);
    this.#seatFreed();
  }

  /** Returns the room to the lobby, without the `leavers`, and with whoever's turn it is. */
  private reseat(leavers: readonly Session[] = []): undefined {
    const { seating, choices } = this;
    const going = whoGoes(seating, this.#result);
    this.clearMatch();
    seating.clearRematch();
    const changed = changeSeats(seating, going, leavers);
    const called = seating.players.some((player) => player?.called);
    if (called) choices.forgetMap();
    if (called || !seating.at(1)) choices.choose({ mode: choices.defaultMode });
    this.timetable.restart(this.#now);
    this.announce(changed);
    this.#seatFreed();
  }

  /** Briefs a session that has just arrived or joined, and tells the others if it shows in the lobby. */
  private introduce(session: Session): void {
    if (session.role === "guest") this.announcer.brief(session, this.#now);
    else this.announce([session]);
  }

  private seatKeptUntil(slot: Slot): number {
    const { endedAt, lastCall } = this.timetable;
    return this.seating.keptUntil(slot, endedAt, this.#match ? Infinity : lastCall);
  }
}
