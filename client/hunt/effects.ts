// The hints and the fireworks over the maze. The origin is the hero, in the middle of the picture.
import type { View } from "../../modules/protocol/messages";
import type { Bearing, SeenThing } from "../../modules/protocol/things";
import { isMinotaur, ROUND } from "../../modules/shared/hunt";
import { sprite, stamp, type Art } from "../art/sprite";
import { colour, paintFootsteps, paintLead, paintRim, towards, type Pen } from "../play/cues";
import { paintBurst } from "../play/motion";
import { reducedMotion } from "../ui/parts";
import { DOOR_SIGN, HOOFPRINT, numberArt, WISP } from "./art";
import { form, heard, LAST_SECONDS, load, rush, scent, secondsToGo } from "./status";

/** The heart beats on every third tick, which is well under three flashes a second. */
export const BEAT_TICKS = 3;
const BEAT_MS = BEAT_TICKS * ROUND.tickMs;
const EFFECT_MS = 1000;
const SHAKE_MS = 300;

export interface Effect {
  /** The colour of its sparks, as a letter of the palette. */
  tint: string;
  /** What rises from the hero. */
  label?: string;
  /** It shakes the maze, and lights its rim. */
  blow?: boolean;
}

let latest: Effect & { at: number } = { tint: "", at: -Infinity };

export function startEffect(effect: Effect): void {
  latest = { ...effect, at: performance.now() };
}

/** How far the maze is thrown sideways, in pixels. */
export function shake(now: number): number {
  const left = 1 - (now - latest.at) / SHAKE_MS;
  return latest.blow && left > 0 && !reducedMotion.matches ? Math.round(4 * left * Math.sin(now / 16)) : 0;
}

/** Short of the outermost cells a thing is clear of the fog, and a hint would only cover it. */
const inPlainSight = ({ things, radius }: View, test: (thing: SeenThing) => boolean) =>
  things.some((it) => Math.max(Math.abs(it.dx), Math.abs(it.dy)) < radius && test(it));

export const seesMinotaur = (view: View) => inPlainSight(view, (it) => isMinotaur(it.form));

function stampLarge(pen: Pen, art: Art, x: number, y: number): void {
  pen.imageSmoothingEnabled = false;
  pen.scale(2, 2);
  stamp(pen, sprite(art), x / 2, y / 2);
  pen.scale(0.5, 0.5);
}

/** An arrow near the rim, where it hides none of the next turns, with a sign at its tail. */
function paintWay(pen: Pen, half: number, to: Bearing, now: number, sign: Art, tint: string): void {
  const { x, y } = towards(to);
  const tip = half - 12;
  pen.save();
  pen.translate(Math.round(x * (tip - 30)), Math.round(y * (tip - 30)));
  paintLead(pen, to, now, colour(tint));
  stamp(pen, sprite(sign), x * 12, y * 12);
  pen.restore();
}

/** These go under the players, since an arrow must never hide the Minotaur. */
export function paintHints(pen: Pen, view: View, now: number): void {
  const half = pen.canvas.width / 2;
  const [steps, smell] = [heard(), scent()];
  if (steps && form() === "runner") {
    const beat = reducedMotion.matches ? 0.7 : 1 - (0.7 * (now % BEAT_MS)) / BEAT_MS;
    paintRim(pen, half, colour("r"), (seesMinotaur(view) ? 1 : 0.45) * beat);
  } else if (rush() || form() === "raging") {
    paintRim(pen, half, colour(form() === "raging" ? "o" : "y"), 0.7);
  }
  if (steps && !seesMinotaur(view)) paintFootsteps(pen, half, steps, now, sprite(HOOFPRINT), colour("r"));
  if (smell && !inPlainSight(view, (it) => it.form === "runner")) paintWay(pen, half, smell, now, WISP, "g");
  if (view.guide && load() && !inPlainSight(view, (it) => it.kind === "door"))
    paintWay(pen, half, view.guide, now, DOOR_SIGN, "y");
  if (secondsToGo() <= LAST_SECONDS) stampLarge(pen, numberArt(`${secondsToGo()}`, "w"), 0, 16 - half);
}

export function paintEffect(pen: Pen, now: number): void {
  const { tint, label, blow, at } = latest;
  const progress = (now - at) / EFFECT_MS;
  if (progress >= 1) return;
  if (blow && !reducedMotion.matches) paintRim(pen, pen.canvas.width / 2, colour(tint), 1 - progress);
  paintBurst(pen, colour(tint), now - at);
  const rise = reducedMotion.matches ? 1 : Math.sqrt(progress);
  if (label) stampLarge(pen, numberArt(label, tint), 0, -18 - 22 * rise);
}
