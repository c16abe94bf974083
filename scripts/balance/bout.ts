// One match between two bots, on the real rules and projections, with no clock but their own.
import type { Brain } from "../../modules/match/brain";
import { Match } from "../../modules/match/match";
import { isPickup } from "../../modules/match/pickups";
import type { Walker } from "../../modules/match/walker";
import type { MazeMaker } from "../../modules/maze/types";
import { MODES } from "../../modules/modes";
import type { BotLevel, ModeName, Play } from "../../modules/protocol/commands";
import type { ErrorCode, GameEvent, SceneUpdate, View } from "../../modules/protocol/messages";
import type { Size, Slot } from "../../modules/protocol/things";
import { sameCell } from "../../modules/shared/geometry";
import { rival } from "../../modules/shared/race";
import { ofSlot } from "../../modules/shared/slots";
import { playBots } from "./bot-match";
import { TimeSheet } from "./time-sheet";

export interface Terms {
  mode: ModeName;
  size: Size;
  cooldown: number;
  hints: boolean;
  /** Whether the mode's own pick-ups are left on the map. */
  items: boolean;
  levels: readonly BotLevel[];
}

export interface Bout {
  minutes: number;
  /** Null for a draw; undefined if nobody got out before `GIVE_UP_MS`. */
  winner: Slot | null | undefined;
  /** The moves of the first player out: up to the first time that they held their key, and from then on. */
  keyMoves: number;
  exitMoves: number;
  met: boolean;
  /** Whether either player had the other's key in view, and in hand. */
  sawKey: boolean;
  tookKey: boolean;
  /** Whether the first player out was shown a guide. */
  guided: boolean;
  /** Whether either had the other in view after `OPENING_MS`. */
  sighted: boolean;
  /** Whether an owner saw their stand bare through the other's doing. */
  robbed: boolean;
  /** For each such owner who then got their key, the seconds that it took. */
  theftCosts: number[];
  /** Whether the winner was the second to their key. */
  comeback: boolean;
  /** The time that the two spent in trials, on average; and the winner's longest walk between two. */
  trialMinutes: number;
  longestWalkSeconds: number;
}

export const GIVE_UP_MS = 60 * 60000;
const OPENING_MS = 20000;

/** Wraps a bot, and takes notes on what it is told. */
class Contestant implements Brain {
  readonly timeSheet = new TimeSheet();
  moves = 0;
  keyMoves: number | undefined;
  guided = false;
  sawKey = false;
  tookKey = false;
  sighted = false;
  keyAt = Infinity;
  robbedAt = Infinity;
  met = false;
  readonly slot: Slot;
  readonly #walker: Walker;
  readonly #bot: Brain;
  #lastCell: { x: number; y: number };

  constructor(walker: Walker, bot: Brain) {
    this.slot = walker.slot;
    this.#walker = walker;
    this.#bot = bot;
    this.#lastCell = { x: walker.x, y: walker.y };
  }

  get due(): number {
    return this.#bot.due;
  }

  think(time: number): Play | undefined {
    return this.#bot.think(time);
  }

  refused(code: ErrorCode, time: number): void {
    this.#bot.refused(code, time);
  }

  hear(message: View | GameEvent | SceneUpdate, time: number): void {
    if (message.t === "view") this.watch(message, time);
    else if (message.t === "scene") this.timeSheet.note(message.scene, time);
    else this.met ||= message.kind === "meeting";
    this.#bot.hear(message, time);
  }

  private watch(view: View, time: number): void {
    const { x, y } = this.#walker;
    if (!sameCell(this.#lastCell, { x, y }) && time > 0) this.moves++;
    this.#lastCell = { x, y };
    const opponent = rival(this.slot);
    if (view.carrying === this.slot) {
      this.keyMoves ??= this.moves;
      this.keyAt = Math.min(this.keyAt, time);
    }
    // Until a player has held their key, only the other can have moved it.
    if (time < this.keyAt && view.things.some(({ kind, owner }) => kind === "stand" && owner === this.slot)) {
      this.robbedAt = Math.min(this.robbedAt, time);
    }
    this.sighted ||= time > OPENING_MS && view.things.some(({ kind }) => kind === "opponent");
    this.guided ||= view.guide !== undefined;
    this.tookKey ||= view.carrying === opponent;
    this.sawKey ||= view.things.some(({ kind, owner }) => kind === "key" && owner === opponent);
  }
}

export function playBout(makeMaze: MazeMaker, seed: number, terms: Terms): Bout {
  const { mode, size, cooldown, hints, items, levels } = terms;
  const { rules, bot, maze: plan } = MODES[mode];
  const maze = makeMaze({ ...size, seed, plan });
  if ("failure" in maze) throw new Error(`Seed ${seed} gave no maze: its "${maze.failure}" check failed.`);
  for (const { kind, x, y } of items ? [] : maze.fixtures()) {
    if (plan.pickups.includes(kind) && !isPickup(kind)) maze.removeFixture(x, y);
  }
  const match = new Match(maze, { playerCount: 2, seed, cooldown, hints, rules });
  // The map is symmetric, so two bots with the same seed would mirror each other into a draw.
  const contestant = (slot: Slot): Contestant => {
    const brain = bot?.({ slot, level: ofSlot(levels, slot), cooldown, seed: 2 * seed + slot });
    if (!brain) throw new Error(`The ${mode} mode has no bot.`);
    return new Contestant(ofSlot(match.walkers, slot), brain);
  };
  const [first, second] = [contestant(1), contestant(2)];
  const seats = [first, second];
  const duration = playBots(match, seats, GIVE_UP_MS);

  for (const seat of seats) seat.timeSheet.turn(duration);
  const winner = match.outcome?.winner;
  const { moves, keyMoves = moves, guided, keyAt, timeSheet } = ofSlot(seats, winner ?? 1);
  const robbed = seats.filter(({ robbedAt }) => robbedAt < Infinity);
  return {
    minutes: duration / 60000,
    winner,
    keyMoves,
    exitMoves: moves - keyMoves,
    met: first.met,
    sawKey: first.sawKey || second.sawKey,
    tookKey: first.tookKey || second.tookKey,
    guided,
    sighted: first.sighted || second.sighted,
    robbed: robbed.length > 0,
    theftCosts: robbed.filter((seat) => seat.keyAt < Infinity).map((seat) => (seat.keyAt - seat.robbedAt) / 1000),
    comeback: Boolean(winner) && keyAt > Math.min(first.keyAt, second.keyAt),
    trialMinutes: (first.timeSheet.trialMs + second.timeSheet.trialMs) / 120000,
    longestWalkSeconds: timeSheet.longestWalkMs / 1000,
  };
}
