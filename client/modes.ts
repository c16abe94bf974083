// The list of modes. A mode's code is fetched only when somebody chooses it or replays it.
import { createSignal } from "solid-js";
import type { ModeName } from "../modules/protocol/commands";
import type { Mode, ModeFor } from "./mode";
import { withText } from "./text/catalogue";
import { watchingForUpdate } from "./update";

const MODES: { [Name in ModeName]: () => Promise<{ default: ModeFor<Name> }> } = {
  classic: async () => ({ default: {} }),
  duel: () => withText(import("./duel/mode")),
  expedition: () => withText(import("./expedition/mode")),
  hunt: () => withText(import("./hunt/mode")),
};

const [loaded, setLoaded] = createSignal<Partial<Record<ModeName, Mode>>>({});

export const isMode = (name: unknown): name is ModeName => Object.keys(MODES).some((it) => it === name);

/** Undefined until `loadMode` has fetched it. */
export const modeOf = (name?: ModeName) => name && loaded()[name];

export async function loadMode(name: ModeName): Promise<Mode> {
  const mode: Mode = modeOf(name) ?? (await watchingForUpdate(MODES[name]())).default;
  setLoaded((others) => (others[name] ? others : { ...others, [name]: mode }));
  return mode;
}
