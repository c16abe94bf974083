// Ways of playing Hunt that must not pay. Each is an ordinary bot that is shown an altered view, so that it wants
// something else with the same skill. A strategy knows no more than the true view tells it.
import type { View } from "../../../modules/protocol/messages";
import type { Cell, SeenThing, Slot } from "../../../modules/protocol/things";
import type { Status } from "../../../modules/hunt/wire";
import { bearing } from "../../../modules/shared/geometry";
import { isMinotaur, ROUND } from "../../../modules/shared/hunt";

export type HuntView = View & { status: Status };
export type Strategy = (view: HuntView) => HuntView;

/** A guard leaves his door for a runner who is this near (|dx| + |dy|). */
const POUNCE_CELLS = 3;

/** As a Minotaur would see it whose only prey is `target`, or who follows `scent` while that is out of sight. */
function chasing(view: HuntView, target: SeenThing | undefined, scent: Status["scent"]): HuntView {
  const things = target ? [{ ...target, form: "runner" as const }] : [];
  return { ...view, things, status: { ...view.status, form: "minotaur", scent } };
}

/** Keeps away from Minotaurs, and looks for no keys. It delivers those that it happens to run over. */
export const hider: Strategy = (view) => ({ ...view, things: view.things.filter(({ kind }) => kind !== "key") });

/** Runs into a Minotaur whenever its hands are empty, to live on what it takes from others. */
export const volunteer: Strategy = (view) => {
  const { form, load, heard } = view.status;
  if (isMinotaur(form) || load > 0 || !heard) return view;
  return chasing(
    view,
    view.things.find((thing) => isMinotaur(thing.form)),
    heard,
  );
};

/** As a Minotaur, it goes to the last door that it saw and stays by it. */
export function guard(): Strategy {
  let door: Cell | undefined;
  return (view) => {
    const { status, things } = view;
    const seen = things.find(({ kind }) => kind === "door");
    if (seen) door = { x: status.dx + seen.dx, y: status.dy + seen.dy };
    const pounces = things.some(({ form, dx, dy }) => form === "runner" && Math.abs(dx) + Math.abs(dy) <= POUNCE_CELLS);
    if (!door || !isMinotaur(status.form) || pounces) return view;
    const guide = bearing({ x: status.dx, y: status.dy }, door);
    return { ...view, things: seen ? [seen] : [], guide, status: { ...status, form: "runner", load: ROUND.fullLoad } };
  };
}

/** While exactly one of the two friends is a Minotaur, each runs to the other. */
export function friendOf(friend: Slot): Strategy {
  return (view) => {
    const { form, minotaurs, heard, scent } = view.status;
    if (isMinotaur(form) === minotaurs.includes(friend)) return view;
    const seen = view.things.find(({ owner }) => owner === friend);
    return seen || heard ? chasing(view, seen, heard ?? scent) : view;
  };
}
