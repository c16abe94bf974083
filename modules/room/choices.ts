import type { ModeDescriptor } from "../match/mode";
import { DEFAULT_MODE } from "../modes";
import type { ModeName, Settings } from "../protocol/commands";

/** The lobby's settings: what Player 1 has chosen, and the defaults for the rest. */
export class Choices {
  /** The owner's, for an empty room and for each turn of the queue. Without one, a room keeps the mode that it had. */
  defaultMode: ModeName | undefined;
  /** Whether somebody waits, which makes the short map the default. */
  hurried = false;
  readonly #modes: Record<ModeName, ModeDescriptor>;
  #chosen: Partial<Settings> = {};

  constructor(modes: Record<ModeName, ModeDescriptor>) {
    this.#modes = modes;
  }

  get settings(): Settings {
    const { mode = DEFAULT_MODE, map, hints } = this.#chosen;
    const { defaults } = this.#modes[mode];
    return { mode, map: map ?? (this.hurried ? "short" : defaults.map), hints: hints ?? defaults.hints };
  }

  choose(choice: Partial<Settings>): void {
    const { mode, map, hints } = this.#chosen;
    this.#chosen = { mode: choice.mode ?? mode, map: choice.map ?? map, hints: choice.hints ?? hints };
  }

  /** One pair's long map must not become the whole evening's. */
  forgetMap(): void {
    this.#chosen.map = undefined;
  }
}
