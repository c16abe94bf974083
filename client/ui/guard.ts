// Ignores a press that was aimed at what was on screen a moment ago. A blocked element has the attribute `data-
// blocked`, and base.css turns off its pointer events.

const BLOCKED = "data-blocked";
/** Longer than a double tap, and about the time that it takes to notice a change. */
const SCREEN_MS = 500;
const BUTTON_MS = 350;
/** Taps within this distance count as repeated taps on the pad, and extend the block. */
const THUMB_PX = 90;

const page = document.documentElement;
const timers = new WeakMap<Element, number>();
/** Whether the latest press began while the page was not blocked. */
let intended = true;
let liftedAt = -Infinity;
/** The latest tap, unless it pressed a button. */
let lastTap: PointerEvent | undefined;

function block(element: Element, ms: number): void {
  element.setAttribute(BLOCKED, "");
  clearTimeout(timers.get(element));
  timers.set(
    element,
    window.setTimeout(() => element.removeAttribute(BLOCKED), ms),
  );
}

/**
 * Blocks presses for 500 ms. Call it when a screen, panel or dialog opens or closes. Moving by keys or swipes is never
 * blocked.
 */
export function blockPresses(): void {
  intended = false;
  block(page, SCREEN_MS);
}

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onPointerDown(event: PointerEvent): void {
  intended = !page.hasAttribute(BLOCKED);
  if (intended) lastTap = event;
  else if (lastTap && Math.hypot(event.x - lastTap.x, event.y - lastTap.y) < THUMB_PX) blockPresses();
}

function onKeyDown(event: KeyboardEvent): void {
  if (!event.repeat) intended = !page.hasAttribute(BLOCKED);
  else if (event.target instanceof HTMLInputElement && event.key !== "Enter") return;
  else if (!intended || event.key === "Enter" || event.key === " ") swallow(event);
}

/** Every way to press a button ends in a click. A key's has no `detail`, and a screen reader's follows no pointer. */
function onClick(event: MouseEvent): void {
  const control = (event.target as Element).closest<HTMLElement>("button, a");
  if (!control) return;
  const stray = !intended && event.detail && event.timeStamp - liftedAt < SCREEN_MS;
  if (stray || control.closest(`[${BLOCKED}]`)) return swallow(event);
  if (control.matches(".pad *")) return;
  lastTap = undefined;
  if (!control.matches(".rapid")) block(control, BUTTON_MS);
  // Drop the focus, or the next Space or Enter would press the button again.
  if (event.detail) control.blur();
}

/** Called once. A button with the class `rapid` is meant to be pressed several times running. */
export function guardPresses(): void {
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("pointerup", ({ timeStamp }) => (liftedAt = timeStamp), true);
  addEventListener("keydown", onKeyDown, true);
  addEventListener("click", onClick, true);
  // Typing in a field shows that the user has seen the screen, so unblock it.
  addEventListener("input", () => page.removeAttribute(BLOCKED), true);
}
