import { DEFAULT_MODE } from "../modes";
import type { Command, ModeName, Play } from "../protocol/commands";
import type { Dismissal, Ending, ErrorCode } from "../protocol/messages";
import { frozen } from "../shared/frozen";
import { Broadcaster } from "./broadcaster";
import type { Connection } from "./connection";
import { nextDeadline, type Deadline } from "./deadlines";
import { askSilentPlayers, checksIdleness, idlePlayers } from "./idle";
import { askForRematch, join, runLobbyCommand } from "./lobby";
import { changePlayers, playersGoing } from "./next-players";
import type { Seat, Session } from "./session";
import { sendMissedResult } from "./snapshot";
import { RoomState, type RoomDependencies } from "./state";
import { beginPlay, callOff, finishMatch, returnToLobby, startCountdown } from "./transitions";
import { stopWaitingFor, waitForPlayer } from "./transitions";

const TIMEOUT = frozen<Ending>({ winner: null, reason: "timeout" });

/**
 * The room's state machine. Its inputs are the passing of time, connections, clients' commands and the owner's actions.
 * Each changes the state and then calls `update`, which works out the next deadline and tells the clients.
 *
 * The caller must call `advance` or `setTime` before any other input, because the room has no clock of its own.
 */
export class Room {
  readonly state: RoomState;
  readonly broadcaster: Broadcaster;
  #deadline: Deadline;
  readonly #onDismissed: () => void;

  /** `onDismissed` is called after people have become guests. */
  constructor(dependencies: RoomDependencies, onDismissed: () => void) {
    this.state = new RoomState(dependencies);
    this.broadcaster = new Broadcaster(this.state);
    this.#deadline = nextDeadline(this.state);
    this.#onDismissed = onDismissed;
  }

  /** When `advance` is next needed. */
  get due(): number {
    const { phase } = this.state;
    const { at } = this.#deadline;
    const matchDue = phase.name === "running" ? phase.live.due : Infinity;
    return matchDue < at ? matchDue : at;
  }

  /** The one step that follows every change. */
  update(): void {
    const { state } = this;
    state.timetable.setWaiting(state.seating.waiting.length > 0, state.now);
    if (!checksIdleness(state)) for (const seat of state.seating.players) seat.idleUntil = undefined;
    this.#deadline = nextDeadline(state);
    this.broadcaster.broadcast();
  }

  // Time

  /** The same as `advance`, for a time before `due`. */
  setTime(now: number): void {
    const { state } = this;
    state.now = now;
    if (state.phase.name === "running") state.phase.live.setTime(now);
  }

