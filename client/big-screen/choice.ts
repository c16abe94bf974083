// Whether the big screen hides a live map, and so which view it has. These functions are pure.
import { resultOf, type State } from "../state/state";

/**
 * What the screen remembers. Hiding lasts until somebody ends it. Showing lasts for one run of the server, so that it
 * does not spoil another day's party.
 */
export type Choice = string | undefined;

export const HIDE = "hide";
export const showFor = ({ session }: State) => `show ${session.run}`;
/** In a drop-in mode the whole room plays, so showing the map lasts for one match, and is never stored. */
export const showOnce = (state: State) => `${showFor(state)} ${state.lobby?.match}`;

/** With more guests than seats, the players can probably see the screen. */
const isParty = ({ party }: State) => !!party && (party.queue.length > 0 || party.table.length > 2);

/** The choice to remember in this state of the room. A party hides the map, unless somebody has chosen to show it. */
export const settle = (choice: Choice, state: State): Choice =>
  choice !== showFor(state) && isParty(state) ? HIDE : choice;

/** The map may arrive before the news of the queue, and is hidden meanwhile. */
export const hidesMap = (choice: Choice, state: State) =>
  state.lobby?.dropIn
    ? choice !== showOnce(state)
    : choice !== showFor(state) && (!state.party || settle(choice, state) === HIDE);

/** Only `map` draws everything. It is that of a match that is over, or else the map is not hidden. */
export function viewOf(choice: Choice, state: State): "lobby" | "countdown" | "digest" | "map" {
  const phase = state.lobby?.phase ?? "lobby";
  if (phase === "running" || phase === "paused") return hidesMap(choice, state) ? "digest" : "map";
  if (phase === "countdown") return phase;
  return phase === "result" || resultOf(state) ? "map" : "lobby";
}
