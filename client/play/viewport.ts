// A player's canvas. It has one pixel for each pixel of art, and the browser scales it up.
import { contextOf, sheet } from "../art/sprite";
import { reducedMotion } from "../ui/parts";

const FOG_PX = 9;
const ZOOM_PX_PER_MS = 0.5;

/** Rings that thicken towards the rim of a square. */
function fog(side: number): HTMLCanvasElement {
  const pen = sheet(side, side);
  for (let ring = 0; ring < FOG_PX; ring++) {
    pen.globalAlpha = (1 - ring / FOG_PX) ** 2 * 0.8;
    pen.strokeRect(ring + 0.5, ring + 0.5, side - 2 * ring - 1, side - 2 * ring - 1);
  }
  return pen.canvas;
}

export class Viewport {
  readonly pen: CanvasRenderingContext2D;
  private fog: HTMLCanvasElement | undefined;
  private side = 0;

  constructor(canvas: HTMLCanvasElement) {
    this.pen = contextOf(canvas);
  }

  /** Clears the canvas and puts the origin in its middle. It zooms towards `side` for the `elapsed` milliseconds. */
  begin(side: number, elapsed: number): void {
    const pen = this.pen;
    const most = reducedMotion.matches || !this.side ? Infinity : elapsed * ZOOM_PX_PER_MS;
    this.side += Math.max(-most, Math.min(most, side - this.side));
    const half = Math.round(this.side / 2);
    if (pen.canvas.width !== 2 * half) pen.canvas.width = pen.canvas.height = 2 * half;
    pen.clearRect(0, 0, 2 * half, 2 * half);
    pen.save();
    pen.translate(half, half);
  }

  /** Thins the rim of the picture out into the dark, so that cells arrive and leave softly. */
  finish(): void {
    const pen = this.pen;
    pen.restore();
    if (this.fog?.width !== pen.canvas.width) this.fog = fog(pen.canvas.width);
    pen.globalCompositeOperation = "destination-out";
    pen.drawImage(this.fog, 0, 0);
    pen.globalCompositeOperation = "source-over";
  }
}
