import type { MatchUpdate, WholeMap } from "../../modules/protocol/messages";
import type { Slot, ThingKind } from "../../modules/protocol/things";
import type { Mode, Task } from "../mode";
import { Commentator, type Remark } from "./commentator";
import { Grid } from "./grid";
import { createIntake, type Intake } from "./intake";
import { WatchedMatch } from "./watched-match";

export type { Moment } from "./intake";

/** A race with its commentary, as signals. */
export interface Feed extends Intake {
  readonly mode: Mode;
  readonly grid: Grid;
  /** The kind of thing that marks a player's task on the map, if the mode has tasks. */
  readonly taskKind?: ThingKind;
  /** The same object changes in place, so read what is needed from it each time. */
  match(): WatchedMatch;
  /** A player's task, until they have finished it. */
  task(slot: Slot): Task | undefined;
  remarks(): readonly Remark[];
}

export function createFeed(map: WholeMap, mode: Mode): Feed {
  const grid = new Grid(map);
  const taskKind = mode.standing?.(undefined).task?.kind;
  const { current, ...intake } = createIntake(map, (first) => {
    const match = new WatchedMatch(first, grid, taskKind);
    const commentator = new Commentator(match, mode);
    function take(update: MatchUpdate | WholeMap, time: number): void {
      if (update.t === "map") return match.catchUp(update);
      match.apply(update, time);
      commentator.hear(update);
    }
    return { match, commentator, take };
  });
  return {
    ...intake,
    mode,
    grid,
    taskKind,
    match: () => current().match,
    task(slot) {
      const { match } = current();
      return match.race.taskSite(slot) && mode.standing?.(match.player(slot).scene).task;
    },
    remarks: () => current().commentator.remarks,
  };
}
