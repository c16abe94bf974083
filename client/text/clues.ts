// A puzzle's clues and answers as they come over the wire, made ready for a sentence in any language.
import { entry } from "./wording";

export const listed = (names: Parameters<typeof entry>[0], keys: Iterable<string>) =>
  [...keys].map((key) => entry(names, key)).join(", ");

export const spaced = (code: string) => [...code].join(" ");

/** Valves are numbered from 0 on the wire and from 1 on the wall. */
export const valves = (order: string) => spaced(order.replace(/\d/g, (digit) => `${Number(digit) + 1}`));

export const mirrorAt = (cell: string) => ({ row: Math.floor(Number(cell) / 5) + 1, column: (Number(cell) % 5) + 1 });

/** What lies on the vault's shelf, in the order of the wire. */
export const SHELF_ITEMS = ["sock", "magnet", "oil", "bulb", "whistle", "newspaper"] as const;

/** Trays are numbered from 0 on the wire and from 1 on the page. */
export const traysOf = (move: string) => ({ from: Math.floor(Number(move) / 3) + 1, to: (Number(move) % 3) + 1 });
