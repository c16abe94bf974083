import { LIMITS } from "../limits";
import { BotDriver } from "../match/bot-driver";
import type { Brain } from "../match/brain";
import type { HistoryWriter } from "../match/history-writer";
import type { Match } from "../match/match";
import type { ModeDescriptor } from "../match/mode";
import { wholeMap } from "../match/projection";
import { Relay, type Audience } from "../match/relay";
import type { Command, Play, Settings } from "../protocol/commands";
import type { Ending, ErrorCode, GameEvent, Outcome, SceneUpdate } from "../protocol/messages";
import type { Slot } from "../protocol/things";
import { frozen } from "../shared/frozen";
import { knownKeys } from "../shared/secrets";
import { ofSlot } from "../shared/slots";
import { Absences } from "./absences";
import { MAP, BULK, WAITING } from "./connection";
import { HeldMoves, type HeldMove } from "./held-moves";
import { LiveLineup } from "./lineup";
import type { Seating } from "./seating";
import type { Seat, Session } from "./session";

const KEY_EVENTS = frozen<readonly GameEvent["kind"][]>(["pickup", "drop", "meeting"]);

export interface LiveMatchOptions {
  match: Match;
  settings: Settings;
  mode: ModeDescriptor;
  seating: Seating;
  /** One for each player, undefined for a person. */
  brains: readonly (Brain | undefined)[];
  historyWriter: HistoryWriter;
  markStale: (sessions: readonly Session[], topics: number) => void;
}

/**
 * Runs one `Match` on the room's clock, and connects it to its players, the observers and the history. It does not know
 * the room's phase: the room calls each method only in a phase that allows it.
 */
export class LiveMatch implements Audience {
  readonly match: Match;
  readonly settings: Settings;
  readonly mode: ModeDescriptor;
  readonly absences = new Absences();
  readonly lineup: LiveLineup;
  /** Whether `startRecording` has yet to be called. */
  recordingPending: boolean;
  /** The room's time at which play would have begun, had there been no pauses. */
  #origin = 0;
  readonly #held = new HeldMoves();
  readonly #relay: Relay;
  /** The lineup's. */
  readonly #seats: readonly Seat[];
  readonly #observers: readonly Session[];
  readonly #lastViews: string[] = [];
  /** By slot, undefined for a person. Empty in a match with no bots. */
  #bots: (BotDriver | undefined)[];
  readonly #queue: readonly Session[];
  readonly #history: HistoryWriter | undefined;
  readonly #markStale: LiveMatchOptions["markStale"];
  #carryingLastSent: readonly (Slot | null)[];

  constructor({ match, settings, mode, seating, brains, historyWriter, markStale }: LiveMatchOptions) {
    this.match = match;
    this.settings = settings;
    this.mode = mode;
    this.recordingPending = !!mode.recording;
    this.#history = mode.recording && historyWriter;
    this.#relay = new Relay(match, this, this.#history);
    this.lineup = new LiveLineup(match, seating.players);
    this.#seats = this.lineup.seats;
    this.#observers = seating.observers;
    this.#queue = seating.queue;
    this.#markStale = markStale;
    this.#carryingLastSent = this.carrying;
    const bots = match.walkers.map((walker, index) => brains[index] && new BotDriver(match, walker, brains[index]));
    this.#bots = bots.some(Boolean) ? bots : [];
  }

  /** Each player's wins since these players sat down. */
  get wins(): number[] {
    return this.#seats.map(({ wins }) => wins);
  }

  /** For each player, the owner of the key that the whole room knows them to have. */
  get carrying(): (Slot | null)[] {
    return knownKeys(this.match.walkers, this.match.robbed);
  }

  /** The rules' outcome, once it can no longer change. */
  get finalOutcome(): Outcome | undefined {
    const { match } = this;
    return match.time >= match.endsAt ? match.outcome : undefined;
  }

