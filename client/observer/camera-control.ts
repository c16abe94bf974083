import { createSignal, useContext } from "solid-js";
import type { WholeMap } from "../../modules/protocol/messages";
import type { Cell, Slot } from "../../modules/protocol/things";
import { acrossReload } from "../ui/reload";
import { Layer, listen, onKey } from "../ui/keyboard";
import { Camera } from "./camera";
import { arrowOf } from "./remote";

/** By physical key, so that they work on a Russian layout. */
const PAN_KEYS: Partial<Record<string, Cell>> = {
  KeyW: { x: 0, y: -1 },
  KeyD: { x: 1, y: 0 },
  KeyS: { x: 0, y: 1 },
  KeyA: { x: -1, y: 0 },
};
const wayOf = (event: KeyboardEvent) => arrowOf(event) ?? PAN_KEYS[event.code];
/** A held key crosses the window's width in this time. */
const CROSSING_MS = 1600;
const WHEEL_NOTCH = 50;

/** Moves a camera by keyboard, wheel and touch, or makes it follow a player. */
export class CameraControl {
  readonly camera: Camera;
  readonly following: () => Slot | undefined;
  private readonly setFollowing: (slot?: Slot) => void;
  private readonly held = new Set<Cell>();
  private readonly fingers = new Map<number, Cell>();
  private readonly players: number;
  private wheel = 0;

  constructor(map: WholeMap) {
    this.players = map.players.length;
    this.camera = new Camera(map);
    [this.following, this.setFollowing] = createSignal<Slot>();
  }

  fit(): void {
    this.setFollowing(undefined);
    this.camera.fit();
  }

  /** Follows this player, or shows the whole map if it follows them already. */
  follow(slot: Slot): void {
    if (this.following() === slot) return this.fit();
    this.setFollowing(slot);
    this.camera.approach();
  }

  /** Pans for as long as keys have been held since the last frame. */
  advance(elapsed: number): void {
    const pixels = (this.camera.window.width * elapsed) / CROSSING_MS;
    for (const { x, y } of this.held) this.pan(x * pixels, y * pixels);
  }

  /** Listens to the keyboard, and to the wheel and fingers on `surface`, while the calling component lives. */
  attach(surface: HTMLElement): void {
    this.resume();
    /** Measured at the press, since measuring on every move slows a drag. */
    let dragged: DOMRect | undefined;
    const pointOf = ({ clientX, clientY }: MouseEvent, box = surface.getBoundingClientRect()): Cell => {
      const { left, top, width, height } = box;
      return { x: (clientX - left - width / 2) * devicePixelRatio, y: (clientY - top - height / 2) * devicePixelRatio };
    };
    const press = (event: PointerEvent) => {
      if (event.button !== 0) return;
      surface.setPointerCapture(event.pointerId);
      dragged = surface.getBoundingClientRect();
      this.fingers.set(event.pointerId, pointOf(event, dragged));
    };
    const lift = ({ pointerId }: PointerEvent) => {
      this.fingers.delete(pointerId);
      this.camera.release();
    };
    surface.addEventListener("pointerdown", press);
    surface.addEventListener("pointermove", (event) => this.drag(event.pointerId, () => pointOf(event, dragged)));
    surface.addEventListener("pointerup", lift);
    surface.addEventListener("pointercancel", lift);
    surface.addEventListener("wheel", (event) => this.turnWheel(event, pointOf(event)), { passive: false });
    surface.addEventListener("dblclick", (event) => this.camera.zoom(1, pointOf(event)));
    onKey((event) => this.press(event));
    listen("keyup", (event) => this.held.delete(wayOf(event) ?? { x: 0, y: 0 }));
    // macOS sends nothing for a key that is let go while Meta is down.
    listen("keyup", ({ key }) => key === "Meta" && this.held.clear());
    listen("blur", () => this.held.clear());
  }

  /** Restores the camera after a reload. A replay in a dialog is stored separately. */
  private resume(): void {
    const kept = acrossReload(useContext(Layer) ? "dialog camera" : "camera", () => {
      const { window, x, y, goal } = this.camera;
      return { view: { window, x, y, goal, scale: goal }, following: this.following() };
    });
    Object.assign(this.camera, kept?.view);
    this.setFollowing(kept?.following);
  }

  private pan(dx: number, dy: number): void {
    this.setFollowing(undefined);
    this.camera.pan(dx, dy);
  }

  private drag(finger: number, locate: () => Cell): void {
    const before = this.fingers.get(finger);
    if (!before) return;
    const now = locate();
    const other = [...this.fingers.values()].find((point) => point !== before);
    this.fingers.set(finger, now);
    if (!other) return this.pan(before.x - now.x, before.y - now.y);
    // With the other finger as the pivot, the map stays under both.
    const span = ({ x, y }: Cell) => Math.max(1, Math.hypot(x - other.x, y - other.y));
    this.camera.pinch(span(now) / span(before), other);
  }

  /** A touchpad sends many small turns, and its pinch comes as smaller ones with Ctrl held. */
  private turnWheel(event: WheelEvent, pivot: Cell): void {
    event.preventDefault();
    this.wheel += event.deltaY * (event.deltaMode ? WHEEL_NOTCH : event.ctrlKey ? 3 : 1);
    if (Math.abs(this.wheel) < WHEEL_NOTCH) return;
    this.camera.zoom(-Math.sign(this.wheel), pivot);
    this.wheel = 0;
  }

  private press(event: KeyboardEvent): void {
    const { code, repeat } = event;
    const way = wayOf(event);
    const key = code.replace(/^(Digit|Numpad)/, "");
    if (way && !(event.target instanceof HTMLInputElement)) {
      this.held.add(way);
      // A tap may be over before the next frame.
      if (!repeat) this.pan(way.x * this.camera.scale, way.y * this.camera.scale);
    } else if (key === "Equal" || key === "Add") this.camera.zoom(1);
    else if (key === "Minus" || key === "Subtract") this.camera.zoom(-1);
    else if (key === "0") this.fit();
    else if (!repeat && Number(key) >= 1 && Number(key) <= this.players) this.follow(Number(key));
  }
}
