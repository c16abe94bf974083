import { onCleanup } from "solid-js";
import { TILE } from "../../art/grounds";
import { contextOf, sheet } from "../../art/sprite";
import { terrain } from "../../art/terrain";
import type { Grid } from "../../observer/grid";
import { GROUNDS } from "../grounds";

/** At full brightness, eight colours of wall outshine whoever runs between them. */
const SHADE = "#120d244d";

/** The maze's floors and walls in the players' own art. `paint` takes a cell's side in device pixels. */
export function createScenery({ walls, grounds, width }: Grid) {
  const art = terrain(Array.from(walls, (sides) => sides.toString(16)).join(""), grounds.join(""), width, GROUNDS);
  const shade = contextOf(art);
  shade.fillStyle = SHADE;
  shade.fillRect(0, 0, art.width, art.height);
  const canvas = document.createElement("canvas");
  // Safari limits the memory of canvases, and is slow to collect them.
  onCleanup(() => (canvas.width = art.width = 0));

  /** Enlarges by a whole factor, and then shrinks smoothly to fit: pixels stay sharp, and walls equally thick. */
  function paint(cell: number): void {
    const factor = Math.ceil(cell / TILE);
    const large = sheet(art.width * factor, art.height * factor);
    large.imageSmoothingEnabled = false;
    large.drawImage(art, 0, 0, large.canvas.width, large.canvas.height);
    const pen = sheet(Math.round((art.width * cell) / TILE), Math.round((art.height * cell) / TILE));
    const { width, height } = pen.canvas;
    pen.drawImage(large.canvas, 0, 0, width, height);
    large.canvas.width = 0;
    Object.assign(canvas.style, { width: `${width / devicePixelRatio}px`, height: `${height / devicePixelRatio}px` });
    // Without a GPU, a 2D canvas is copied again on every frame, and a snapshot of it is not.
    const screen = canvas.getContext("bitmaprenderer", { alpha: false });
    void createImageBitmap(pen.canvas).then((snapshot) => screen?.transferFromImageBitmap(snapshot));
  }

  return { canvas, paint };
}
