// All that a player of Hunt learns from beyond their square. docs/hunt.md declares each of these.
import { concat } from "../bytes/engine";
import type { Maze } from "../maze/types";
import type { Bearing, Cell } from "../protocol/things";
import { bearing, distance, within } from "../shared/geometry";
import { isMinotaur } from "../shared/hunt";
import type { Player } from "./player";
import { HUNT } from "./tuning";

/** The part of a `Status` that is the same for everybody. */
export function sharedText(players: readonly Player[], minotaurs: readonly Player[], tick: number): string {
  let points = "";
  let slots = "";
  // `map` and `join` would cost XS twice as much.
  for (let index = 0, player; (player = players[index]); index++) {
    points = concat(points, points && ",", player.walker.points ?? 0);
  }
  for (let index = 0, player; (player = minotaurs[index]); index++) {
    slots = concat(slots, slots && ",", player.walker.slot);
  }
  return concat(',"tick":', tick, ',"points":[', points, '],"minotaurs":[', slots, "]}");
}

/** A `Status`, which ends with the `sharedText`. */
export function statusText(
  player: Player,
  players: readonly Player[],
  minotaurs: readonly Player[],
  shared: string,
): string {
  const { walker, start, heading, turn, stride, form } = player;
  let optional = heading ? concat(',"heading":"', heading, '"') : "";
  if (turn) optional = concat(optional, ',"turn":"', turn, '"');
  if (walker.absent) optional += ',"absent":true';
  else {
    const hunts = isMinotaur(form);
    const way = hunts ? scent(walker, players) : steps(walker, minotaurs);
    if (way) optional = concat(optional, hunts ? ',"scent":"' : ',"heard":"', way, '"');
  }
  const place = concat('{"dx":', walker.x - start.x, ',"dy":', walker.y - start.y);
  return concat(place, ',"stride":', stride, ',"form":"', form, '","load":', walker.load ?? 0, optional, shared);
}

/** Finds the door that a runner's guide points to, once for each cell. */
export class Doors {
  readonly #doors: readonly Cell[];
  readonly #width: number;
  /** For each cell: one more than the index of its nearest door, or 0 until that is needed. */
  readonly #nearest: Uint8Array;

  constructor(maze: Maze) {
    this.#doors = maze.fixtures().filter(({ kind }) => kind === "door");
    this.#width = maze.width;
    this.#nearest = new Uint8Array(maze.width * maze.height);
  }

  nearestTo(from: Cell): Cell | undefined {
    const doors = this.#doors;
    const known = (this.#nearest[from.y * this.#width + from.x] ||= doors.indexOf(nearest(from, doors) ?? from) + 1);
    return doors[known - 1];
  }
}

/** The nearest of these cells, as the crow flies. */
export function nearest<Place extends Cell>(from: Cell, cells: readonly Place[]): Place | undefined {
  let found: Place | undefined;
  for (let index = 0, least = Infinity, cell; (cell = cells[index]); index++) {
    const cells = distance(from, cell);
    if (cells >= least) continue;
    least = cells;
    found = cell;
  }
  return found;
}

function steps(runner: Cell, minotaurs: readonly Player[]): Bearing | undefined {
  let source: Cell | undefined;
  for (let index = 0, minotaur; (minotaur = minotaurs[index]?.walker); index++) {
    if (!within(runner, HUNT.earshot, minotaur)) continue;
    if (!source || distance(runner, minotaur) < distance(runner, source)) source = minotaur;
  }
  return source && bearing(runner, source);
}

function scent(minotaur: Cell, players: readonly Player[]): Bearing | undefined {
  let source: Cell | undefined;
  for (let index = 0, least = Infinity, player; (player = players[index]); index++) {
    const { walker } = player;
    if (player.form !== "runner" || walker.absent) continue;
    const faintness = distance(minotaur, walker) - HUNT.scentPerKey * (walker.load ?? 0);
    if (faintness >= least) continue;
    least = faintness;
    source = walker;
  }
  return source && bearing(minotaur, source);
}
