import type { MatchInfo, HistoryWriter } from "../match/history-writer";
import type { Match } from "../match/match";
import type { ModeDescriptor } from "../match/mode";
import { playerView, wholeMap, wholeMapText } from "../match/projection";
import { relay, type Listeners } from "../match/relay";
import type { Command, ModeName, Play } from "../protocol/commands";
import type {
  Countdown,
  ErrorCode,
  GameEvent,
  Happening,
  Ending,
  Outcome,
  Paused,
  Result,
  SceneUpdate,
  View,
} from "../protocol/messages";
import type { Pair, Slot } from "../protocol/things";
import { ofSlot, SLOTS } from "../shared/geometry";
import { TUNING } from "../tuning";
import { Absences } from "./absences";
import type { BotDriver } from "./bot-driver";
import { encode } from "./encode";
import { HeldMoves, type HeldMove } from "./held-moves";
import type { Seating } from "./seating";
import type { Session } from "./sessions";

export interface LiveMatchOptions {
  match: Match;
  mode: ModeName;
  descriptor: ModeDescriptor;
  info: MatchInfo;
  seating: Seating;
  historyWriter: HistoryWriter;
  bot: BotDriver | undefined;
  keyMoved: () => void;
}

/**
 * One match on the real clock, and its messages. It reports an outcome and decides nothing that follows from one: the
 * room holds the phase, and calls each method here only in a phase that allows it.
 */
export class LiveMatch implements Listeners {
  readonly info: MatchInfo;
  readonly #mode: ModeName;
  readonly #descriptor: ModeDescriptor;
  readonly #match: Match;
  readonly #seating: Seating;
  readonly #historyWriter: HistoryWriter;
  readonly #held = new HeldMoves();
  readonly #absences = new Absences();
  readonly #lastViews = ["", ""];
  readonly #keyMoved: () => void;
  /** What the players carried at the last event, as one number. */
  #hands = 0;
  #bot: BotDriver | undefined;
  /** The instant at which play would have begun, had there been no pauses. */
  #origin = 0;
  /** Milliseconds of play, as of the last `advance`. */
  #time = 0;
  #recording = false;
  #begun = false;

  constructor({ match, mode, descriptor, info, seating, historyWriter, bot, keyMoved }: LiveMatchOptions) {
    this.info = info;
    this.#mode = mode;
    this.#descriptor = descriptor;
    this.#keyMoved = keyMoved;
    this.#match = match;
    this.#seating = seating;
    this.#historyWriter = historyWriter;
    this.#bot = bot;
  }

  get startsAt(): number {
    return this.#origin;
  }

  /** When the countdown next needs the room's attention. */
  get countdownDue(): number {
    return this.#recording ? this.#origin : 0;
  }

  get elapsed(): number {
    return this.#time;
  }

  get carrying(): Pair<Slot | null> {
    const { players } = this.#match;
    return [players[0].hand, players[1].hand];
  }

  /** Someone has left through their exit, and only the other's exit can still change the result. */
  get closing(): boolean {
    return this.#match.outcome !== undefined;
  }

  /** When `advance` and `driveBot` are next needed, while play runs. */
  get due(): number {
    const match = this.#match;
    return this.#origin + Math.min(match.due, match.decidedAt, this.#held.due, this.#bot?.brain.due ?? Infinity);
  }

