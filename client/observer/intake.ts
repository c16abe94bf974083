import { createSignal } from "solid-js";
import type { MatchUpdate, WholeMap } from "../../modules/protocol/messages";

/** What an observer was told, and when, in milliseconds of play. */
export interface Moment {
  time: number;
  update: MatchUpdate;
}

/** Where a match's updates go. A live match and a replay fill it in the same way. */
export interface Intake {
  readonly map: WholeMap;
  /** Applies an update, or a fresh map of the same match. No signal updates until `publish`. */
  take(update: MatchUpdate | WholeMap, time: number): void;
  rewind(): void;
  /** Starts over from an earlier map of the same maze, and publishes all these moments. */
  load(first: WholeMap, moments: readonly Moment[]): void;
  publish(): void;
}

/** Fills what `begin` makes of a first map. `current` is a signal of it: the same object, which changes in place. */
export function createIntake<Known extends Pick<Intake, "take">>(
  map: WholeMap,
  begin: (first: WholeMap) => Known,
): Intake & { current(): Known } {
  const [track, publish] = createSignal(undefined, { equals: false });
  let known = begin(map);
  return {
    map,
    current() {
      track();
      return known;
    },
    take: (update, time) => known.take(update, time),
    rewind() {
      known = begin(map);
    },
    load(first, moments) {
      known = begin(first);
      for (const { update, time } of moments) known.take(update, time);
      publish();
    },
    publish,
  };
}
