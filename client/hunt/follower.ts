// Where a player is drawn. Positions are in cells from where the page's own player began.
import type { Cell, Direction } from "../../modules/protocol/things";
import { distance, sameCell } from "../../modules/shared/geometry";
import { ROUND } from "../../modules/shared/hunt";

/** A cell, and the time at which to be in its middle. */
export interface Waypoint extends Cell {
  at: number;
}

/** In cells a millisecond. A correction is made at up to three times a runner's speed. */
const TOP_SPEED = 3 / ROUND.tickMs;
/** Further than this is not a correction, but a return after a gap in the views. */
const JUMP_CELLS = 4;

/**
 * Keeps to the middle of the corridors, at whatever speed brings it to the next waypoint on time. So it runs evenly while
 * the waypoints hold, and glides when they change.
 */
export class Follower implements Cell {
  x: number;
  y: number;
  /** The way that it went in the last frame, if it moved. */
  going: Direction | undefined;
  private time: number;

  constructor({ x, y }: Cell, now: number) {
    this.x = x;
    this.y = y;
    this.time = now;
  }

  /** The waypoints are in the order of their times. */
  follow(route: readonly Waypoint[], now: number): void {
    if (now <= this.time) return;
    this.going = undefined;
    for (const next of route) {
      if (next.at <= this.time || this.time === now) continue;
      const until = Math.min(now, next.at);
      const speed = Math.min(TOP_SPEED, distance(this, next) / (next.at - this.time));
      this.approach(next, speed * (until - this.time));
      this.time = until;
    }
    const last = route.at(-1);
    if (last && this.time < now) this.approach(last, TOP_SPEED * (now - this.time));
    this.time = now;
  }

  private approach(target: Cell, cells: number): void {
    if (sameCell(this, target)) return;
    let left = distance(this, target) > JUMP_CELLS ? Infinity : cells;
    // Finish the corridor that it is in before turning, or it would cut through the corner.
    for (const axis of Number.isInteger(this.y) ? (["x", "y"] as const) : (["y", "x"] as const)) {
      const gap = target[axis] - this[axis];
      if (!gap || left <= 0) continue;
      this.going = axis === "x" ? (gap > 0 ? "e" : "w") : gap > 0 ? "s" : "n";
      this[axis] = Math.abs(gap) <= left + 1e-9 ? target[axis] : this[axis] + Math.sign(gap) * left;
      left -= Math.abs(gap);
    }
  }
}
