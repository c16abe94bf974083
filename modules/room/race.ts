import { LIMITS } from "../limits";
import type { Billing, Chronicle } from "../match/chronicle";
import { ofSlot, SLOTS } from "../shared/geometry";
import type { Match } from "../match/match";
import { playerView, wholeMap } from "../match/projection";
import { relay, type Listeners } from "../match/relay";
import type { Command, ModeName, Play } from "../protocol/commands";
import { encode } from "./encode";
import type {
  Countdown,
  ErrorCode,
  GameEvent,
  Happening,
  Outcome,
  Paused,
  Phase,
  Result,
  SceneUpdate,
  View,
} from "../protocol/messages";
import type { Slot } from "../protocol/things";
import { TUNING } from "../tuning";
import type { BotDriver } from "./bot-driver";
import { HeldMoves, type HeldMove } from "./held-moves";
import type { Seating } from "./seating";
import type { Session } from "./sessions";

export interface RaceSetup {
  match: Match;
  mode: ModeName;
  billing: Billing;
  seating: Seating;
  chronicle: Chronicle;
  bot: BotDriver | undefined;
  /** Called as soon as the phase changes, before the messages that go with the new one. */
  onPhase: () => void;
}

/** One match on the real clock, from its countdown through any pauses to its result. */
export class Race implements Listeners {
  phase: Exclude<Phase, "lobby"> = "countdown";
  readonly #mode: ModeName;
  readonly #billing: Billing;
  readonly #onPhase: () => void;
  readonly #match: Match;
  readonly #seating: Seating;
  readonly #chronicle: Chronicle;
  readonly #held = new HeldMoves();
  readonly #lastViews = ["", ""];
  #bot: BotDriver | undefined;
  /** The instant at which play would have begun, had there been no pauses. */
  #origin = 0;
  /** Milliseconds of play, as of the last `advance`. */
  #time = 0;
  #absent: { slot: Slot; deadline: number }[] = [];
  #result: Result | undefined;

  constructor({ match, mode, billing, seating, chronicle, bot, onPhase }: RaceSetup) {
    this.#mode = mode;
    this.#billing = billing;
    this.#onPhase = onPhase;
    this.#match = match;
    this.#seating = seating;
    this.#chronicle = chronicle;
    this.#bot = bot;
  }

  /** Play has begun and nobody is out yet, so a disconnect pauses it and a player can give it up. */
  get undecided(): boolean {
    return (this.phase === "running" || this.phase === "paused") && !this.#match.outcome;
  }

  /** Someone has left through their exit, and only the other's exit can still change the result. */
  get closing(): boolean {
    return this.phase === "running" && this.#match.outcome !== undefined;
  }

