import { createMemo, createSignal, Show } from "solid-js";
import type { Cell, Slot } from "../../modules/protocol/things";
import { sightRadius } from "../../modules/shared/sight";
import { heroArt } from "../art/heroes";
import { KEYS } from "../art/things";
import { Sprite } from "../ui/parts";
import type { Camera } from "./camera";
import type { Feed } from "./feed";
import { reach } from "./grid";

/** A longer move is a jump, and is not glided. */
const GLIDE_CELLS = 12;
/** How near the window's edge a marker may come, in CSS pixels. */
const INSET = 28;

/** A player on the map: the figure with its name, and the field of view. One who is off the window waits at its edge. */
export function createMarker(feed: Feed, slot: Slot, name: () => string) {
  const player = () => feed.match().players[slot];
  const place: Cell = { x: player().x, y: player().y };
  const [running, setRunning] = createSignal(false);
  const art = createMemo(() => {
    const { scene, steps } = player();
    return (scene && feed.mode.rider?.(slot, scene)) ?? heroArt(slot, running() ? 1 + (steps % 2) : 0);
  });
  const carried = createMemo(() => player().carrying);

  const field = (<div class={`sight p${slot}`} />) as HTMLDivElement;
  const figure = (
    <div class={`marker p${slot}`} classList={{ west: player().facingWest }} data-at={`${player().x},${player().y}`}>
      <Sprite art={art()} owner={slot} class="hero" />
      <span class="tag">
        <span class="name">{name()}</span>
        <Show when={carried()}>{(owner) => <Sprite art={KEYS[owner()]} owner={owner()} />}</Show>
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

  /** `middle` is where in its cell a figure stands, from 0 to 1. */
  function draw({ origin, scale, window }: Camera, middle: number): void {
    const css = (pixels: number) => `${Math.round(pixels) / devicePixelRatio}px`;
    const [x, y] = [origin.x + place.x * scale, origin.y + place.y * scale];
    const radius = sightRadius(player().vision);
    const [west, north] = [Math.max(0, place.x - radius), Math.max(0, place.y - radius)];
    field.style.transform = `translate(${css(origin.x + west * scale)}, ${css(origin.y + north * scale)})`;
    field.style.width = css((Math.min(feed.grid.width, place.x + radius + 1) - west) * scale);
    field.style.height = css((Math.min(feed.grid.height, place.y + radius + 1) - north) * scale);

    const inset = INSET * devicePixelRatio;
    const held = (at: number, length: number) => (at < 0 ? inset : at > length ? length - inset : at);
    const [left, top] = [held(x + middle * scale, window.width), held(y + middle * scale, window.height)];
    figure.style.transform = `translate(${css(left)}, ${css(top)})`;
    figure.classList.toggle("away", left !== x + middle * scale || top !== y + middle * scale);
    // The name goes to whichever side has room for it.
    figure.classList.toggle("high", top < window.height * 0.15);
    figure.classList.toggle("leftmost", left < window.width * 0.2);
    figure.classList.toggle("rightmost", left > window.width * 0.8);
  }

  return { place, field, figure, glide, draw };
}
