// Whether this tab wants to be an observer. It stays true when a lost connection, a restart or a full room takes the
// slot away.
import { createSignal } from "solid-js";
import { readStored, writeStored } from "../storage";

export const atWatchAddress = /^\/watch\/?$/.test(location.pathname);

const [watching, setWatching] = createSignal(atWatchAddress || !!readStored("watching", "sessionStorage"));
export { watching };

export function setWantsToWatch(wish: boolean): void {
  writeStored("watching", wish ? "1" : "", "sessionStorage");
  if (!wish && atWatchAddress) history.replaceState(history.state, "", `/${location.search}`);
  setWatching(wish);
}

/** The smallest window that the big screen's view can be squeezed into. */
export const LEAST_WINDOW = { width: 900, height: 500 };

/** Whether that would fit this device's screen, turned on its side if need be. */
export const canWatch = () =>
  Math.max(screen.width, screen.height) >= LEAST_WINDOW.width &&
  Math.min(screen.width, screen.height) >= LEAST_WINDOW.height;
