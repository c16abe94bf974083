import type { Slot } from "../../modules/protocol/things";
import { heroArt } from "../art/heroes";
import { lobby, seatOf } from "../net/store";
import { nameOf } from "../text";
import { Sprite } from "../ui/parts";

export const scoreText = () => lobby()?.score.join(" : ");

function Side(props: { slot: Slot }) {
  return (
    <div class={`row grow p${props.slot}`}>
      <Sprite art={heroArt(props.slot)} owner={props.slot} />
      <span class="name own small">{nameOf(seatOf(props.slot))}</span>
    </div>
  );
}

/** Both players and the running score, in one line. */
export function Versus() {
  return (
    <div class="row grow versus">
      <Side slot={1} />
      <span class="score">{scoreText()}</span>
      <Side slot={2} />
    </div>
  );
}
