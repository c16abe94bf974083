import type { GameEvent } from "../../../modules/protocol/messages";
import type { Slot } from "../../../modules/protocol/things";
import { isMinotaur, ROUND } from "../../../modules/shared/hunt";
import type { HuntView } from "./strategies";

/** What one player's messages say about their round. Times are ticks. */
export class Notes {
  /** The longest stretch with nobody seen or heard. */
  longestAlone = 0;
  caught = 0;
  /** Each spell as a Minotaur, with the stun that begins it. The end of the round ends a spell too. */
  readonly spells: number[] = [];
  /** Whether anybody overtook the leader during the rush. Drawing level is not overtaking. */
  lateLead = false;
  points = 0;
  readonly #slot: Slot;
  #alone = 0;
  #spell = 0;
  #leaders: readonly number[] = [];

  constructor(slot: Slot) {
    this.#slot = slot;
  }

  see({ things, status }: HuntView): void {
    const { tick, form, heard, points } = status;
    this.points = points[this.#slot - 1] ?? 0;
    // The last view is of the end, and no time follows it.
    if (tick < ROUND.ticks) {
      this.#alone = heard || things.some(({ kind }) => kind === "opponent") ? 0 : this.#alone + 1;
      this.longestAlone = Math.max(this.longestAlone, this.#alone);
      this.#spell = isMinotaur(form) ? this.#spell + 1 : 0;
      if (this.#spell > 0) this.spells[this.spells.length - (this.#spell > 1 ? 1 : 0)] = this.#spell;
    }
    if (tick >= ROUND.rushTick - 1) this.followLead(points, tick);
  }

  hear({ kind, slot }: GameEvent): void {
    if (kind === "caught" && slot === this.#slot) this.caught++;
  }

  private followLead(points: readonly number[], tick: number): void {
    const best = Math.max(...points);
    if (this.#leaders.some((index) => points[index] === best)) return;
    this.#leaders = points.flatMap((value, index) => (value === best ? [index] : []));
    this.lateLead = tick >= ROUND.rushTick;
  }
}
