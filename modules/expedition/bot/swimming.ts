import { replaceEach } from "../../bytes/engine";
import type { View } from "../../protocol/messages";
import type { Direction, Ground } from "../../protocol/things";
import { STEPS } from "../../shared/geometry";
import { isMainland } from "../sea/chart";

const HEX = "0123456789abcdef";

function isSea({ ground }: View, index: number): boolean {
  return !isMainland((ground[index] ?? "0") as Ground);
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

/** The view with a wall along the beaches, which keeps the explorer out of the water. */
export function withBeachWalls(view: View): View {
  const { ground, radius } = view;
  if (!ground.includes("w") && !ground.includes("d")) return view;
  const side = 2 * radius + 1;
  // The sea's grounds are the letters. Marking them all at once is far cheaper than a call for each cell.
  const sea = replaceEach(ground, "a-z", "~");
  let walls = view.walls;
  for (let start = 0, { length } = sea; start < length; start += side) {
    // A row of the square crosses a beach at most once, so its ends tell whether it does and which way.
    const seaIsEast = sea[start + side - 1] === "~";
    if (seaIsEast === (sea[start] === "~")) continue;
    const inland = seaIsEast ? -1 : 1;
    let beach = seaIsEast ? start + side - 1 : start;
    while (sea[beach] === "~") beach += inland;
    const digit = parseInt(walls.charAt(beach), 16) | STEPS[seaIsEast ? "e" : "w"].wall;
    walls = walls.slice(0, beach) + HEX.charAt(digit) + walls.slice(beach + 1);
  }
  return { ...view, walls };
}
