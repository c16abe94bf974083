// One match between two bots, on the real rules and projections, with no clock but their own.
import { MODES } from "../../modules/modes";
import { ofSlot, rival } from "../../modules/shared/geometry";
import { Match } from "../../modules/match/match";
import { isPickup } from "../../modules/match/pickups";
import { relay, type Listeners } from "../../modules/match/relay";
import type { MazeMaker } from "../../modules/maze/types";
import type { BotLevel, ModeName } from "../../modules/protocol/commands";
import type { GameEvent, Happening, SceneUpdate, View } from "../../modules/protocol/messages";
import type { Pair, Size, Slot } from "../../modules/protocol/things";
import { BotDriver } from "../../modules/room/bot-driver";
import { TimeSheet } from "./time-sheet";

export interface Terms {
  mode: ModeName;
  size: Size;
  cooldown: number;
  hints: boolean;
  /** Whether the mode's own pick-ups are left on the map. */
  items: boolean;
  levels: Pair<BotLevel>;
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

/** A seat at the table, and what is noted about it. */
class Contestant extends BotDriver {
  readonly timeSheet = new TimeSheet();
  moves = 0;
  keyMoves: number | undefined;
  guided = false;
  sawKey = false;
  tookKey = false;
  sighted = false;
  keyAt = Infinity;
  robbedAt = Infinity;

  watch(view: View, time: number): void {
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

class Table implements Listeners {
  time = 0;
  met = false;
  readonly seats: Pair<Contestant>;
  readonly #match: Match;
  readonly #places = [-1, -1];

  constructor(match: Match, seats: Pair<Contestant>) {
    this.#match = match;
    this.seats = seats;
  }

  toPlayer(slot: Slot, message: View | GameEvent | SceneUpdate): void {
    const seat = ofSlot(this.seats, slot);
    if (message.t === "view") {
      const { x, y } = ofSlot(this.#match.players, slot);
      const place = y * this.#match.maze.width + x;
      if (place !== this.#places[slot - 1] && this.time > 0) seat.moves++;
      this.#places[slot - 1] = place;
      seat.watch(message, this.time);
    }
    if (message.t === "scene") seat.timeSheet.note(message.scene, this.time);
    seat.brain.hear(message, this.time);
  }

  toObservers(happening: Happening): void {
    this.met ||= happening.t === "event" && happening.kind === "meeting";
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
  const match = new Match(maze, { seed, cooldown, hints, mode: rules });
  // The map is symmetric, so bots with the same whims would dance a mirror image into a draw.
  const seat = (slot: Slot): Contestant =>
    new Contestant(slot, bot({ slot, level: ofSlot(levels, slot), cooldown, seed: 2 * seed + slot }));
  const table = new Table(match, [seat(1), seat(2)]);
  const [first, second] = table.seats;

  relay(match, table);
  for (;;) {
    table.time = Math.min(match.due, first.brain.due, second.brain.due);
    if (table.time >= Math.min(match.decidedAt, GIVE_UP_MS)) break;
    match.tick(table.time);
    relay(match, table);
    first.drive(match, table, table.time);
    second.drive(match, table, table.time);
  }

  for (const seat of table.seats) seat.timeSheet.turn(Math.min(match.decidedAt, GIVE_UP_MS));
  const winner = match.outcome?.winner;
  const { moves, keyMoves = moves, guided, keyAt, timeSheet } = ofSlot(table.seats, winner ?? 1);
  const robbed = table.seats.filter(({ robbedAt }) => robbedAt < Infinity);
  return {
    minutes: Math.min(match.decidedAt, GIVE_UP_MS) / 60000,
    winner,
    keyMoves,
    exitMoves: moves - keyMoves,
    met: table.met,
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
