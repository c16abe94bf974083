// A television's remote: the arrows move the focus, OK presses, and Back closes what is open.
import { createEffect, createRoot, createSignal } from "solid-js";
import type { Cell } from "../../modules/protocol/things";
import { role } from "../net/store";
import { atWatchAddress } from "../net/watching";
import { readStored, writeStored } from "../storage";
import { swallow } from "../ui/guard";

// By `keyCode`, which is all that many remotes fill in.
const ARROWS: Partial<Record<number, Cell>> = {
  37: { x: -1, y: 0 },
  38: { x: 0, y: -1 },
  39: { x: 1, y: 0 },
  40: { x: 0, y: 1 },
};
const OK = [13, 23];
/** Android, Hisense and Panasonic, the browser's own key, webOS, and Tizen. */
const BACK = [4, 8, 166, 461, 10009];

const CONTROLS = "button:enabled, a[href], input, [tabindex='0']";
/** Where the focus goes on a screen that has none, best first. */
const FIRST = [".primary", ".over-map > .panel button", ".deck button", ".matches a", ".first", CONTROLS];
const REFOCUS_MS = 250;

export const arrowOf = (event: KeyboardEvent) => ARROWS[event.keyCode];

const [byRemote, setByRemote] = createSignal(atWatchAddress || !!readStored("remote", "sessionStorage"));
/** Whether the page is being worked by a remote. A pointer's press ends that. */
export { byRemote };

const scope = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
const shown = (selector: string) =>
  [...scope().querySelectorAll<HTMLElement>(selector)].filter((it) => it.matches(CONTROLS) && it.offsetWidth > 0);

function focused(): HTMLElement | undefined {
  const element = document.activeElement;
  return element instanceof HTMLElement && element.matches(CONTROLS) ? element : undefined;
}

function refocus(): void {
  if (!focused() && role() !== "player") FIRST.flatMap(shown)[0]?.focus();
}

/** Takes a remote's focus to the first control of what has just appeared, from whichever control has it. */
export function focusAfresh(): void {
  if (!byRemote()) return;
  focused()?.blur();
  refocus();
}

/** The nearest control that lies wholly that way, with those straight ahead preferred. */
function neighbour(from: HTMLElement, { x, y }: Cell): HTMLElement | undefined {
  const here = from.getBoundingClientRect();
  const distance = (control: HTMLElement) => {
    const there = control.getBoundingClientRect();
    const [left, right] = [here.left - there.right, there.left - here.right];
    const [up, down] = [here.top - there.bottom, there.top - here.bottom];
    const ahead = x ? (x > 0 ? right : left) : y > 0 ? down : up;
    const aside = Math.max(0, ...(x ? [up, down] : [left, right]));
    return ahead < -1 ? Infinity : ahead + aside * (x ? 20 : 0.1);
  };
  return shown(CONTROLS)
    .filter((control) => distance(control) < Infinity)
    .sort((a, b) => distance(a) - distance(b))[0];
}

/** A field or a slider has its own use for left and right, a long table for up and down, and a map for all four. */
function keepsArrow(control: HTMLElement | undefined, { x, y }: Cell): boolean {
  if (!control) return !byRemote() && !!scope().querySelector(".arena");
  if (control instanceof HTMLInputElement) return x !== 0;
  const hidden = y > 0 ? control.scrollHeight - control.clientHeight - control.scrollTop : control.scrollTop;
  return control.matches(".steer[aria-pressed=true]") || (y !== 0 && control.matches("section") && hidden > 1);
}

function press(event: KeyboardEvent): void {
  if (role() === "player" || event.ctrlKey || event.altKey || event.metaKey) return;
  const [key, arrow, control] = [event.keyCode, arrowOf(event), focused()];
  if (arrow && !keepsArrow(control, arrow)) {
    swallow(event);
    setByRemote(true);
    if (control) neighbour(control, arrow)?.focus();
  } else if (OK.includes(key) && (!control || event.key !== "Enter")) {
    swallow(event);
    setByRemote(true);
    if (!event.repeat) control?.click();
  } else if (BACK.includes(key) && !control?.matches(".field")) {
    // With nothing open, leave Back to the television.
    const { levels = [] } = (history.state ?? {}) as { levels?: unknown[] };
    if (levels.length === 0 && location.pathname !== "/history") return;
    swallow(event);
    if (!event.repeat) history.back();
  }
}

let following = false;

/** Starts handling a remote. It is never stopped, so that the remote still works after leaving the big screen. */
export function followRemote(): void {
  if (following) return;
  following = true;
  addEventListener("keydown", press, true);
  addEventListener("pointerdown", () => setByRemote(false), true);
  setInterval(() => byRemote() && refocus(), REFOCUS_MS);
  createRoot(() =>
    createEffect(() => {
      document.documentElement.classList.toggle("remote", byRemote());
      writeStored("remote", byRemote() ? "1" : "", "sessionStorage");
      if (byRemote()) refocus();
    }),
  );
}
