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
