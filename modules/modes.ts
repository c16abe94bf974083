import { classic } from "./classic/mode";
import { duel } from "./duel/mode";
import { expedition } from "./expedition/mode";
import { hunt } from "./hunt/mode";
import type { ModeDescriptor } from "./match/mode";
import type { ModeName } from "./protocol/commands";
import { frozen } from "./shared/frozen";

/** Every mode, under its name on the wire. */
export const MODES = frozen({ classic, duel, expedition, hunt } satisfies Record<ModeName, ModeDescriptor>);

export const MODE_NAMES = frozen(Object.keys(MODES) as readonly ModeName[]);

/** The mode of a new room, unless the owner has chosen another. */
export const DEFAULT_MODE: ModeName = "classic";
