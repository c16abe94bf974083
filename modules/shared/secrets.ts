// What the whole room may know of the keys. The players can see the big screen and the waiting phones, so both show no more.
import type { Slot } from "../protocol/things";

/** Part of an observer's `map` unless it is empty, and of a `patch` when it changes. */
export interface KnownThefts {
  /** The players who have seen that their key was stolen, and have not had it in hand since. */
  robbed?: readonly Slot[];
}

/**
 * For each player, the owner of the key that they are known to have: their own while they hold it, or else that of a
 * rival who is `robbed`. What a thief has done with the key since is a secret. Only a race for two has anybody
 * `robbed`, so the thief is the other player.
 */
export function knownKeys(players: readonly { carrying: Slot | null }[], robbed: readonly Slot[]): (Slot | null)[] {
  return players.map(({ carrying }, index) =>
    carrying === index + 1 ? carrying : (robbed.find((victim) => victim !== index + 1) ?? null),
  );
}
