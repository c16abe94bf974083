import type { Slot } from "../../../modules/protocol/things";
import { sprite, stamp, type Art } from "../../art/sprite";

/** Further than any edge of a picture, for backdrops. */
export const FAR = 400;

/** Paints in art pixels, with the origin in the middle. */
export class Brush {
  readonly pen: CanvasRenderingContext2D;
  readonly slot: Slot;
  /** Stays 0 under `prefers-reduced-motion`. */
  readonly now: number;

  constructor(pen: CanvasRenderingContext2D, slot: Slot, now: number) {
    this.pen = pen;
    this.slot = slot;
    this.now = now;
  }

  box(colour: string, x: number, y: number, width: number, height: number): void {
    this.pen.fillStyle = colour;
    this.pen.fillRect(Math.round(x), Math.round(y), width, height);
  }

  /** Across the whole picture, from `top` down. */
  band(colour: string, top: number, height = FAR): void {
    this.box(colour, -FAR, top, 2 * FAR, height);
  }

  /** Stands the art with the middle of its foot at a point. */
  put(art: Art | undefined, x: number, foot: number, flip = false): void {
    if (!art) return;
    const image = sprite(art, this.slot);
    stamp(this.pen, image, x, foot + 1 - image.height / 2, flip);
  }

  /** Counts from 0 to `count - 1` and round again, a step every `ms`. */
  beat(ms: number, count = 2): number {
    return Math.floor(this.now / ms) % count;
  }
}

/** The same scatter every time: a number from 0 to 1 for each whole number. */
export const scatter = (index: number): number => Math.abs(Math.sin(index * 12.9898) * 43758.5453) % 1;