  /** The first instant at which an absent player is too late. */
  get abandonedAt(): number {
    return (this.#absences.first?.deadline ?? Infinity) + 1;
  }

  isBot(slot: Slot): boolean {
    return this.#bot?.slot === slot;
  }

  inPanel(slot: Slot): boolean {
    const update = this.#match.scenes[slot - 1];
    return !!update && !!this.#descriptor.inPanel?.(update.scene);
  }

  countDown(now: number): void {
    this.#origin = now + TUNING.countdownMs;
    this.#seating.tellSeated(this.countdown(now));
    for (const session of this.#seating.observers) this.showMap(session);
  }

  /** Follows `countDown` in a later turn of the event loop, since making the maze has used up the first. */
  startRecording(): void {
    if (this.#recording) return;
    this.#recording = true;
    this.#historyWriter.begin(this.info, wholeMap(this.#match, this.#mode, 0));
  }

  begin(): void {
    this.#begun = true;
    relay(this.#match, this);
  }

  /** Brings play up to `now`, which `play` and `driveBot` expect. Returns the outcome, once it is final. */
  advance(now: number): Outcome | undefined {
    // A held move happens at its own instant, so that a late timer does not slow a run.
    for (let move; this.#held.due <= now - this.#origin && (move = this.#held.takeFirst());) {
      this.runTo(move.at);
      const refusal = this.apply(move.slot, move.command);
      if (refusal) this.refuseHeld(move, refusal);
    }
    this.runTo(now - this.#origin);
    const match = this.#match;
    return match.outcome && this.#time >= match.decidedAt ? match.outcome : undefined;
  }

  driveBot(): void {
    this.#bot?.drive(this.#match, this, this.#time);
  }

  play(slot: Slot, command: Command & Play): ErrorCode | undefined {
    // Commands take effect in the order sent, so one that overtakes a held move cancels it.
    if (command.t !== "move") this.refuseHeld(this.#held.take(slot), "cooldown");
    const refusal = this.apply(slot, command);
    if (refusal !== "cooldown" || command.t !== "move" || !command.hold) return refusal;
    return this.#held.hold({ slot, command, at: ofSlot(this.#match.players, slot).restedAt }) ? undefined : refusal;
  }

  cancelHeldMoves(): void {
    for (const slot of SLOTS) this.refuseHeld(this.#held.take(slot), "wrong_phase");
  }

  waitFor(slot: Slot, now: number): void {
    this.#absences.begin(slot, now);
    if (this.#absences.first?.slot === slot) this.tellPause(now);
  }

  /** Called once the returning player has been briefed. Returns whether everyone is back. */
  returned(slot: Slot, now: number): boolean {
    const before = this.#absences.first;
    this.#absences.end(slot, now);
    if (this.#absences.first !== before) this.tellPause(now);
    return !this.#absences.first;
  }

  resume(now: number): void {
    this.#origin = now - this.#time;
    this.#seating.tellSeated({ t: "resumed" });
  }

  /** Stores the match. Once someone is out, their exit stands whatever else is proposed. */
  finish(proposed: Ending): Omit<Result, "match" | "score"> {
    const ending = this.#match.outcome ?? proposed;
    const replay = this.#historyWriter.finish(ending, this.#time, this.#match.maze.packedWalls());
    this.#bot = undefined;
    this.#absences.clear();
    const { seed, players } = this.info;
    return { t: "result", ...ending, seed, duration: this.#time, replay, players };
  }

  /** Tells a player, or for a null slot an observer, what is to come. */
  briefCountdown(session: Session, slot: Slot | null, now: number): void {
    session.tell(this.countdown(now));
    if (!slot) this.showMap(session);
  }

  /** Tells a player, or for a null slot an observer, how the match stands. */
  brief(session: Session, slot: Slot | null, now: number): void {
    const match = this.#match;
    if (slot) {
      for (const scene of match.scenes) if (scene?.slot === slot) session.tell(scene);
      if (ofSlot(match.players, slot).guide.keyHeld) session.tell({ t: "key_held" });
      session.tell(playerView(match, slot));
    } else this.showMap(session);
    // A player who is back is not told to wait for themselves; `returned` tells them what follows.
    const pause = this.pause(now);
    if (pause && pause.slot !== slot) session.tell(pause);
  }

  /** Tells an observer all that the happenings so far add up to, once its connection has a turn for that. */
  showMap(session: Session): void {
    if (!session.connection?.admitsMap()) return;
    session.connection.send(wholeMapText(this.#match, this.#mode, this.#time));
    if (this.#begun) for (const scene of this.#match.scenes) if (scene) session.tell(scene);
  }

  toPlayer(slot: Slot, message: View | GameEvent | SceneUpdate): void {
    if (this.#bot?.slot === slot) return this.#bot.brain.hear(message, this.#time);
    const text = encode(message);
    if (message.t === "view") {
      if (text === this.#lastViews[slot - 1]) return;
      this.#lastViews[slot - 1] = text;
    }
    this.#seating.players[slot - 1]?.session?.connection?.send(text);
  }

  dropsRepeats(slot: Slot): boolean {
    return this.#bot?.slot !== slot;
  }

  toObservers(happening: Happening): void {
    const { observers } = this.#seating;
    for (let index = 0, text, session; (session = observers[index]); index++) {
      const { connection } = session;
      // A map that has yet to be made will show this already.
      if (connection && !connection.owedMap) connection.send((text ??= encode(happening)), true);
    }
    this.#historyWriter.note(happening, this.#time);
    if (happening.t === "event") this.checkHands();
  }

  private checkHands(): void {
    const { players } = this.#match;
    const hands = 3 * (players[0].hand ?? 0) + (players[1].hand ?? 0);
    if (hands === this.#hands) return;
    this.#hands = hands;
    this.#keyMoved();
  }

  private runTo(time: number): void {
    const match = this.#match;
    this.#time = time < match.decidedAt ? time : match.decidedAt;
    if (match.due > this.#time) return;
    match.tick(this.#time);
    relay(match, this);
  }

  private apply(slot: Slot, command: Command & Play): ErrorCode | undefined {
    const refusal = this.#match.play(slot, command, command.seq, this.#time);
    if (!refusal) relay(this.#match, this, slot);
    return refusal;
  }

  private refuseHeld(move: HeldMove | undefined, code: ErrorCode): void {
    if (move) this.#seating.at(move.slot)?.session?.tell({ t: "error", code, seq: move.command.seq });
  }

  private countdown(now: number): Countdown {
    return { t: "countdown", now, startsAt: this.#origin, mode: this.#mode };
  }

  private pause(now: number): Paused | undefined {
    const absence = this.#absences.first;
    return absence && { t: "paused", slot: absence.slot, now, deadline: absence.deadline };
  }

  private tellPause(now: number): void {
    const pause = this.pause(now);
    if (pause) this.#seating.tellSeated(pause);
  }
}
