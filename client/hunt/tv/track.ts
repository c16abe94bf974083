// Turns one position a tick into smooth motion along the corridors. A place depends only on the updates and the time of
// play, so a replay can be paused, wound and played at any speed.
import type { Cell } from "../../../modules/protocol/things";
import { STEPS } from "../../../modules/shared/geometry";
import { ROUND } from "../../../modules/shared/hunt";
import type { Grid } from "../../observer/grid";

/** Longer than a tick, so that a figure is still moving when a late patch comes. */
const GLIDE_MS = 1.35 * ROUND.tickMs;
export const TRAIL_CELLS = 6;

export interface Track {
  /** The cells to pass through, and `from` which point, beginning at the time `since`. */
  from: Cell;
  ahead: readonly Cell[];
  since: number;
  facingWest: boolean;
  /** The last cells that were left, the latest first. */
  behind: readonly Cell[];
}

const apart = (a: Cell, b: Cell) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

export const standingAt = ({ x, y }: Cell): Track => ({
  from: { x, y },
  ahead: [],
  since: 0,
  facingWest: false,
  behind: [],
});

export const endOf = ({ from, ahead }: Track): Cell => ahead.at(-1) ?? from;

/** What is left of a track at this time. Its `from` is where the figure is, and with nothing `ahead` it stands. */
export function trackAt(track: Track, time: number): Track {
  let { from } = track;
  const length = track.ahead.reduce((sum, cell, index) => sum + apart(track.ahead[index - 1] ?? from, cell), 0);
  const share = Math.max(0, (time - track.since) / GLIDE_MS);
  let gone = share < 1 ? length * share : Infinity;
  for (const [index, next] of track.ahead.entries()) {
    const leg = apart(from, next);
    if (gone < leg) {
      const between = { x: from.x + ((next.x - from.x) * gone) / leg, y: from.y + ((next.y - from.y) * gone) / leg };
      return { ...track, from: between, ahead: track.ahead.slice(index), since: time };
    }
    gone -= leg;
    from = next;
  }
  return { ...track, from, ahead: [], since: time };
}

function neighbours(grid: Grid, cell: Cell): Cell[] {
  const walls = grid.walls[grid.indexOf(cell)] ?? 15;
  const open = Object.values(STEPS).filter(({ wall }) => !(walls & wall));
  return open.map(({ dx, dy }) => ({ x: cell.x + dx, y: cell.y + dy }));
}

/** The cells of a step, or of a raging Minotaur's bound of two. Undefined for a longer way. */
function wayBetween(grid: Grid, from: Cell, to: Cell): Cell[] | undefined {
  if (apart(from, to) === 1) return [to];
  const middle = neighbours(grid, from).find((cell) => neighbours(grid, cell).some((next) => apart(next, to) === 0));
  return middle && [middle, to];
}

export function extended(track: Track, grid: Grid, { x, y }: Cell, time: number): Track {
  const [last, to] = [endOf(track), { x, y }];
  if (apart(last, to) === 0) return track;
  const way = wayBetween(grid, last, to);
  if (!way) return standingAt(to);
  const { from, ahead, facingWest } = trackAt(track, time);
  const behind = [...way.slice(0, -1), last, ...track.behind].slice(0, TRAIL_CELLS);
  return { from, behind, ahead: [...ahead, ...way], since: time, facingWest: x === last.x ? facingWest : x < last.x };
}
