// Buttons that have a key of their own, and the keyboard's way round a panel.
import type { JSX } from "solid-js";
import { play, TUNES, type Tune } from "../sound";
import { onKey } from "../ui/keyboard";

interface KeyProps {
  onPress: () => void;
  /** A digit, a capital letter, or the `code` of another key. A number is also shown in the corner, where there is a keyboard. */
  shortcut?: string | number;
  /** The name of a button that shows only a picture. */
  label?: string;
  /** `rapid` for one that is meant to be pressed several times running. */
  class?: string;
  /** Like `disabled`, but the button keeps the focus. */
  off?: boolean;
  pressed?: boolean;
  tune?: Tune;
  children: JSX.Element;
}

export function Key(props: KeyProps) {
  return (
    <button
      type="button"
      class={`button key ${props.class ?? ""}`}
      data-digit={typeof props.shortcut === "number" && !props.off ? props.shortcut : undefined}
      aria-label={props.label}
      title={props.label}
      aria-keyshortcuts={props.shortcut?.toString()}
      aria-disabled={!!props.off}
      aria-pressed={props.pressed}
      onClick={() => {
        if (props.off) return;
        play(props.tune ?? TUNES.click);
        props.onPress();
      }}
    >
      {props.children}
    </button>
  );
}

const ARROWS: Partial<Record<string, readonly [number, number]>> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};

function middleOf(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** The nearest button that way, where straying sideways counts double. */
function neighbour(from: Element, buttons: HTMLElement[], [dx, dy]: readonly [number, number]) {
  const [x, y] = middleOf(from);
  const ahead = buttons.flatMap((button) => {
    const [toX, toY] = middleOf(button);
    const along = (toX - x) * dx + (toY - y) * dy;
    return along > 4 ? [{ button, cost: along + 2 * Math.abs((toX - x) * dy + (toY - y) * dx) }] : [];
  });
  return ahead.sort((a, b) => a.cost - b.cost)[0]?.button;
}

function liveKeys(scope: ParentNode): HTMLElement[] {
  return [...scope.querySelectorAll<HTMLElement>(".key[aria-disabled=false]")].filter((key) => !key.closest("[inert]"));
}

/** Digits press their buttons anywhere. In a panel or a sheet, the arrows move the focus in place of the player. */
export function pressByKeyboard(): void {
  const handler = (event: KeyboardEvent) => {
    const scope = document.querySelector("dialog[open]") ?? document.querySelector(".trial");
    const keys = liveKeys(scope ?? document);
    const name = event.code.replace(/^(Digit|Numpad|Key)/, "");
    const focused = document.querySelector("button:focus-visible");
    const own = keys.find((key) => key.getAttribute("aria-keyshortcuts") === name);
    const arrow = ARROWS[name];

    if (own && !(name === "Enter" && focused)) {
      if (!event.repeat || arrow) own.click();
    } else if (scope && arrow && keys.length > 0) {
      // Ignore a key that is still held from running here, or it would move the focus.
      if (!event.repeat) (focused && scope.contains(focused) ? neighbour(focused, keys, arrow) : keys.at(-1))?.focus();
    } else {
      return;
    }
    event.preventDefault();
  };
  onKey(handler);
}
