// Carries a component's own state, such as a replay's position, across a reload.
import { createSignal } from "solid-js";
import { readStored, writeStored } from "../storage";
import { listen } from "./keyboard";

/**
 * Saves `read()` when the page unloads, while the calling component lives. Returns the value saved before this load,
 * once.
 */
export function acrossReload<Value>(name: string, read: () => Value): Value | undefined {
  const store = (text: string) => writeStored(`kept.${name}`, text, "sessionStorage");
  const kept = readStored(`kept.${name}`, "sessionStorage");
  if (kept) store("");
  listen("pagehide", () => store(JSON.stringify(read()) ?? ""));
  // The browser kept the whole page, so the copy will never be asked for.
  listen("pageshow", ({ persisted }) => persisted && store(""));
  return kept ? (JSON.parse(kept) as Value) : undefined;
}

export function reloadSafeSignal<Value>(name: string, initial: Value) {
  const [value, setValue] = createSignal<Value>(acrossReload(name, (): Value => value()) ?? initial);
  return [value, setValue] as const;
}
