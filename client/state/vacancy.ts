// What pressing Play would get a guest, as far as the page can tell.
import { QUEUE_PLACES } from "../../modules/shared/protocol";
import type { State } from "./state";

/** In the lobby, a bot gives its seat to a newcomer. */
export const seatIsFree = ({ lobby }: State) =>
  !!lobby?.players.some((seat) => !seat || (seat.bot && lobby.phase === "lobby"));

/** Those who would be ahead in the queue. A newcomer may take the place of one who is `gone`. */
export const peopleAhead = ({ party }: State) => party?.queue.filter(({ gone }) => !gone).length ?? 0;

export const hasVacancy = (state: State) => seatIsFree(state) || peopleAhead(state) < QUEUE_PLACES;
