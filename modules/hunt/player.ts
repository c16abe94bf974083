import type { Walker } from "../match/walker";
import type { Maze } from "../maze/types";
import type { Cell, Direction } from "../protocol/things";
import { STEPS } from "../shared/geometry";
import { wayOn } from "../shared/hunt";
import { HUNT } from "./tuning";
import type { Form } from "./wire";

/** One player of a Hunt, whether a runner or a Minotaur. What others can see of them is in their `walker`. */
export class Player {
  readonly walker: Walker;
  /** The numbers of the cell that they are on, and of those that they were on one and two steps ago. */
  cell: number;
  lastCell: number;
  cellBeforeLast: number;
  /** The fields of `Status` of the same names. */
  heading: Direction | undefined;
  turn: Direction | undefined;
  stride = 1;
  form: Form = "runner";
  /** The tick at which they took their present role, and that of their latest `move`. */
  since = 0;
  steeredAt = 0;
  asleep = false;
  /** For a runner: the Minotaur who has been at their heels. */
  pursuer: Player | undefined;
  /** For an appointed Minotaur: the absent one whom he replaces. */
  standsInFor: Player | undefined;
  readonly start: Cell;

  constructor(walker: Walker, start: Cell, maze: Maze) {
    this.walker = walker;
    this.start = start;
    this.cell = this.lastCell = this.cellBeforeLast = start.y * maze.width + start.x;
    walker.x = start.x;
    walker.y = start.y;
    walker.load = walker.points = 0;
    this.take("runner", 0);
  }

  /** Begins a role, or a new spell in the same one. */
  take(form: "runner" | "safe" | "stunned", tick: number): void {
    this.since = this.steeredAt = tick;
    this.pursuer = this.standsInFor = undefined;
    this.stride = form === "stunned" ? 0 : 1;
    this.setForm(form);
  }

  /** Makes a runner safe for a shorter time than `take` does, unless more than that is left. */
  shelter(tick: number): void {
    const since = tick - HUNT.safeTicks + HUNT.doorTicks;
    this.take("safe", this.form === "safe" ? Math.max(since, this.since) : since);
  }

  /** Ends a grace that has had its time, and works out how far a Minotaur goes at the next tick. */
  age(tick: number): void {
    const ticks = tick - this.since;
    if (this.form === "safe") {
      if (ticks >= HUNT.safeTicks) this.setForm("runner");
    } else if (ticks >= HUNT.stunTicks) {
      const rage = HUNT.rage.find(({ after }) => ticks >= after);
      this.setForm(rage ? "raging" : "minotaur");
      this.stride = rage && ticks % rage.every === 0 ? 2 : 1;
      this.asleep = tick - this.steeredAt >= HUNT.dozeTicks;
    }
  }

  /** Goes one cell, unless a wall is in the way. Returns whether they did. */
  step(maze: Maze): boolean {
    const { walker } = this;
    const way = wayOn(maze.wallsAt(walker.x, walker.y), this.heading, this.turn);
    this.cellBeforeLast = this.lastCell;
    this.lastCell = this.cell;
    if (!way) return false;
    if (way === this.turn) this.turn = undefined;
    this.heading = way;
    const { dx, dy } = STEPS[way];
    this.cell = (walker.y += dy) * maze.width + (walker.x += dx);
    return true;
  }

  private setForm(form: Form): void {
    this.walker.form = this.form = form;
    this.walker.radius = form === "raging" ? HUNT.ragingRadius : HUNT.radius;
  }
}
