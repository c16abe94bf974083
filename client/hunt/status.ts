// The player's own part of the round, as signals that change only when their value does.
import type { Status } from "../../modules/hunt/wire";
import type { Slot } from "../../modules/protocol/things";
import { isMinotaur, ROUND } from "../../modules/shared/hunt";
import { slotsOf } from "../../modules/shared/slots";
import { me, select } from "../net/store";
import type { ModeInput } from "../state/state";

const INITIAL: Status = { tick: 0, dx: 0, dy: 0, stride: 0, form: "runner", load: 0, points: [], minotaurs: [] };

const part = <Part>(pick: (status: Status) => Part) => select(({ match }) => pick(match.view?.status ?? INITIAL));

/** The round's last seconds are counted aloud. */
export const LAST_SECONDS = 10;

/** The mode's own state: the tick from which the player has been out of the maze, while they are. */
export function absentSince(since: number | undefined, input: ModeInput): number | undefined {
  if (input.t !== "view") return since;
  return input.status?.absent ? (since ?? input.status.tick) : undefined;
}

/** A player who arrives or reconnects is absent too, but only until the next tick. */
export const asleep = select(
  ({ match: { view, part: since } }) => typeof since === "number" && (view?.status?.tick ?? 0) > since,
);
export const tick = part((it) => it.tick);
export const form = part((it) => it.form);
export const load = part((it) => it.load);
export const started = part((it) => !!(it.heading ?? it.turn));
export const heard = part((it) => it.heard);
export const scent = part((it) => it.scent);
export const rush = part((it) => it.tick >= ROUND.rushTick);
export const secondsToGo = part((it) => Math.ceil(((ROUND.ticks - it.tick) * ROUND.tickMs) / 1000));
export const hunting = () => isMinotaur(form());

// As text, since every view brings a new list.
const pointsText = part((it) => JSON.stringify(it.points));
const minotaursText = part((it) => JSON.stringify(it.minotaurs));
const points = () => JSON.parse(pointsText()) as Status["points"];

export const pointsOf = (slot: Slot) => points()[slot - 1] ?? 0;
export const isHunter = (slot: Slot) => (JSON.parse(minotaursText()) as Slot[]).includes(slot);
/** Equal points share a place. */
export const myPlace = () => 1 + points().filter((count) => count > pointsOf(me())).length;
export const pointsBehind = () => Math.max(...points()) - pointsOf(me());
/** The best first. */
export const slotsByPoints = () => slotsOf(points()).sort((a, b) => pointsOf(b) - pointsOf(a));
/** Whoever has more points than anybody else. */
export const soleLeader = part(({ points }) => {
  const most = Math.max(0, ...points);
  return most && points.indexOf(most) === points.lastIndexOf(most) ? points.indexOf(most) + 1 : undefined;
});
export const leading = () => soleLeader() === me();
