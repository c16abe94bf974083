import type { ModeDescriptor } from "../match/mode";
import { DEFAULT_MODE } from "../modes";
import type { BotLevel, ModeName, Settings } from "../protocol/commands";
import type { Seat } from "./session";

/** The lobby's settings: what Player 1 has chosen, and the defaults for the rest. A choice lasts as long as its chooser's seat. */
export class Choices {
  /** The owner's choice. It takes effect at the next `renew`, so that it never changes under those who are seated. */
  defaultMode: ModeName | undefined;
  /** That of the bots which make up the number in a drop-in mode: the last that anybody asked for. */
  botLevel: BotLevel = "normal";
  readonly #modes: Record<ModeName, ModeDescriptor>;
  /** The mode unless Player 1 chooses one. */
  #unchosenMode: ModeName = DEFAULT_MODE;
  #chosen: Partial<Settings> = {};
  #chooser: Seat | undefined;

  constructor(modes: Record<ModeName, ModeDescriptor>) {
    this.#modes = modes;
  }

  get modeName(): ModeName {
    return this.#chosen.mode ?? this.#unchosenMode;
  }

  get mode(): ModeDescriptor {
    return this.#modes[this.modeName];
  }

  /** Whether somebody has chosen, and has since given up the seat. */
  get orphaned(): boolean {
    return !!this.#chooser && !this.#chooser.session;
  }

  /** While somebody waits, the default map is the short one. */
  settings(somebodyWaits: boolean): Settings {
    const { map, hints } = this.#chosen;
    const { defaults } = this.mode;
    return {
      mode: this.modeName,
      map: map ?? (somebodyWaits ? "short" : defaults.map),
      hints: hints ?? defaults.hints,
    };
  }

  /** Leaves alone whatever is undefined in `choice`. */
  choose(chooser: Seat, choice: Partial<Settings>): void {
    const { mode, map, hints } = this.#chosen;
    this.#chosen = { mode: choice.mode ?? mode, map: choice.map ?? map, hints: choice.hints ?? hints };
    this.#chooser = chooser;
  }

  /**
   * For when the players change. The defaults come back, except for the choices of a player who is still seated. If the
   * default mode has fewer seats than `seatsNeeded`, the present one stays, so that nobody loses a seat to the change.
   */
  renew(seatsNeeded: number): void {
    const mode = this.defaultMode ?? DEFAULT_MODE;
    this.#unchosenMode = this.#modes[mode].players.max < seatsNeeded ? this.modeName : mode;
    if (!this.orphaned) return;
    this.#chosen = {};
    this.#chooser = undefined;
  }
}