  /** When `advance` and `driveBots` are next needed, while play runs. */
  get due(): number {
    if (this.#relay.pending) return 0;
    const { match } = this;
    const bots = this.#bots;
    let due = Math.min(match.timers.due, match.endsAt, this.#held.due);
    for (let index = 0, count = bots.length; index < count; index++) {
      const brain = bots[index]?.brain;
      if (brain && brain.due < due) due = brain.due;
    }
    return this.#origin + due;
  }

  /** Runs during the countdown, but not in the turn that made the maze, which is long enough already. */
  startRecording(): void {
    const { match, mode } = this;
    this.recordingPending = false;
    this.#history?.begin(wholeMap(match, this.settings.mode), mode.recording ?? {});
  }

  /** Starts the clock, or starts it again after a pause, from the room's time `now`. */
  runFrom(now: number): void {
    this.#origin = now - this.match.time;
  }

  sendFirstViews(): void {
    this.#relay.send();
  }

  /** The same as `advance`, for a time before `due`. */
  setTime(now: number): void {
    this.match.time = now - this.#origin;
  }

  /** Does a turn's worth of the sending and recording that is left over. Returns whether there was any. */
  sendMore(): boolean {
    const { pending } = this.#relay;
    if (pending) this.#relay.sendMore();
    return pending;
  }

  /** The last tick has yet to be sent and recorded. That comes first, so that the end has a turn of the event loop to itself. */
  get sendingLastTick(): boolean {
    const { match } = this;
    return match.time >= match.endsAt && this.#relay.pending && !!match.rules.ticking;
  }

  /** Brings play up to `now`, which `play` and `driveBots` expect. Returns whether anything was due. */
  advance(now: number): boolean {
    const { match } = this;
    const time = now - this.#origin;
    const anyDue = Math.min(this.#held.due, match.timers.due) <= time;
    // A move that was held until its cooldown ended happens at that very instant, so a late timer slows nobody down.
    for (let move; this.#held.due <= time && (move = this.#held.take());) {
      this.advanceTo(move.at);
      const refusal = this.apply(move.slot, move.command);
      if (refusal) this.refuseHeld(move, refusal);
    }
    this.advanceTo(time);
    return anyDue;
  }

  /** Drives only the bot that has waited longest, to keep the turn short. */
  driveBots(): void {
    const bots = this.#bots;
    let next: BotDriver | undefined;
    for (let index = 0; index < bots.length; index++) {
      const bot = bots[index];
      if (bot && (!next || bot.brain.due < next.brain.due)) next = bot;
    }
    next?.drive(this.#relay);
  }

  /** Puts a newcomer into the match, in the slot that their seat has. */
  admit(seat: Seat): void {
    const index = seat.slot - 1;
    if (this.#bots[index]) this.#bots[index] = undefined;
    this.lineup.admit(seat);
  }

  /** Tells the rules who is connected. */
  noteConnections(): void {
    this.match.walkers.forEach((walker, index) => (walker.connected = !!this.#seats[index]?.connected));
  }

  play(slot: Slot, command: Command & Play): ErrorCode | undefined {
    // Commands take effect in the order sent, so a `drop` or an `act` cancels a move that is still being held.
    if (command.t !== "move") this.refuseHeld(this.#held.take(slot), "cooldown");
    const refusal = this.apply(slot, command);
    if (refusal !== "cooldown" || command.t !== "move" || !command.hold) return refusal;
    return this.#held.hold({ slot, command, at: ofSlot(this.match.walkers, slot).readyAt }) ? undefined : refusal;
  }

  /** Takes a player out of the match. The mode's rules decide whether that ends it. */
  quit(slot: Slot): void {
    const walker = ofSlot(this.match.walkers, slot);
    if (!walker.out) this.match.quit(walker);
    if (!this.finalOutcome && !this.match.rules.ticking) this.#relay.send();
  }

  cancelHeldMoves(): void {
    for (let move; (move = this.#held.take());) this.refuseHeld(move, "wrong_phase");
  }

  /** Stores the match, and frees the bots' memory. Returns its id in the history, if it has one. */
  finish(ending: Ending): number | null {
    const { seed, time: duration, maze } = this.match;
    const { players, points, former } = this.lineup;
    this.#relay.flush();
    this.#bots = [];
    return this.#history?.finish({ seed, ending, duration, players, points, former }, maze.packedWalls()) ?? null;
  }

  sendView(slot: Slot, text: string): void {
    const index = slot - 1;
    const bot = this.#bots[index];
    if (bot) return bot.see(text);
    const connection = this.#seats[index]?.session?.connection;
    // A tick's views come whatever has happened, so their timing reveals nothing, and the next makes up for a skipped one.
    if (this.match.rules.ticking) {
      if (connection && connection.peer.backlog <= LIMITS.viewBacklog) connection.send(text, BULK);
      return;
    }
    if (text === this.#lastViews[index]) return;
    this.#lastViews[index] = text;
    connection?.send(text);
  }

  sendToPlayer(slot: Slot, text: string, message: GameEvent | SceneUpdate): void {
    this.#bots[slot - 1]?.brain.hear(message, this.match.time);
    this.#seats[slot - 1]?.session?.connection?.send(text);
    // A key changes hands only with one of these events.
    if (message.t === "event" && KEY_EVENTS.includes(message.kind)) this.showKeysToQueue();
  }

  robbedChanged(): void {
    this.showKeysToQueue();
  }

  sendToObservers(text: string): void {
    const observers = this.#observers;
    for (let index = 0, session; (session = observers[index]); index++) {
      const connection = session.connection;
      // A map that has yet to be sent will include this change.
      if (connection && !(connection.stale & MAP)) connection.send(text, BULK);
    }
  }

  /** Sends nothing unless `carrying` has changed, because the mere time of a message would reveal a secret theft. */
  private showKeysToQueue(): void {
    const { carrying } = this;
    if (carrying.every((owner, index) => owner === this.#carryingLastSent[index])) return;
    this.#carryingLastSent = carrying;
    this.#markStale(this.#queue, WAITING);
  }

  private advanceTo(time: number): void {
    const { match } = this;
    const end = time < match.endsAt ? time : match.endsAt;
    const timersFire = match.timers.due <= end;
    if (timersFire) this.#relay.flush();
    match.advance(end);
    if (timersFire) this.#relay.send();
  }

  private apply(slot: Slot, command: Command & Play): ErrorCode | undefined {
    const walker = ofSlot(this.match.walkers, slot);
    const refusal = this.match.play(walker, command, command.seq);
    if (!refusal) this.#relay.send(walker);
    return refusal;
  }

  private refuseHeld(move: HeldMove | undefined, code: ErrorCode): void {
    if (move) this.#seats[move.slot - 1]?.session?.send({ t: "error", code, seq: move.command.seq });
  }
}