  /** When `advance` and `driveBot` are next needed. */
  get due(): number {
    if (this.phase === "running") {
      const { due, decidedAt } = this.#match;
      return this.#origin + Math.min(due, decidedAt, this.#held.due, this.#bot?.brain.due ?? Infinity);
    }
    if (this.phase === "countdown") return this.#origin;
    return this.phase === "paused" ? (this.#absent[0]?.deadline ?? Infinity) + 1 : Infinity;
  }

  countDown(now: number): void {
    this.#origin = now + TUNING.countdownMs;
    this.enter("countdown");
    this.#seating.tellSeated(this.countdown(now));
    const map = wholeMap(this.#match, this.#mode, 0);
    this.#chronicle.begin(this.#billing, map);
    this.#seating.tellObservers(map);
  }

  /** Brings the race up to `now`. Every other method expects this to have been called first. */
  advance(now: number): void {
    const match = this.#match;
    if (this.phase === "countdown" && now >= this.#origin) {
      this.enter("running");
      relay(match, this);
    }
    if (this.phase === "running") {
      // A held move happens at its own instant, so that a late timer does not slow a run.
      for (let move; this.#held.due <= now - this.#origin && (move = this.#held.takeFirst());) {
        this.runTo(move.at);
        const refusal = this.apply(move.slot, move.command);
        if (refusal) this.refuseHeld(move, refusal);
      }
      this.runTo(now - this.#origin);
      if (match.outcome && this.#time >= match.decidedAt) this.end(match.outcome);
    } else if (this.phase === "paused" && now >= this.due) {
      this.end({ winner: null, reason: "timeout" });
    }
  }

  driveBot(): void {
    if (this.phase === "running") this.#bot?.drive(this.#match, this, this.#time);
  }

  play(slot: Slot, command: Command & Play): ErrorCode | undefined {
    if (this.phase !== "running") return "wrong_phase";
    // Commands take effect in the order sent, so one that overtakes a held move cancels it.
    if (command.t !== "move") this.refuseHeld(this.#held.take(slot), "cooldown");
    const refusal = this.apply(slot, command);
    if (refusal !== "cooldown" || command.t !== "move" || !command.hold) return refusal;
    return this.#held.hold({ slot, command, at: ofSlot(this.#match.players, slot).restedAt }) ? undefined : refusal;
  }

  pause(slot: Slot, now: number): void {
    this.enter("paused");
    // Deadlines come in order, so the first is the one that decides.
    if (this.#absent.push({ slot, deadline: now + LIMITS.absenceMs }) === 1) this.tellPause(now);
  }

  /** Called once the returning player has been briefed. */
  resume(slot: Slot, now: number): void {
    if (this.phase !== "paused") return;
    const before = this.#absent[0];
    this.#absent = this.#absent.filter((absence) => absence.slot !== slot);
    if (this.#absent.length === 0) {
      this.#origin = now - this.#time;
      this.enter("running");
      this.#seating.tellSeated({ t: "resumed" });
    } else if (this.#absent[0] !== before) {
      this.tellPause(now);
    }
  }

  /** Ends the match now. Once someone is out, their exit stands whatever else is proposed. */
  end(proposed: Outcome): void {
    const { winner, reason } = this.#match.outcome ?? proposed;
    const replay = this.#chronicle.finish({ winner, reason }, this.#time, this.#match.maze.packedWalls());
    const champion = winner && this.#seating.at(winner);
    if (champion) champion.wins++;
    this.enter("result");
    this.#bot = undefined;
    this.#result = { t: "result", winner, reason, seed: this.#match.seed, duration: this.#time, replay };
    this.#seating.tellSeated(this.#result);
  }

  /** Tells a player, or for a null slot an observer, how the race stands. */
  brief(session: Session, slot: Slot | null, now: number): void {
    const match = this.#match;
    if (this.phase === "countdown") session.tell(this.countdown(now));
    // Encoded first, so that the map's many objects are garbage by the time that it is sent.
    if (!slot) session.connection?.send(encode(wholeMap(match, this.#mode, this.#time)));
    if (this.phase === "countdown") return;

    for (const scene of match.scenes) if (scene && (!slot || scene.slot === slot)) session.tell(scene);
    if (slot) session.tell(playerView(match, slot));
    // A player who is back is not told to wait for themselves; `resume` tells them what follows.
    const pause = this.#pause(now);
    if (pause && pause.slot !== slot) session.tell(pause);
    if (this.#result) session.tell(this.#result);
  }

  toPlayer(slot: Slot, message: View | GameEvent | SceneUpdate): void {
    if (this.#bot?.slot === slot) return this.#bot.brain.hear(message, this.#time);
    const text = encode(message);
    if (message.t === "view") {
      if (text === this.#lastViews[slot - 1]) return;
      this.#lastViews[slot - 1] = text;
    }
    this.#seating.at(slot)?.session?.connection?.send(text);
  }

  toObservers(happening: Happening): void {
    this.#seating.tellObservers(happening);
    this.#chronicle.note(happening, this.#time);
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

  private enter(phase: Race["phase"]): void {
    for (const slot of SLOTS) this.refuseHeld(this.#held.take(slot), "wrong_phase");
    this.phase = phase;
    this.#onPhase();
  }

  private countdown(now: number): Countdown {
    return { t: "countdown", now, startsAt: this.#origin, mode: this.#mode };
  }

  #pause(now: number): Paused | undefined {
    const absence = this.phase === "paused" ? this.#absent[0] : undefined;
    return absence && { t: "paused", slot: absence.slot, now, deadline: absence.deadline };
  }

  private tellPause(now: number): void {
    const pause = this.#pause(now);
    if (pause) this.#seating.tellSeated(pause);
  }
}
