// The other players in sight, and where to draw them between views. It has no DOM or timer.
import type { Appearance, Cell, Direction, Slot } from "../../modules/protocol/things";
import { DIRECTIONS, distance, sameCell } from "../../modules/shared/geometry";
import { beyond, isOpen, waysOn } from "../play/square";
import { Follower, type Waypoint } from "./follower";
import type { HuntView } from "./prediction";
import type { TickClock } from "./tick-clock";

/**
 * How far the others are shown behind the player's own hero, in ticks. It is small, so that a catch looks like a touch.
 * The price is that each step begins on a guess, which the view confirms within a third of a cell.
 */
const LAG = 0.35;

export interface Opponent extends Appearance {
  slot: Slot;
  shown: Follower;
  cell: Cell;
  route: Waypoint[];
  facesWest: boolean;
}

/** The one or two steps between two cells of a view, or none if there is no such way. */
function stepsBetween(view: HuntView, from: Cell, to: Cell): Direction[] {
  const ways = (cell: Cell) => DIRECTIONS.filter((dir) => isOpen(view, cell, dir));
  if (distance(from, to) === 1) return DIRECTIONS.filter((dir) => sameCell(beyond(from, dir), to));
  if (distance(from, to) !== 2) return [];
  const pairs = ways(from).flatMap((first) => ways(beyond(from, first)).map((second) => [first, second]));
  return pairs.find((pair) => sameCell(pair.reduce(beyond, from), to)) ?? [];
}

/** Straight on, or round a bend. There is no guess at a fork. */
function guess(view: HuntView, cell: Cell, heading: Direction): Direction | undefined {
  const ways = waysOn(view, cell, heading);
  return ways.includes(heading) ? heading : ways.length === 1 ? ways[0] : undefined;
}

export class Crowd {
  opponents: Opponent[] = [];
  private tick = -1;

  see(view: HuntView, clock: TickClock, now: number): void {
    const { tick, dx, dy } = view.status;
    if (tick === this.tick) return;
    this.tick = tick;
    const waypoint = ({ x, y }: Cell, when: number) => ({ x: x + dx, y: y + dy, at: clock.shownAt(when + LAG) });

    this.opponents = view.things.flatMap(({ kind, owner: slot, form, load, dx: x, dy: y }) => {
      if (kind !== "opponent" || !slot) return [];
      const here = { x, y };
      const cell = { x: x + dx, y: y + dy };
      const known = this.opponents.find((it) => it.slot === slot);
      const from = known ? { x: known.cell.x - dx, y: known.cell.y - dy } : here;
      const [first, second] = stepsBetween(view, from, here);
      const heading = second ?? first;
      const onward = heading && form !== "stunned" && guess(view, here, heading);
      const route = [waypoint(here, tick)];
      if (first && second) route.unshift(waypoint(beyond(from, first), tick - 0.5));
      if (onward) route.push(waypoint(beyond(here, onward), tick + 1));
      const facesWest = heading === "w" || (heading !== "e" && !!known?.facesWest);
      return { slot, form, load, cell, route, facesWest, shown: known?.shown ?? new Follower(cell, now) };
    });
  }
}
