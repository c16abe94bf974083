// Where things are drawn between one view and the next. All positions are in cells from the centre of the view.
import type { Cell, Direction } from "../../modules/protocol/things";
import { STEPS } from "../../modules/shared/geometry";
import { reducedMotion } from "../ui/parts";

/** Something that glides after its true position. */
export class Glider implements Cell {
  x = 0;
  y = 0;
  facesWest = false;
  private movedAt = -Infinity;

  /** Covers about one cell in a `stride` of 1, and hurries when it has fallen behind. */
  follow(target: Cell, stride: number, now: number): void {
    const dx = target.x - this.x;
    const dy = target.y - this.y;
    const distance = Math.hypot(dx, dy);
    if (!distance) return;
    if (Math.abs(dx) > 0.3) this.facesWest = dx < 0;
    this.movedAt = now;
    const share = (stride * (0.6 + 0.8 * distance)) / distance;
    const arrived = share >= 1 || distance > 3 || reducedMotion.matches;
    this.x = arrived ? target.x : this.x + dx * share;
    this.y = arrived ? target.y : this.y + dy * share;
  }

  /** Stays where it is on the map while the centre of the view moves on. */
  fallBehind(dir: Direction): void {
    this.x -= STEPS[dir].dx;
    this.y -= STEPS[dir].dy;
  }

  /** Which of a hero's frames to show. */
  frame(now: number): number {
    return now - this.movedAt < 60 && !reducedMotion.matches ? 1 + (Math.floor(now / 90) % 2) : 0;
  }
}

const BURST_MS = 550;

/** A ring of sparks round the origin, `age` milliseconds after it went off. */
export function paintBurst(pen: CanvasRenderingContext2D, colour: string, age: number): void {
  if (age > BURST_MS || reducedMotion.matches) return;
  const progress = age / BURST_MS;
  const size = Math.ceil(3 * (1 - progress));
  pen.fillStyle = colour;
  for (let spark = 0; spark < 20; spark++) {
    const reach = Math.sqrt(progress) * (22 + (spark % 3) * 9);
    pen.fillRect(Math.round(Math.cos(spark * 2.4) * reach), Math.round(Math.sin(spark * 2.4) * reach), size, size);
  }
}

/** Under whatever stands or floats at a point. */
export function paintShadow(pen: CanvasRenderingContext2D, x: number, y: number): void {
  pen.fillStyle = "#0006";
  pen.fillRect(x - 5, y + 5, 10, 2);
}
