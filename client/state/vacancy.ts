// What pressing Play would get a guest, as far as the page can tell.
import type { Lobby } from "../../modules/protocol/messages";
import { PEOPLE, QUEUE_PLACES } from "../../modules/shared/protocol";
import type { State } from "./state";

export const peopleSeated = (lobby?: Lobby) => lobby?.players.filter((seat) => seat && !seat.bot).length ?? 0;

/** How many bots a drop-in mode's next round would have. */
export const botsToAdd = (lobby: Lobby) => Math.max(0, (lobby.fill?.players ?? 0) - peopleSeated(lobby));

/** In the lobby, a bot gives its seat to a newcomer. */
export const seatIsFree = ({ lobby }: State) =>
  !!lobby?.players.some((seat) => !seat || (seat.bot && lobby.phase === "lobby"));

/** Those who would be ahead in the queue. A newcomer may take the place of one who is `gone`. */
export const peopleAhead = ({ party }: State) => party?.queue.filter(({ gone }) => !gone).length ?? 0;

/** A drop-in mode has a seat for everybody whom the room holds. */
export const hasVacancy = (state: State) =>
  state.lobby?.dropIn
    ? peopleSeated(state.lobby) + peopleAhead(state) < PEOPLE
    : seatIsFree(state) || peopleAhead(state) < QUEUE_PLACES;
