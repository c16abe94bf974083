// The keyboard has one owner at a time: a text field, or else the top dialog, or else the screen.
import { createContext, onCleanup, useContext } from "solid-js";

/** The dialog that a component is in. */
export const Layer = createContext<object>();
const layers: object[] = [];

/** Listens on the window for as long as the calling component lives. */
export function listen<Type extends keyof WindowEventMap>(type: Type, handler: (event: WindowEventMap[Type]) => void) {
  addEventListener(type, handler, { passive: false });
  onCleanup(() => removeEventListener(type, handler));
}

/** A layer that has the keyboard until the calling component ends. */
export function takeKeyboard(): object {
  const layer = {};
  layers.push(layer);
  onCleanup(() => layers.splice(layers.indexOf(layer), 1));
  return layer;
}

/** Hears keys while the calling component's layer is on top. Those with Ctrl, Alt or Meta are the browser's. */
export function onKey(handler: (event: KeyboardEvent) => void): void {
  const layer = useContext(Layer);
  listen("keydown", (event) => {
    if (layers.at(-1) !== layer || event.ctrlKey || event.altKey || event.metaKey) return;
    if (!within(event, ".field")) handler(event);
  });
}

/** An on-screen keyboard would hide the answer to a form. Called once. */
export function closeKeyboardOnSubmit(): void {
  addEventListener("submit", () => {
    if (matchMedia("(pointer: coarse)").matches) document.querySelector<HTMLElement>(".field:focus")?.blur();
  });
}

export const within = ({ target }: Event, selector: string) => target instanceof Element && target.closest(selector);
