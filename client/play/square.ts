// Reading a view.
import type { View } from "../../modules/protocol/messages";
import type { Cell, Direction, Slot } from "../../modules/protocol/things";
import { STEPS } from "../../modules/shared/geometry";

export const CENTRE: Cell = { x: 0, y: 0 };

export const beyond = ({ x, y }: Cell, dir: Direction): Cell => ({ x: x + STEPS[dir].dx, y: y + STEPS[dir].dy });

const indexOf = ({ radius }: View, { x, y }: Cell) => (y + radius) * (2 * radius + 1) + x + radius;

export function isOpen(view: View, cell: Cell, dir: Direction): boolean {
  const walls = parseInt(view.walls.charAt(indexOf(view, cell)), 16);
  return walls >= 0 && !(walls & STEPS[dir].wall);
}

export const groundUnderfoot = (view: View): string => view.ground[indexOf(view, CENTRE)] ?? view.ground;

/** The move that would win from this cell, if it is the player's exit and they hold their key. */
export function wayOut(view: View, slot: Slot, { x, y } = CENTRE): Direction | undefined {
  if (view.carrying !== slot) return undefined;
  return view.things.find((it) => it.kind === "exit" && it.owner === slot && it.dx === x && it.dy === y)?.dir;
}
