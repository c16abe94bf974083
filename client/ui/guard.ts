// One press does one thing. A press that was meant for what stood there a moment ago does nothing at all.
// What is deaf for now has the attribute `data-settling`, and the style sheet takes it out of a pointer's reach.

const SETTLING = "data-settling";
/** Longer than a double tap, and about the time that it takes to notice a change. */
const SCREEN_MS = 500;
const BUTTON_MS = 350;
/** Taps this close together are one thumb drumming on the pad. */
const THUMB_PX = 90;

const page = document.documentElement;
const timers = new WeakMap<Element, number>();
/** Whether the latest press began on what is shown now, after it had settled. */
let aimed = true;
let liftedAt = -Infinity;
/** The latest tap, unless it pressed a button. */
let drumming: PointerEvent | undefined;

function deafen(element: Element, ms: number): void {
  element.setAttribute(SETTLING, "");
  clearTimeout(timers.get(element));
  timers.set(
    element,
    window.setTimeout(() => element.removeAttribute(SETTLING), ms),
  );
}

/** Call it when a screen, panel or dialog comes or goes. Walking by keys or swipes is never held up. */
export function settle(): void {
  aimed = false;
  deafen(page, SCREEN_MS);
}

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function touch(event: PointerEvent): void {
  aimed = !page.hasAttribute(SETTLING);
  if (aimed) drumming = event;
  else if (drumming && Math.hypot(event.x - drumming.x, event.y - drumming.y) < THUMB_PX) settle();
}

function strike(event: KeyboardEvent): void {
  if (!event.repeat) aimed = !page.hasAttribute(SETTLING);
  else if (event.target instanceof HTMLInputElement && event.key !== "Enter") return;
  else if (!aimed || event.key === "Enter" || event.key === " ") swallow(event);
}

/** Every way to press a button ends in a click. A key's has no `detail`, and a screen reader's follows no pointer. */
function click(event: MouseEvent): void {
  const control = (event.target as Element).closest<HTMLElement>("button, a");
  if (!control) return;
  const stray = !aimed && event.detail && event.timeStamp - liftedAt < SCREEN_MS;
  if (stray || control.closest(`[${SETTLING}]`)) return swallow(event);
  if (control.matches(".pad *")) return;
  drumming = undefined;
  if (!control.matches(".rapid")) deafen(control, BUTTON_MS);
  // Or the next Space or Enter would press it again, in place of what that key is for.
  if (event.detail) control.blur();
}

/** Called once. A button with the class `rapid` is meant to be pressed several times running. */
export function guardPresses(): void {
  addEventListener("pointerdown", touch, true);
  addEventListener("pointerup", ({ timeStamp }) => (liftedAt = timeStamp), true);
  addEventListener("keydown", strike, true);
  addEventListener("click", click, true);
  // Whoever has filled in a field has seen the screen.
  addEventListener("input", () => page.removeAttribute(SETTLING), true);
}
