// Which hero each slot has in the match on show. Art, colours and classes that take a slot all ask here.
import { createSignal, onCleanup, untrack } from "solid-js";
import type { Hero, Slot } from "../../modules/protocol/things";
import { HEROES } from "../../modules/shared/protocol";

/** By slot. */
export type Cast = readonly ({ hero?: Hero } | null | undefined)[];

const [source, setSource] = createSignal<() => Cast>(() => []);

/** Puts these players on show for as long as the calling component lives. Call it before anything draws them. */
export function showCast(players: () => Cast): void {
  const before = untrack(source);
  setSource(() => players);
  onCleanup(() => setSource(() => before));
}

/** An empty seat, and a player of a match that was stored without heroes, have the hero of their slot's number. */
export const heroIn = (cast: Cast, slot: Slot): Hero => cast[slot - 1]?.hero ?? 1 + ((slot - 1) % HEROES);

export const heroOf = (slot: Slot): Hero => heroIn(source()(), slot);

/** Whether the match on show has room for more than two. */
export const isCrowd = () => source()().length > 2;
