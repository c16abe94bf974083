import type { Cell, Slot, Thing, ThingKind } from "../protocol/things";
import { frozen } from "../shared/frozen";
import type { Scene } from "./wire";

/** A place that the guide can point at. */
export interface Goal extends Cell {
  kind: NonNullable<Scene["goal"]>;
  variant?: number;
}

/** Where each kind's variant 0 is kept. Fuel has no variant 0, so it shares that place with the matches. */
const PLACES = frozen({
  landing: 0,
  chest: 1,
  whistle: 2,
  volcano: 3,
  matches: 4,
  fuel: 4,
  room: 7,
  cache: 10,
  rope: 16,
} as const);
const SITE_COUNT = 17;

type Fixed = keyof typeof PLACES;

export function isSite(kind: ThingKind): kind is Fixed {
  return kind in PLACES;
}

/** Where the generator put one player's sites, in two bytes each. */
export class Sites {
  readonly #cells = new Uint8Array(SITE_COUNT * 2);

  constructor(fixtures: readonly Thing[], slot: Slot) {
    for (const { kind, owner, variant = 0, x, y } of fixtures) {
      if (owner !== slot || !isSite(kind)) continue;
      const index = (PLACES[kind] + variant) * 2;
      this.#cells[index] = x;
      this.#cells[index + 1] = y;
    }
  }

  find(kind: Fixed, variant = 0): Goal {
    const index = (PLACES[kind] + variant) * 2;
    return { kind, variant, x: this.#cells[index] ?? 0, y: this.#cells[index + 1] ?? 0 };
  }
}

export function distance(a: Cell, b: Cell): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/** Of places that are equally near, the first. */
export function nearest<Place extends Cell>(from: Cell, places: readonly Place[]): Place | undefined {
  let best = places[0];
  for (let index = 1, place; best && (place = places[index]); index++) {
    if (distance(from, place) < distance(from, best)) best = place;
  }
  return best;
}
