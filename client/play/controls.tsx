// Three ways to steer: keys, swipes and the pad.
import { createSignal, For } from "solid-js";
import type { Direction } from "../../modules/protocol/things";
import { DIRECTIONS } from "../../modules/shared/geometry";
import { text } from "../text/game";
import { listen, onKey, within } from "../ui/keyboard";
import { Arrow } from "../ui/parts";

/** What the controls drive. A hero who runs by themselves needs only `press`. */
export interface MoveInput {
  press(dir: Direction, swipe?: boolean): void;
  release?(dir: Direction): void;
  stop?(): void;
  drop?(): void;
  /** How far a finger goes before that is a swipe. */
  swipePx?: number;
}

/** By physical key, so that any layout works. */
const KEYS: Record<string, Direction | undefined> = {
  ArrowUp: "n",
  ArrowRight: "e",
  ArrowDown: "s",
  ArrowLeft: "w",
  KeyW: "n",
  KeyD: "e",
  KeyS: "s",
  KeyA: "w",
};

/** The number pad's arrows, and those of some remotes, are known only by `key`. */
const directionOf = ({ code, key }: KeyboardEvent) => KEYS[code] ?? KEYS[key];

const SWIPE_PX = 22;
/** After a pause this long, moving the finger starts a new swipe, even in the same direction. */
const REST_MS = 300;
const CONTROLS = "button, a, input, dialog, .pad, .overlay";

const towards = (dx: number, dy: number): Direction =>
  Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "e" : "w") : dy > 0 ? "s" : "n";

/** One finger, which holds at most one direction at a time. */
function finger(input: MoveInput, swipes?: boolean) {
  const [held, setHeld] = createSignal<Direction>();
  const point = (dir?: Direction) => {
    const before = held();
    if (dir === before) return;
    if (before) input.release?.(before);
    if (dir) input.press(dir, swipes);
    setHeld(dir);
  };
  return [held, point] as const;
}

export function steerByKeys(input: MoveInput): void {
  onKey((event) => {
    const dir = directionOf(event);
    // Space on a focused button presses that button.
    if (!dir && (event.code !== "Space" || within(event, ":is(button, a):focus-visible"))) return;
    event.preventDefault();
    if (event.repeat) return;
    if (!dir) return input.drop?.();
    if (event.target instanceof HTMLElement && !within(event, ".overlay")) event.target.blur();
    input.press(dir);
  });
  listen("keyup", (event) => {
    const dir = directionOf(event);
    if (dir) input.release?.(dir);
    // macOS sends nothing for a key that is let go while Meta is down.
    if (event.key === "Meta") input.stop?.();
  });
  // A key that is let go in another window sends nothing here.
  listen("blur", () => input.stop?.());
}

/** A swipe anywhere starts a run, sliding the finger on steers it, and a tap stops it. */
export function steerBySwipes(input: MoveInput): void {
  const [held, point] = finger(input, true);
  let anchor: PointerEvent | undefined;
  listen("pointerdown", (event) => {
    if (event.button || within(event, CONTROLS)) return;
    point();
    anchor = event;
  });
  listen("pointermove", (event) => {
    if (event.pointerId !== anchor?.pointerId) return;
    const dx = event.clientX - anchor.clientX;
    const dy = event.clientY - anchor.clientY;
    if (Math.hypot(dx, dy) < (input.swipePx ?? SWIPE_PX)) return;
    if (event.timeStamp - anchor.timeStamp > REST_MS) point();
    anchor = event;
    point(towards(dx, dy));
  });
  for (const end of ["pointerup", "pointercancel"] as const) {
    listen(end, ({ pointerId }) => {
      if (pointerId !== anchor?.pointerId) return;
      anchor = undefined;
      if (!held()) input.stop?.();
      point();
    });
  }
  // Safari goes back on a swipe from the edge whatever the style sheet says. A zoomed page must take a pinch.
  listen("touchstart", (event) => within(event, `${CONTROLS}, .zoomed`) ?? event.preventDefault());
  // A menu would swallow the release of whatever is held.
  listen("contextmenu", (event) => event.preventDefault());
}

/** One surface, so that a thumb can slide from arrow to arrow without lifting. */
export function Pad(props: { input: MoveInput }) {
  const [held, point] = finger(props.input);
  const aim = ({ currentTarget, clientX, clientY }: PointerEvent & { currentTarget: HTMLElement }) => {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const dx = clientX - left - width / 2;
    const dy = clientY - top - width / 2;
    if (Math.hypot(dx, dy) > width / 10) point(towards(dx, dy));
  };
  let thumb: number | undefined;
  // On the window, since a panel may have covered the pad before the thumb is lifted.
  for (const end of ["pointerup", "pointercancel"] as const) listen(end, (it) => it.pointerId === thumb && point());
  return (
    <div
      class="pad"
      onPointerDown={(event) => {
        if (event.button) return;
        thumb = event.pointerId;
        point();
        event.currentTarget.setPointerCapture(event.pointerId);
        aim(event);
      }}
      // Not delegated, or every move of a pointer on any screen would go through the document's handler.
      on:pointermove={(event) =>
        event.pointerId === thumb && event.currentTarget.hasPointerCapture(thumb) && aim(event)
      }
    >
      <For each={DIRECTIONS}>
        {(dir) => (
          <button
            class={`button ${held() === dir ? "down" : ""}`}
            style={{ "grid-area": dir }}
            aria-label={text().running.towards(text().bearings[dir])}
            onClick={({ detail }) => {
              // Only a keyboard or a screen reader clicks without a pointer.
              if (detail > 0) return;
              point(dir);
              point();
            }}
          >
            <Arrow to={dir} />
          </button>
        )}
      </For>
    </div>
  );
}
