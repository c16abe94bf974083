import type { View } from "../../protocol/messages";
import type { Bearing } from "../../protocol/things";
import { EXPEDITION } from "../tuning";

const ROSE: readonly Bearing[] = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];
/** In eighths of a turn: to the right, to the left, and back to the right and to the left. */
const SWERVES = [2, 6, 3, 5] as const;
const LONGEST = 6;

/**
 * A walker with a short memory can pace a long barrier for ever, and the sea is one. So after each spell of getting
 * nowhere the guide is bent aside, each time another way and for longer.
 */
export function detoured(view: View, trudged: number): View {
  const spell = Math.floor(trudged / EXPEDITION.botPatienceMoves);
  const length = (spell % (LONGEST + 1)) * EXPEDITION.botDetourMoves;
  if (!view.guide || trudged % EXPEDITION.botPatienceMoves >= length) return view;
  return { ...view, guide: ROSE[(ROSE.indexOf(view.guide) + (SWERVES[spell % SWERVES.length] ?? 0)) % ROSE.length] };
}
