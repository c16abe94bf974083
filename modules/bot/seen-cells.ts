import type { View } from "../protocol/messages";

/**
 * A bot is never told where it is, so it counts its steps from where it started. A `Spot` is `y * 256 + x` in those
 * coordinates, and `ORIGIN` leaves room for the largest map on every side.
 */
export type Spot = number;
export const ROW = 256;
export const ORIGIN: Spot = 128 * ROW + 128;

/** |dx| + |dy|. */
export function gapBetween(one: Spot, other: Spot): number {
  return Math.abs((one & 0xff) - (other & 0xff)) + Math.abs((one >> 8) - (other >> 8));
}

/** Cells are stored in a 32 × 32 grid that wraps round, so a cell's note replaces that of one 32 cells away. */
export const PLACES = 1024;

export function placeOf(spot: Spot): number {
  return (spot & 0x1f) | ((spot >> 3) & 0x3e0);
}

/** A note is a cell's walls, this bit if it lies outside the region of the bot's key, and three bits of its spot. */
export const FOREIGN = 0x10;
const SPOT_BITS = 0xe0;
export const FORGOTTEN = -1;

/** The cells that a bot has seen in its last so many moves. */
export class SeenCells {
  /** Counts moves. It begins at `span`, so that a blank note is already too old. */
  now: number;
  readonly span: number;
  // Over shared buffers, which XS takes from the system heap and not from its own.
  readonly #notes = new Uint8Array(new SharedArrayBuffer(PLACES));
  readonly #seenAt = new Uint16Array(new SharedArrayBuffer(2 * PLACES));

  constructor(span: number) {
    this.span = this.now = span;
  }

  /** The note on a cell, or `FORGOTTEN`. */
  recall(spot: Spot, place = placeOf(spot)): number {
    const note = this.#notes[place] ?? 0;
    const age = (this.now - (this.#seenAt[place] ?? 0)) & 0xffff;
    return age < this.span && (note & SPOT_BITS) === ((spot & 0x60) | ((spot >> 6) & 0x80)) ? note : FORGOTTEN;
  }

  /** Takes in one row, counted from the north, of the view from `centre`. */
  noteRow({ radius, walls, ground, region }: View, centre: Spot, row: number): void {
    const notes = this.#notes;
    const seenAt = this.#seenAt;
    const now = this.now;
    const side = 2 * radius + 1;
    const mixed = region !== undefined && ground.length > 1;
    let foreign = region !== undefined && ground !== region;
    let spot = centre + (row - radius) * ROW - radius;
    // `placeOf` and `parseInt` are spelled out, because a call costs XS more than the rest of this loop.
    for (let index = row * side, end = index + side; index < end; index++, spot++) {
      const digit = walls.charCodeAt(index);
      if (digit < 0x30) continue;
      if (mixed) foreign = ground[index] !== region;
      const place = (spot & 0x1f) | ((spot >> 3) & 0x3e0);
      const sides = digit < 0x61 ? digit - 0x30 : digit - 0x57;
      notes[place] = sides | (foreign ? FOREIGN : 0) | (spot & 0x60) | ((spot >> 6) & 0x80);
      seenAt[place] = now;
    }
  }

  forget(): void {
    this.#seenAt.fill(this.now - this.span);
  }
}
