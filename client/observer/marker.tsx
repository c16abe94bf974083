import { createMemo, createSignal, Show } from "solid-js";
import type { Cell, Slot } from "../../modules/protocol/things";
import { sightRadius } from "../../modules/shared/sight";
import { heroArt } from "../art/heroes";
import { slotClass } from "../art/sprite";
import { keyArt } from "../art/things";
import { Sprite } from "../ui/parts";
import type { Camera } from "./camera";
import type { Feed } from "./feed";
import { reach } from "./grid";
import type { Terrain } from "./terrain";

/** A longer move is a jump, and is not glided. */
const GLIDE_CELLS = 12;
/** How near the window's edge a marker may come, in CSS pixels. */
const INSET = 28;

/** A player on the map: the figure with its name, and the field of view. One who is off the window waits at its edge. */
export function createMarker(feed: Feed, slot: Slot, name: () => string) {
  const player = () => feed.match().player(slot);
  const place: Cell = { x: player().x, y: player().y };
  const [running, setRunning] = createSignal(false);
  const art = createMemo(() => {
    const { scene, steps } = player();
    return feed.mode.look?.(slot, 0, { scene }) ?? heroArt(slot, running() ? 1 + (steps % 2) : 0);
  });
  const carried = createMemo(() => player().carrying);

  // Set on every frame, but a signal touches the document only when its value is new.
  const [fieldAt, setFieldAt] = createSignal("");
  const [fieldWidth, setFieldWidth] = createSignal(0);
  const [fieldHeight, setFieldHeight] = createSignal(0);
  const [away, setAway] = createSignal(false);
  const [high, setHigh] = createSignal(false);
  const [leftmost, setLeftmost] = createSignal(false);
  const [rightmost, setRightmost] = createSignal(false);

  const field = (
    <div
      class={`sight ${slotClass(slot)}`}
      style={{ transform: fieldAt(), width: `${fieldWidth()}px`, height: `${fieldHeight()}px` }}
    />
  );
  const figure = (
    <div
      classList={{
        [`marker ${slotClass(slot)}`]: true,
        west: player().facingWest,
        away: away(),
        high: high(),
        leftmost: leftmost(),
        rightmost: rightmost(),
      }}
      data-at={`${player().x},${player().y}`}
    >
      <Sprite art={art()} owner={slot} class="hero" />
      <span class="tag">
        <span class="name">{name()}</span>
        <Show when={carried()}>{(owner) => <Sprite art={keyArt(owner())} owner={owner()} />}</Show>
      </span>
    </div>
  ) as HTMLDivElement;

  function glide(share: number): void {
    const gap = reach(place, player());
    const part = gap > GLIDE_CELLS || gap < 0.02 ? 1 : share;
    place.x += (player().x - place.x) * part;
    place.y += (player().y - place.y) * part;
    setRunning(gap > 0.05);
  }

  /** The field lies in the world, so a pan does not touch it. */
  function drawField(cellSize: number): void {
    const pixels = (cells: number) => Math.round(cells * cellSize);
    const radius = sightRadius(player().vision);
    const [west, north] = [Math.max(0, place.x - radius), Math.max(0, place.y - radius)];
    setFieldAt(`translate(${pixels(west)}px,${pixels(north)}px)`);
    setFieldWidth(pixels(Math.min(feed.grid.width, place.x + radius + 1) - west));
    setFieldHeight(pixels(Math.min(feed.grid.height, place.y + radius + 1) - north));
  }

  /** `density` is the device pixels in a CSS pixel. */
  function draw({ origin, scale, window }: Camera, { cellSize, middle }: Terrain, density: number): void {
    drawField(cellSize);
    const x = origin.x + (place.x + middle / cellSize) * scale;
    const y = origin.y + (place.y + middle / cellSize) * scale;
    const inset = INSET * density;
    const held = (at: number, length: number) => (at < 0 ? inset : at > length ? length - inset : at);
    const [left, top] = [held(x, window.width), held(y, window.height)];
    figure.style.transform = `translate(${Math.round(left) / density}px,${Math.round(top) / density}px)`;
    setAway(left !== x || top !== y);
    // The name goes to whichever side has room for it.
    setHigh(top < window.height * 0.15);
    setLeftmost(left < window.width * 0.2);
    setRightmost(left > window.width * 0.8);
  }

  return { place, field, figure, glide, draw };
}
