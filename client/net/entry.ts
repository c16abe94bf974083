// The name under which this tab waits to come into a full room. It outlasts a reload and a lost connection.
import { createSignal } from "solid-js";
import { readStored, writeStored } from "../storage";

const [entrant, setEntrant] = createSignal(readStored("entrant", "sessionStorage"));
export { entrant };

/** With no name, stops waiting. */
export function waitToEnter(name = ""): void {
  writeStored("entrant", name, "sessionStorage");
  setEntrant(name);
}
