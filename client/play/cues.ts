// Hints that modes paint over the maze. The origin is the middle of the picture.
import type { Bearing } from "../../modules/protocol/things";
import { BEARINGS } from "../../modules/shared/geometry";
import { PALETTE, stamp } from "../art/sprite";
import { reducedMotion } from "../ui/parts";

export type Pen = CanvasRenderingContext2D;

/** The time between two footsteps. */
export const STRIDE_MS = 280;

export const colour = (letter: string) => PALETTE[letter] ?? "";

/** A unit step towards a bearing. */
export function towards(bearing: Bearing) {
  const angle = (BEARINGS.indexOf(bearing) * Math.PI) / 4;
  return { x: Math.sin(angle), y: -Math.cos(angle) };
}

/** A frame that fades inwards from the picture's edge, which is `half` from its middle. */
export function paintRim(pen: Pen, half: number, fill: string, strength: number): void {
  pen.strokeStyle = fill;
  pen.lineWidth = 4;
  for (let ring = 0; ring < 4; ring++) {
    const reach = half - 2 - 4 * ring;
    pen.globalAlpha = strength * (1 - ring / 4);
    pen.strokeRect(-reach, -reach, 2 * reach, 2 * reach);
  }
  pen.globalAlpha = 1;
}

/** Two prints that take turns at the rim, and ripples that come from them towards the player. */
export function paintFootsteps(
  pen: Pen,
  half: number,
  from: Bearing,
  now: number,
  print: HTMLCanvasElement,
  fill: string,
): void {
  const { x, y } = towards(from);
  const reach = (half - 13) / Math.max(Math.abs(x), Math.abs(y));
  const beat = reducedMotion.matches ? 0.5 : now / STRIDE_MS;
  pen.fillStyle = fill;
  for (let ripple = 0; ripple < 3; ripple++) {
    const spread = ripple + (beat % 1);
    pen.globalAlpha = 1 - spread / 3;
    for (let dot = -6; dot <= 6; dot++) {
      const [angle, radius] = [Math.atan2(-y, -x) + dot / 7, 13 + 6 * spread];
      pen.fillRect(
        Math.round(x * reach + Math.cos(angle) * radius) - 1,
        Math.round(y * reach + Math.sin(angle) * radius) - 1,
        2,
        2,
      );
    }
  }
  pen.globalAlpha = 1;
  for (const side of [-1, 1]) {
    const lift = Math.floor(beat) % 2 ? side : -side;
    stamp(pen, print, x * reach + 5 * side, y * reach + 2 * lift);
  }
}

/** An arrow beside the hero. */
export function paintLead(pen: Pen, to: Bearing, now: number, tint: string): void {
  const { x, y } = towards(to);
  const tip = 30 + (reducedMotion.matches ? 0 : 2 * Math.sin(now / 110));
  // Squares and not a path, whose edges would be blurred.
  for (const [fill, size] of [
    [colour("k"), 4],
    [tint, 2],
  ] as const) {
    pen.fillStyle = fill;
    for (let back = 0; back < 7; back++) {
      for (const side of [-back, 0, back]) {
        const along = tip - (side ? back : 2 * back);
        pen.fillRect(
          Math.round(x * along - y * side) - size / 2,
          Math.round(y * along + x * side) - size / 2,
          size,
          size,
        );
      }
    }
  }
}
