import type { Lobby } from "../../modules/protocol/messages";
import { text } from "../text/game";

/** Why the last start led to no match, if it did not. */
export function startFailureOf({ failure, calledOff }: Lobby) {
  if (failure) return text().errors.generation_failed;
  return calledOff && text().lobby.calledOff[calledOff.reason](<bdi>{calledOff.name}</bdi>);
}
