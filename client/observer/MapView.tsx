import { createEffect, createMemo, createSignal, For, onCleanup, onMount, Show } from "solid-js";
import type { Slot, Thing } from "../../modules/protocol/things";
import { slotsOf } from "../../modules/shared/slots";
import { TILE } from "../art/grounds";
import { slotClass } from "../art/sprite";
import { artOf, exitArt } from "../art/things";
import { text } from "../text/observer";
import { addStyles } from "../ui/lazy";
import { reducedMotion, Sprite } from "../ui/parts";
import type { Feed } from "./feed";
import { markAsMoving } from "./layers";
import css from "./map.css?inline";
import { createMarker } from "./marker";
import type { CameraControl } from "./camera-control";
import { Terrain } from "./terrain";
import { isTiny } from "./tiles";

addStyles(css);

/** A landmark's art with its outline. */
const LANDMARK_PIXELS = 14;
/** A zoom or a follow covers about two thirds of its way in this time. */
const GLIDE_MS = 70;

interface MapProps {
  feed: Feed;
  cameraControl: CameraControl;
  names: readonly string[];
  /** A picture of the routes: no names, no fields of view, and nothing but goals. */
  bare?: boolean;
}

/** The whole map with the players on it. `feed` and `cameraControl` must stay the same while it lives. */
export function MapView(props: MapProps) {
  const { feed, cameraControl, bare } = props;
  const { camera } = cameraControl;
  const [cellSize, setCellSize] = createSignal(0);
  const markers = slotsOf(feed.map.players).map((slot) => createMarker(feed, slot, () => props.names[slot - 1] ?? ""));
  const isTask = ({ kind }: Thing) => kind === feed.taskKind;
  /** Keys, exits and tasks are drawn larger than other things, and circled. */
  const isGoal = (thing: Thing) => thing.kind === "key" || thing.kind === "exit" || isTask(thing);
  const things = createMemo(() => feed.match().things);
  const flights = createMemo(() => feed.match().flights);
  const goals = createMemo(() => things().filter(isGoal));
  /** Smaller things are left out when the cells are too small for them. */
  const details = createMemo(() => {
    if (bare || isTiny(cellSize())) return [];
    return things().filter((it) => !isGoal(it) && (it.kind !== "landmark" || cellSize() >= LANDMARK_PIXELS));
  });
  const carries = (slot: Slot) => feed.match().player(slot).carrying === slot;

  const ground = (<div class="ground" />) as HTMLDivElement;
  const world = (
    <div class="world">
      {ground}
      <For each={flights()}>
        {({ slot, from, to }) => (
          <div
            class={`flown ${slotClass(slot)}`}
            style={{
              "--x": from.x,
              "--y": from.y,
              "--length": Math.hypot(to.x - from.x, to.y - from.y),
              transform: `rotate(${Math.atan2(to.y - from.y, to.x - from.x)}rad)`,
            }}
          />
        )}
      </For>
      <For each={goals()}>
        {(thing) => {
          const open = createMemo(() => thing.kind === "exit" && carries(thing.owner ?? 1));
          return (
            <div
              class={`aim ${slotClass(thing.owner)}`}
              classList={{ cover: isTask(thing) }}
              style={{ "--x": thing.x, "--y": thing.y }}
            >
              <Show when={open() ? exitArt(thing.owner ?? 1, true) : artOf(thing, feed.mode.things)}>
                {(art) => <Sprite art={art()} owner={thing.owner} />}
              </Show>
            </div>
          );
        }}
      </For>
      {markers.map(({ field }) => field)}
    </div>
  ) as HTMLDivElement;
  const surface = (
    <div class="observer map" classList={{ bare }} role="img" aria-label={text().arena.map} data-cell={cellSize()}>
      {world}
      {markers.map(({ figure }) => figure)}
    </div>
  ) as HTMLDivElement;

  let terrain: Terrain | undefined;
  function updateTerrain(): void {
    const [{ players }, shown] = [feed.match(), details()];
    terrain?.update(players, shown);
  }
  createEffect(updateTerrain);

  /** During a zoom the browser stretches the terrain, until it is too far off or the zoom settles. */
  function terrainFor(scale: number): Terrain {
    const stretch = scale / (terrain?.cellSize ?? 0);
    const zoomDone = scale === camera.goal && Number.isInteger(scale);
    if (terrain && (stretch === 1 || (!zoomDone && stretch > 0.6 && stretch < 2.5))) return terrain;
    // On the way through a zoom, the art is less to paint than a large plan.
    const size = zoomDone || scale < TILE ? Math.round(scale) : TILE * Math.round(scale / TILE);
    // Sprites are whole multiples of their art, and never too small to find.
    const unit = (parseFloat(getComputedStyle(surface).fontSize) / 16) * devicePixelRatio;
    const zoom = (least: number) => Math.max(1, Math.floor(size / TILE), Math.round(least * Math.min(unit, size / 6)));
    terrain?.release();
    terrain = new Terrain(feed.grid, size, zoom(0.7), feed.mode, feed.match().players);
    ground.firstChild?.remove();
    ground.append(terrain.element);
    setCellSize(size);
    // Set on the surface, because changing the world's transform is faster when its style has no variables.
    surface.style.setProperty("--cell", `${size}px`);
    surface.style.setProperty("--middle", `${Math.round(terrain.middle)}px`);
    surface.style.setProperty("--density", `${devicePixelRatio}`);
    surface.style.setProperty("--goal-zoom", `${zoom(1.3)}`);
    surface.style.setProperty("--hero-zoom", `${zoom(1.9) / devicePixelRatio}`);
    updateTerrain();
    return terrain;
  }

  let last = performance.now();
  let frame = 0;
  function draw(now: number) {
    const elapsed = Math.max(0, Math.min(100, now - last));
    const share = reducedMotion.matches ? 1 : 1 - Math.exp(-elapsed / GLIDE_MS);
    last = now;
    frame = requestAnimationFrame(draw);

    cameraControl.advance(elapsed);
    camera.glide(share);
    for (const marker of markers) marker.glide(share);
    const followed = markers[(cameraControl.following() ?? 0) - 1]?.place;
    if (followed) {
      camera.centre({
        x: camera.x + (followed.x + 0.5 - camera.x) * share,
        y: camera.y + (followed.y + 0.5 - camera.y) * share,
      });
    }

    const { scale, origin, window } = camera;
    const density = devicePixelRatio;
    const painted = terrainFor(scale);
    const corner = (x: number, y: number) => ({ x: (x - origin.x) / scale, y: (y - origin.y) / scale });
    painted.show(corner(0, 0), corner(window.width, window.height));
    const stretch = scale / painted.cellSize / density;
    world.style.transform = `matrix(${stretch},0,0,${stretch},${origin.x / density},${origin.y / density})`;
    for (const marker of markers) marker.draw(camera, painted, density);
  }

  const resizing = new ResizeObserver(() => {
    const pixels = (length: number) => Math.max(1, Math.floor(length * devicePixelRatio));
    camera.resize({ width: pixels(surface.clientWidth), height: pixels(surface.clientHeight) });
    terrain?.release();
    terrain = undefined;
    cancelAnimationFrame(frame);
    draw(performance.now());
  });
  if (!bare) {
    cameraControl.attach(surface);
    for (const layer of [world, ...markers.map(({ figure }) => figure)]) markAsMoving(layer);
  }
  onMount(() => resizing.observe(surface));
  onCleanup(() => {
    terrain?.release();
    resizing.disconnect();
    cancelAnimationFrame(frame);
  });
  return surface;
}
