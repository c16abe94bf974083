import { STEPS } from "../../match/geometry";
import type { View } from "../../protocol/messages";
import type { Direction } from "../../protocol/things";

const SEA = /[wdi]/;

function isSea({ ground }: View, index: number): boolean {
  return SEA.test(ground[ground.length > 1 ? index : 0] ?? "");
}

/** Which way the water lies, from a beach. */
export function seaward(view: View): Direction | undefined {
  const centre = view.walls.length >> 1;
  return isSea(view, centre + 1) ? "e" : isSea(view, centre - 1) ? "w" : undefined;
}

/** Open water has no walls, so the guide is all that a swimmer needs. */
export function stroke({ guide }: View): Direction | undefined {
  return guide?.at(-1) as Direction | undefined;
}

/** The view with a wall along the beaches, for a walker that knows nothing of drowning. */
export function fenced(view: View): View {
  if (!SEA.test(view.ground)) return view;
  const side = 2 * view.radius + 1;
  const walls = view.walls.replace(/[^-]/g, (digit, index: number) => {
    if (isSea(view, index)) return "f";
    const east = index % side < side - 1 && isSea(view, index + 1) ? STEPS.e.wall : 0;
    const west = index % side > 0 && isSea(view, index - 1) ? STEPS.w.wall : 0;
    return (parseInt(digit, 16) | east | west).toString(16);
  });
  return { ...view, walls };
}
