import { onCleanup } from "solid-js";
import { TILE } from "../art/grounds";
import { portrait } from "../art/heroes";
import { LANDMARKS } from "../art/landmarks";
import { contextOf, sprite, stamp, tinted } from "../art/sprite";
import { MARGIN, terrain } from "../art/terrain";
import { keyArt } from "../art/things";
import { reducedMotion } from "./parts";

/** One region's stretch of a corridor that never ends, in three rows of walls. */
const STRETCH = ["d1797d53", "54105154", "d56c7c57"];
const LENGTH = 8 * 8;

function corridor(): HTMLCanvasElement {
  const grounds = [..."01234567"].map((region) => region.repeat(8)).join("");
  const image = terrain(STRETCH.map((row) => row.repeat(8)).join(""), grounds.repeat(3), LENGTH);
  LANDMARKS.forEach((art, index) => {
    const [x, y] = index % 2 ? [2.5, 0.5] : [0.5, 2.5];
    stamp(contextOf(image), sprite(art), MARGIN + ((index >> 1) * 8 + x) * TILE, MARGIN + y * TILE);
  });
  return image;
}

/** The title screen's attract loop: the goose has the hedgehog's key. */
export function Parade() {
  const canvas = (
    <canvas class="parade" width={640} height={3 * TILE + 2 * MARGIN} aria-hidden="true" />
  ) as HTMLCanvasElement;
  const pen = contextOf(canvas);
  const scenery = corridor();
  const lap = LENGTH * TILE;
  let frame = requestAnimationFrame(function paint(time) {
    if (!reducedMotion.matches) frame = requestAnimationFrame(paint);
    const now = reducedMotion.matches ? 0 : time;
    const step = 1 + (Math.floor(now / 110) % 2);
    const left = -Math.floor((now / 22 + 50) % lap);
    pen.clearRect(0, 0, canvas.width, canvas.height);
    for (const x of [left, left + lap]) pen.drawImage(scenery, MARGIN, 0, lap, canvas.height, x, 0, lap, canvas.height);
    stamp(pen, tinted(portrait(1, step), 1), 296 + 8 * Math.sin(now / 700), 30 + step);
    stamp(pen, tinted(portrait(2, 3 - step), 2), 336, 33 - step);
    stamp(pen, tinted(keyArt(1), 1), 349, 31 - step);
  });
  onCleanup(() => cancelAnimationFrame(frame));
  return canvas;
}
