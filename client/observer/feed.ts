import { createSignal } from "solid-js";
import type { MatchUpdate, WholeMap } from "../../modules/protocol/messages";
import type { Slot, ThingKind } from "../../modules/protocol/things";
import type { Mode, Task } from "../mode";
import { Commentator, type Remark } from "./commentator";
import { Grid } from "./grid";
import { WatchedMatch } from "./watched-match";

/** What an observer was told, and when, in milliseconds of play. */
export interface Moment {
  time: number;
  update: MatchUpdate;
}

/** A match with its commentary, as signals. A live match and a replay fill it in the same way. */
export interface Feed {
  readonly map: WholeMap;
  readonly mode: Mode;
  readonly grid: Grid;
  /** The kind of thing that marks a player's task on the map, if the mode has tasks. */
  readonly taskKind?: ThingKind;
  /** The same object changes in place, so read what is needed from it each time. */
  match(): WatchedMatch;
  /** A player's task, until they have finished it. */
  task(slot: Slot): Task | undefined;
  remarks(): readonly Remark[];
  /** Applies an update, or a fresh map of the same match. The signals do not update until `publish`. */
  take(update: MatchUpdate | WholeMap, time: number): void;
  rewind(): void;
  /** Starts over from an earlier map of the same maze, and publishes all these moments. */
  load(first: WholeMap, moments: readonly Moment[]): void;
  publish(): void;
}

export function createFeed(map: WholeMap, mode: Mode): Feed {
  const grid = new Grid(map);
  const [track, publish] = createSignal(undefined, { equals: false });
  const taskKind = mode.standing?.(undefined).task?.kind;
  const begin = (first = map) => {
    const match = new WatchedMatch(first, grid, taskKind);
    return { match, commentator: new Commentator(match, mode) };
  };
  let now = begin();
  const current = () => {
    track();
    return now;
  };
  return {
    map,
    mode,
    grid,
    taskKind,
    match: () => current().match,
    task(slot) {
      const { match } = current();
      return match.race.taskSite(slot) && mode.standing?.(match.player(slot).scene).task;
    },
    remarks: () => current().commentator.remarks,
    take(update, time) {
      if (update.t === "map") return now.match.catchUp(update);
      now.match.apply(update, time);
      now.commentator.hear(update);
    },
    rewind() {
      now = begin();
    },
    load(first, moments) {
      now = begin(first);
      for (const { update, time } of moments) this.take(update, time);
      publish();
    },
    publish,
  };
}
