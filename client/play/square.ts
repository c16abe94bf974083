// Reading a view.
import type { View } from "../../modules/protocol/messages";
import type { Cell, Direction, Slot } from "../../modules/protocol/things";
import { DIRECTIONS, STEPS } from "../../modules/shared/geometry";

export const CENTRE: Cell = { x: 0, y: 0 };

export const beyond = ({ x, y }: Cell, dir: Direction): Cell => ({ x: x + STEPS[dir].dx, y: y + STEPS[dir].dy });

const indexOf = ({ radius }: View, { x, y }: Cell) => (y + radius) * (2 * radius + 1) + x + radius;

/** NaN for a cell that is off the map. */
export const wallsAt = (view: View, cell: Cell) => parseInt(view.walls.charAt(indexOf(view, cell)), 16);

export function isOpen(view: View, cell: Cell, dir: Direction): boolean {
  const walls = wallsAt(view, cell);
  return walls >= 0 && !(walls & STEPS[dir].wall);
}

/** A direction turned clockwise by quarters. */
export const turned = (dir: Direction, quarters: number) => DIRECTIONS[(DIRECTIONS.indexOf(dir) + quarters) % 4] ?? dir;

/** The ways out of a cell but the one back, for a player who has come into it by `heading`. */
export const waysOn = (view: View, cell: Cell, heading: Direction): Direction[] =>
  DIRECTIONS.filter((dir) => dir !== turned(heading, 2) && isOpen(view, cell, dir));

/** Whether the step just taken and the next one in line both go along a square of four cells with no wall in it. */
export const onOpenGround = (view: View, cell: Cell, heading: Direction): boolean =>
  [heading, turned(heading, 2)].every(
    (dir) =>
      isOpen(view, cell, dir) &&
      [turned(dir, 1), turned(dir, 3)].some(
        (side) =>
          isOpen(view, cell, side) && isOpen(view, beyond(cell, dir), side) && isOpen(view, beyond(cell, side), dir),
      ),
  );

export const hasThing = ({ things }: View, { x, y }: Cell) => things.some(({ dx, dy }) => dx === x && dy === y);

/** The ground at an offset from the player, or undefined outside the view. */
export function groundAt(view: View, x: number, y: number): string | undefined {
  if (Math.max(Math.abs(x), Math.abs(y)) > view.radius) return undefined;
  return view.ground[indexOf(view, { x, y })] ?? view.ground;
}

/** The move that would win from this cell, if it is the player's exit and they hold their key. */
export function wayOut(view: View, slot: Slot, { x, y } = CENTRE): Direction | undefined {
  if (view.carrying !== slot) return undefined;
  return view.things.find((it) => it.kind === "exit" && it.owner === slot && it.dx === x && it.dy === y)?.dir;
}
