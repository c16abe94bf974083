// The wish to watch, which outlasts the observer's slot: a cut, a restart and a full room all take that away.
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
