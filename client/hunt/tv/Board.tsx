import { createMemo, createSignal, For, indexArray, onCleanup, onMount, type JSX } from "solid-js";
import type { Cell } from "../../../modules/protocol/things";
import { TILE } from "../../art/grounds";
import { MARGIN } from "../../art/terrain";
import type { Grid } from "../../observer/grid";
import { text } from "../../text/observer";
import { Sprite } from "../../ui/parts";
import { DOOR, KEY } from "../art";
import { createFigure } from "./figure";
import type { Figure, Picture } from "./picture";
import { spotsAt, type Happening } from "./happening";
import { createScenery } from "./scenery";
import { Spot } from "./Spot";
import { endOf } from "./track";

interface BoardProps {
  grid: Grid;
  picture: Picture;
  happenings: readonly Happening[];
  time: number;
  now(): number;
  /** Written across the maze. */
  children: JSX.Element;
}

/** The whole maze, as large as its box allows. It never pans or zooms. */
export function Board(props: BoardProps) {
  const { grid } = props;
  const scenery = createScenery(grid);
  /** A cell's side in CSS pixels. */
  const [cell, setCell] = createSignal(0);
  const placed = ({ x, y }: Cell) => ({ "--x": x, "--y": y });
  /** A label goes to whichever side has room for it. */
  const sides = ({ x, y }: Cell) =>
    `${y < 3 ? "high" : ""} ${x < grid.width * 0.15 ? "leftmost" : x >= grid.width * 0.85 ? "rightmost" : ""}`;

  const spots = createMemo(() => spotsAt(props.happenings, props.time));
  /** A spot names its player, whose own label would be in the way. */
  const classesOf = ({ who, track }: Figure) =>
    `${sides(endOf(track))} ${spots().some((spot) => spot.who === who) ? "marked" : ""}`;
  const figures = createMemo(
    indexArray(
      () => props.picture.figures,
      (figure) => createFigure(figure, classesOf, cell),
    ),
  );

  const box = (
    <div class="map" role="img" aria-label={text().arena.map}>
      <div class="board" classList={{ whole: !props.picture.hidden }} style={{ "--cell": `${cell()}px` }}>
        {scenery.canvas}
        <For each={props.picture.doors}>
          {(door) => (
            <div class="doorway" style={placed(door)}>
              <Sprite art={DOOR} class="body" />
            </div>
          )}
        </For>
        <For each={props.picture.keys}>
          {(key) => (
            <div class="lying-key" style={placed(key)}>
              <Sprite art={KEY} class="body" />
            </div>
          )}
        </For>
        <div class="movers">
          <For each={figures()}>{({ elements }) => elements}</For>
        </div>
        <For each={spots()}>
          {(spot) => spot.at && <Spot happening={spot} sides={sides(spot.at)} style={placed(spot.at)} />}
        </For>
      </div>
      {props.children}
    </div>
  ) as HTMLDivElement;

  const resizing = new ResizeObserver(() => {
    const fit = (pixels: number, cells: number) => (pixels * devicePixelRatio) / (cells + (2 * MARGIN) / TILE);
    const side = Math.floor(Math.min(fit(box.clientWidth, grid.width), fit(box.clientHeight, grid.height)));
    scenery.paint(Math.max(1, side));
    setCell(side / devicePixelRatio);
  });
  let frame = requestAnimationFrame(function draw() {
    frame = requestAnimationFrame(draw);
    const time = props.now();
    for (const figure of figures()) figure.draw(time);
  });
  onMount(() => resizing.observe(box));
  onCleanup(() => {
    resizing.disconnect();
    cancelAnimationFrame(frame);
  });
  return box;
}
