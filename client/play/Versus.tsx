import { For } from "solid-js";
import type { Lobby } from "../../modules/protocol/messages";
import type { Slot } from "../../modules/protocol/things";
import { slotsOf } from "../../modules/shared/slots";
import { heroArt } from "../art/heroes";
import { slotClass } from "../art/sprite";
import { lobby } from "../net/store";
import type { ShownResult } from "../state/state";
import { nameOf } from "../text/game";
import { Sprite } from "../ui/parts";

export const scoreText = (result?: ShownResult) => (result ?? lobby())?.score.join(" : ");

function Side(props: { slot: Slot; players?: ShownResult["players"] | Lobby["players"] }) {
  return (
    <div class={`row grow ${slotClass(props.slot)}`}>
      <Sprite art={heroArt(props.slot)} owner={props.slot} />
      <span class="name own small">{nameOf(props.players?.[props.slot - 1])}</span>
    </div>
  );
}

/** The players and the running score, in one line. A result has its own, whoever has the seats now. */
export function Versus(props: { result?: ShownResult }) {
  const players = () => (props.result ?? lobby())?.players;
  return (
    <div class="row grow versus">
      <Side players={players()} slot={1} />
      <span class="score">{scoreText(props.result)}</span>
      <For each={slotsOf(players() ?? []).slice(1)}>{(slot) => <Side players={players()} slot={slot} />}</For>
    </div>
  );
}
