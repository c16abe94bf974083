import { createSignal } from "solid-js";
import type { Happening, WholeMap } from "../../modules/protocol/messages";
import { lookOf } from "../art/grounds";
import type { Moment } from "../history/decode";
import { pluginOf } from "../mode";
import { Commentator, type Remark } from "./commentator";
import { Grid } from "./grid";
import { Race } from "./race";

/** A race with its commentary, as signals. A live match and a replay fill it in the same way. */
export interface Feed {
  readonly map: WholeMap;
  readonly grid: Grid;
  /** The same object changes in place, so read what is needed from it each time. */
  race(): Race;
  remarks(): readonly Remark[];
  /** Takes a happening in; nobody is told until `publish`. */
  take(happening: Happening, time: number): void;
  rewind(): void;
  /** Starts over from an earlier map of the same maze, and publishes all these moments. */
  load(first: WholeMap, moments: readonly Moment[]): void;
  publish(): void;
}

export function createFeed(map: WholeMap): Feed {
  const grid = new Grid(map);
  const [track, publish] = createSignal(undefined, { equals: false });
  const begin = (first = map) => {
    const race = new Race(first, grid);
    const commentator = new Commentator(race, {
      narrate: (event) => pluginOf(map.mode)?.narrate(event),
      placeName: (ground) => lookOf(ground).name,
    });
    return { race, commentator };
  };
  let now = begin();
  const current = () => {
    track();
    return now;
  };
  return {
    map,
    grid,
    race: () => current().race,
    remarks: () => current().commentator.remarks,
    take(happening, time) {
      now.race.apply(happening, time);
      now.commentator.hear(happening);
    },
    rewind() {
      now = begin();
    },
    load(first, moments) {
      now = begin(first);
      for (const { happening, time } of moments) this.take(happening, time);
      publish();
    },
    publish,
  };
}
