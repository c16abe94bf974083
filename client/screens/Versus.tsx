import type { Slot } from "../../modules/protocol/things";
import { heroArt } from "../art/heroes";
import { lobby } from "../net/store";
import type { ShownResult } from "../state/state";
import { nameOf } from "../text/game";
import { Sprite } from "../ui/parts";

export const scoreText = () => lobby()?.score.join(" : ");

function Side(props: { slot: Slot; players: ShownResult["players"] }) {
  return (
    <div class={`row grow p${props.slot}`}>
      <Sprite art={heroArt(props.slot)} owner={props.slot} />
      <span class="name own small">{nameOf(props.players?.[props.slot - 1])}</span>
    </div>
  );
}

/** Both players and the running score, in one line. A missed match has its own players, and no score. */
export function Versus(props: { missed?: ShownResult }) {
  const players = () => (props.missed ?? lobby())?.players;
  return (
    <div class="row grow versus">
      <Side players={players()} slot={1} />
      <span class="score">{props.missed ? "" : scoreText()}</span>
      <Side players={players()} slot={2} />
    </div>
  );
}
