import type { Command, ModeName, Play } from "../protocol/commands";
import type { ErrorCode } from "../protocol/messages";
import { Broadcaster } from "./broadcaster";
import { WAITING, type Connection } from "./connection";
import { nextDeadline, type Deadline } from "./deadlines";
import { dismissIdle, endMatch, leave, quitMatch, removeAbsent, seatNextPlayers, timeOut } from "./departures";
import { chooseHero } from "./heroes";
import { askSilentPlayers, checksIdleness, idlePlayers, withdrawQuestions } from "./idle";
import { join } from "./join";
import { askForRematch, runLobbyCommand } from "./lobby";
import { fitSeats } from "./next-players";
import { dismissPlayingObservers } from "./own-match";
import type { Session } from "./session";
import { sendMissedResult } from "./snapshot";
import { RoomState, type RoomDependencies } from "./state";
import { beginPlay, callOff, startCountdown, stopWaitingFor, waitForPlayer } from "./transitions";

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
  readonly #onAbsentMoved: () => void;

  /** `onAbsentMoved` is called when a disconnected person's place has changed, so that their session can be forgotten. */
  constructor(dependencies: RoomDependencies, onAbsentMoved: () => void) {
    this.state = new RoomState(dependencies);
    this.broadcaster = new Broadcaster(this.state);
    this.#deadline = nextDeadline(this.state);
    this.#onAbsentMoved = onAbsentMoved;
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
    const { seating, timetable, now } = state;
    const { name: phase, live } = state.phase;
    if (!live || (live.mode.dropIn && seating.queue.length > 0)) fitSeats(state, timetable.promisedAt("lobby", now));
    if (live && (phase === "countdown" || seating.needSnapshot.length > 0)) dismissPlayingObservers(state);
    if (live?.mode.onDisconnect === "play_on") live.noteConnections();
    timetable.setQueue(seating.queue.length, seating.waiting.length, now);
    withdrawQuestions(state);
    this.#deadline = nextDeadline(state);
    const absentMoved = seating.needSnapshot.some(({ connection }) => !connection);
    this.broadcaster.broadcast();
    if (absentMoved) this.#onAbsentMoved();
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
    const live = state.phase.name === "running" ? state.phase.live : undefined;
    if (live?.sendingLastTick) return live.sendMore();
    const sent = !!live?.sendMore();
    let worked = this.advanceMatch() || sent;
    while (now >= this.#deadline.at) {
      const deadline = this.#deadline;
      worked = true;
      this.onDeadline(deadline);
      // That has just generated a maze, which is enough for one turn of the event loop.
      if (deadline.kind === "break") break;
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
    const seatIsFree = state.phase.name === "lobby" && seating.seatedPeople.length < state.choices.mode.players.max;
    if (session.place.role === "guest") this.broadcaster.sendSnapshots();
    else if (session.place.role === "queue" && seatIsFree) seatNextPlayers(this);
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
      else if (state.matchIsUndecided) waitForPlayer(state, phase.live, seat);
    }
    this.update();
  }

  /** The person is on another of the server's pages. That keeps their seat or place, but they count as disconnected. */
  onKeeperConnect(session: Session, keeper: Connection<Session>): void {
    this.state.seating.setKeeper(session, keeper);
    this.update();
  }

  onKeeperDisconnect(keeper: Connection<Session>): void {
    const { session } = keeper;
    if (session?.keeper !== keeper) return;
    this.state.seating.releaseKeeper(session);
    session.keeperClosedAt = this.state.now;
    this.update();
  }

  // Commands

  onCommand(session: Session, command: Command): ErrorCode | undefined {
    const { state } = this;
    const { place } = session;
    if (place.role === "player") {
      place.heardAt = state.now;
      if (place.answerBy) {
        place.answerBy = undefined;
        this.update();
      }
    }
    if (command.t === "move" || command.t === "drop" || command.t === "act") {
      if (place.role !== "player") return "forbidden";
      // Play changes the match and not the room, so it needs no `update`.
      return state.phase.name === "running" ? state.phase.live.play(place.slot, command) : "wrong_phase";
    }
    const refusal = this.runRoomCommand(session, command);
    // An accepted command shows that the player saw the last result, so stop resending it. `resign` and `here` do not show it.
    if (!refusal && command.t !== "resign" && command.t !== "here") session.missedResult = undefined;
    return refusal;
  }

  // The owner's actions. Those that remove people are in departures.ts.

  /** Ends any match because the network is about to change, and tells everyone so. */
  interrupt(): void {
    const { state, broadcaster } = this;
    callOff(state, "network");
    if (state.playing) endMatch(this, { winner: null, reason: "network" });
    else this.update();
    broadcaster.flush(state.seating.everyone());
    broadcaster.sendToAll(state.seating.everyone(), { t: "notice", kind: "network" });
  }

  setDefaultMode(mode: ModeName | undefined): void {
    const { choices, seating } = this.state;
    choices.defaultMode = mode;
    if (seating.players.length > 0) return;
    choices.renew(0);
    this.update();
  }

  private advanceMatch(): boolean {
    const { phase, now } = this.state;
    if (phase.name !== "running") return false;
    const worked = phase.live.advance(now);
    const outcome = phase.live.finalOutcome;
    if (outcome && phase.live.sendingLastTick) return true;
    if (outcome) endMatch(this, outcome);
    return worked || !!outcome;
  }

  private runRoomCommand(session: Session, command: Exclude<Command, Play>): ErrorCode | undefined {
    const { state } = this;
    const { seat } = session;
    let refusal: ErrorCode | undefined;
    if (command.t === "leave") return leave(this, session);
    if (command.t === "join") refusal = join(state, session, command);
    else if (command.t === "hero") refusal = chooseHero(state, session, command.hero);
    else if (!seat) return "forbidden";
    else if (command.t === "here") return undefined;
    else if (command.t === "resign") return state.matchIsUndecided ? quitMatch(this, seat) : "wrong_phase";
    else if (command.t === "lobby") return state.phase.name === "result" ? seatNextPlayers(this) : "wrong_phase";
    else if (command.t === "rematch") refusal = askForRematch(state, seat);
    else refusal = runLobbyCommand(state, seat, command);
    // A maze that could not be made is the one refusal that changes something: the lobby shows why.
    if (!refusal || refusal === "generation_failed") this.update();
    return refusal;
  }

  private onDeadline({ kind, session }: Deadline): void {
    const { state } = this;
    const { phase } = state;
    switch (kind) {
      case "recording":
        phase.live?.startRecording();
        break;
      case "countdown":
        beginPlay(state);
        this.update();
        break;
      case "pause":
        timeOut(this);
        break;
      case "absence":
        if (session) removeAbsent(this, session);
        break;
      case "gone":
        if (session) state.seating.setGone(session, true);
        this.update();
        break;
      case "ready":
        session?.seat?.setReady(true);
        this.update();
        break;
      case "estimate":
        state.markStale(state.seating.queue, WAITING);
        break;
      case "idle": {
        const idle = idlePlayers(state);
        if (!checksIdleness(state)) this.update();
        else if (idle.length > 0) dismissIdle(this, idle);
        else if (askSilentPlayers(state)) this.update();
        break;
      }
      case "break":
        startCountdown(state, state.settings);
        this.update();
        break;
      case "overtime":
        timeOut(this, "overtime");
        break;
      case "result":
        seatNextPlayers(this);
    }
    // Some of these change nothing that clients see, and so have not called `update`.
    this.#deadline = nextDeadline(state);
  }
}
