import type { ModeDescriptor } from "../match/mode";
import { DEFAULT_MODE } from "../modes";
import type { ModeName, Settings } from "../protocol/commands";

/** The lobby's settings: what Player 1 has chosen, and the defaults for the rest. */
export class Choices {
  /** The owner's choice for an empty room and for each turn of the queue. Without one, the room keeps its last mode. */
  defaultMode: ModeName | undefined;
  readonly #modes: Record<ModeName, ModeDescriptor>;
  #chosen: Partial<Settings> = {};

  constructor(modes: Record<ModeName, ModeDescriptor>) {
    this.#modes = modes;
  }

  /** The descriptor of the chosen mode. */
  get mode(): ModeDescriptor {
    return this.#modes[this.#chosen.mode ?? DEFAULT_MODE];
  }

  /** While somebody waits, the default map is the short one. */
  settings(somebodyWaits: boolean): Settings {
    const { mode = DEFAULT_MODE, map, hints } = this.#chosen;
    const { defaults } = this.mode;
    return { mode, map: map ?? (somebodyWaits ? "short" : defaults.map), hints: hints ?? defaults.hints };
  }

  /** Leaves alone whatever is undefined in `choice`. */
  choose(choice: Partial<Settings>): void {
    const { mode, map, hints } = this.#chosen;
    this.#chosen = { mode: choice.mode ?? mode, map: choice.map ?? map, hints: choice.hints ?? hints };
  }

  /** For when new players sit down, so that one choice of a long map does not last the whole evening. */
  forgetMap(): void {
    this.#chosen.map = undefined;
  }
}
