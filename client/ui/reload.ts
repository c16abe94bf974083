// What only one component knows, such as a replay's position, carried over a reload.
import { createSignal } from "solid-js";
import { readStored, writeStored } from "../storage";
import { listen } from "./keyboard";

/** What `read` gave as the page went, if the calling component was alive then. It is handed over once. */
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