  /** Moves the time on, and does all that has fallen due. Returns whether anything had. */
  advance(now: number): boolean {
    const { state } = this;
    state.now = now;
    let worked = this.advanceMatch();
    while (now >= this.#deadline.at) {
      worked = true;
      this.onDeadline(this.#deadline);
      // Making a maze has used up this turn of the event loop, so the recording starts in the next.
      if (this.#deadline.kind === "recording") break;
      this.advanceMatch();
    }
    return worked;
  }

  driveBots(): void {
    const { phase } = this.state;
    if (phase.name === "running") phase.live.driveBots();
  }

  // Connections

  onConnect(session: Session): void {
    const { state } = this;
    const { seating } = state;
    const { seat } = session;
    seating.connected(session);
    if (seat) stopWaitingFor(state, seat);
    const seatIsFree = state.phase.name === "lobby" && seating.people.length < state.choices.mode.players.max;
    if (session.place.role === "guest") this.broadcaster.sendSnapshots();
    else if (session.place.role === "queue" && seatIsFree) this.nextPlayers();
    else this.update();
    sendMissedResult(state, session);
  }

  onDisconnect(session: Session): void {
    const { state } = this;
    const { phase } = state;
    const { seat } = session;
    state.seating.disconnected(session);
    if (session.place.role === "guest") return;
    if (seat) seat.wantsRematch = false;
    if (seat && phase.live?.mode.onDisconnect === "pause") {
      if (phase.name === "countdown") callOff(state, "disconnect", seat);
      else if (this.matchIsOpen) waitForPlayer(state, phase.live, seat);
    }
    this.update();
  }

  /** The player is on another of the server's pages. That keeps the seat, but a match treats them as disconnected. */
  onKeeperConnect(seat: Seat, keeper: Connection<Session>): void {
    this.state.seating.setKeeper(seat, keeper);
    this.update();
  }

  onKeeperDisconnect(keeper: Connection<Session>): void {
    const seat = keeper.session?.seat;
    if (seat?.keeper !== keeper) return;
    seat.keeper = undefined;
    seat.keeperClosedAt = this.state.now;
    this.update();
  }

  // Commands

  onCommand(session: Session, command: Command): ErrorCode | undefined {
    const { state } = this;
    const { place } = session;
    if (place.role === "player") {
      place.heardAt = state.now;
      if (place.idleUntil) {
        place.idleUntil = undefined;
        this.update();
      }
    }
    if (command.t === "move" || command.t === "drop" || command.t === "act") {
      if (place.role !== "player") return "forbidden";
      // Play changes the match and not the room, so it needs no `update`.
      return state.phase.name === "running" ? state.phase.live.play(place.slot, command) : "wrong_phase";
    }
    const refusal = this.runRoomCommand(session, command);
    // An accepted command shows that the player saw the last result, so stop resending it. These two show no such thing.
    if (!refusal && command.t !== "resign" && command.t !== "here") session.missedResult = undefined;
    return refusal;
  }

  // The owner's actions

  /** Ends any match because the network is about to change, and tells everyone so. */
  interrupt(): void {
    const { state, broadcaster } = this;
    callOff(state, "network");
    if (state.playing) this.endMatch({ winner: null, reason: "network" });
    else this.update();
    broadcaster.flush(state.seating.everyone());
    broadcaster.sendToAll(state.seating.everyone(), { t: "notice", kind: "network" });
  }

  /** Takes away a person's seat, place in the queue or observer's slot. */
  removePerson(session: Session): void {
    if (session.seat) {
      session.seat.leaving = false;
      this.quit(session.seat, "owner");
    }
    this.dismiss([session], "owner");
  }

  /** Takes away the bots' seats, and ends any match that they are in. */
  removeBots(): void {
    const { state } = this;
    for (const seat of state.seating.players.filter(({ bot }) => bot)) this.quit(seat, "owner");
    if (state.playing) this.endMatch({ ...TIMEOUT, cause: "owner" });
    returnToLobby(state);
    state.seating.setBots(null, 0);
    this.nextPlayers();
  }

  /** Ends any match, and empties the seats, the queue and the leaderboard. */
  empty(): void {
    const { state } = this;
    if (state.phase.name === "countdown") returnToLobby(state);
    if (state.playing) this.endMatch({ ...TIMEOUT, cause: "owner" });
    if (state.phase.name === "lobby") state.phase.calledOff = undefined;
    state.leaderboard.clear();
    this.dismiss(state.seating.people.concat(state.seating.queue), "owner");
  }

  setDefaultMode(mode: ModeName | undefined): void {
    const { choices, seating } = this.state;
    choices.defaultMode = mode;
    if (seating.players.length > 0) return;
    choices.choose({ mode: mode ?? DEFAULT_MODE });
    this.update();
  }

  /** Play has begun and the rules have not ended it yet, so a player can still give up or pause it. */
  private get matchIsOpen(): boolean {
    const { phase } = this.state;
    return (phase.name === "running" || phase.name === "paused") && !phase.live.match.outcome;
  }

  private advanceMatch(): boolean {
    const { phase, now } = this.state;
    if (phase.name !== "running") return false;
    const worked = phase.live.advance(now);
    const outcome = phase.live.finalOutcome;
    if (outcome) this.endMatch(outcome);
    return worked || !!outcome;
  }

  private runRoomCommand(session: Session, command: Exclude<Command, Play>): ErrorCode | undefined {
    const { state } = this;
    const { seat } = session;
    let refusal: ErrorCode | undefined;
    if (command.t === "leave") return this.leave(session);
    if (command.t === "join") refusal = join(state, session, command);
    else if (!seat) return "forbidden";
    else if (command.t === "here") return undefined;
    else if (command.t === "resign") return this.matchIsOpen ? this.quit(seat) : "wrong_phase";
    else if (command.t === "lobby") return state.phase.name === "result" ? this.nextPlayers() : "wrong_phase";
    else if (command.t === "rematch") refusal = askForRematch(state, seat);
    else refusal = runLobbyCommand(state, seat, command);
    // A maze that could not be made is the one refusal that changes something: the lobby shows why.
    if (!refusal || refusal === "generation_failed") this.update();
    return refusal;
  }

  private onDeadline({ kind, session }: Deadline): void {
    const { state } = this;
    const { phase } = state;
    if (phase.name === "countdown" && kind === "recording") {
      phase.live.startRecording();
    } else if (phase.name === "countdown" && kind === "countdown") {
      beginPlay(state, phase.live, phase.startsAt);
      this.update();
    } else if (kind === "pause") {
      this.endMatch(TIMEOUT);
    } else if (kind === "absence" && session) {
      this.dismissAbsent([session], "away");
    } else if (kind === "idle") {
      const idle = idlePlayers(state);
      if (idle.length > 0) this.dismissAbsent(idle, "idle");
      else if (askSilentPlayers(state)) this.update();
    } else if (phase.name === "lobby") {
      startCountdown(state, state.settings);
      this.update();
    } else if (phase.name === "result") {
      this.nextPlayers();
    } else {
      this.endMatch({ ...TIMEOUT, cause: "overtime" });
    }
    this.#deadline = nextDeadline(state);
  }

  private leave(session: Session): ErrorCode | undefined {
    const { seat } = session;
    if (session.place.role === "guest") return "forbidden";
    if (seat && this.state.phase.name === "running" && !this.matchIsOpen) {
      seat.leaving = true;
      return undefined;
    }
    if (seat) this.quit(seat);
    this.dismiss([session]);
    return undefined;
  }

  /** Takes a player out of the match, if there is one. The mode's rules decide whether that ends it. */
  private quit(seat: Seat, cause?: "owner"): undefined {
    const { state } = this;
    callOff(state, "leave", seat);
    const { live } = state.phase;
    if (!live || !state.playing) return;
    // If the rules have an outcome already, the owner's action only cuts the draw window short.
    const decided = live.match.outcome;
    if (!decided) live.quit(seat.slot);
    const outcome = decided ?? live.finalOutcome;
    if (outcome) return this.endMatch(cause && outcome.reason === "forfeit" ? { ...outcome, cause } : outcome);
    stopWaitingFor(state, seat);
    this.update();
  }

  private endMatch(ending: Ending): undefined {
    const { state } = this;
    if (!state.phase.live) return;
    if (state.phase.name === "countdown") returnToLobby(state);
    else finishMatch(state, state.phase.live, ending);
    this.update();
    const leavers = state.seating.people.filter(({ seat }) => seat?.leaving);
    for (const session of leavers) session.missedResult = undefined;
    if (leavers.length > 0) this.dismiss(leavers);
  }

  /** A match that would have paused for these players is drawn. One that plays on treats them as having quit. */
  private dismissAbsent(sessions: readonly Session[], why: "idle" | "away"): void {
    const { state } = this;
    const playsOn = state.phase.live?.mode.onDisconnect === "play_on";
    if (why === "idle" && !playsOn) this.endMatch({ ...TIMEOUT, cause: "idle" });
    else for (const { seat } of sessions) if (seat) this.quit(seat);
    this.dismiss(sessions, why);
  }

  /** Makes guests of these. If that frees a seat outside a match, the room returns to the lobby and fills it. */
  private dismiss(sessions: readonly Session[], why?: Dismissal): void {
    const { state } = this;
    const freesSeat = !state.playing && sessions.some(({ seat }) => seat);
    const going = freesSeat ? playersGoing(state) : [];
    for (const session of sessions) state.seating.dismiss(session, why);
    if (freesSeat) {
      // Bots leave with the person who invited them.
      state.seating.setBots(null, 0);
      this.nextPlayers(going);
    } else {
      this.update();
      this.#onDismissed();
    }
  }

  /** Returns to the lobby, with whoever's turn it is in the seats. */
  private nextPlayers(going = playersGoing(this.state)): undefined {
    const { state } = this;
    returnToLobby(state);
    changePlayers(state, going);
    state.timetable.startBreak(state.now);
    this.update();
    this.#onDismissed();
  }
}
