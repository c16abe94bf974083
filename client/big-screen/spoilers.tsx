// Whether the big screen hides the map from the players.
import { createSignal } from "solid-js";
import { party } from "../net/store";
import { readStored, writeStored } from "../storage";
import { text } from "../text/big-screen";
import { Button } from "../ui/parts";

const CLOSED_EYE = ". . #.......# .##...##. ...### .#.....# #...#...# ....#";

const [chosen, setChosen] = createSignal(readStored("spoilers"));

/** With more guests than seats, the players can probably see the television, so the map is hidden by default. */
const isParty = () => !!party()?.queue.length || (party()?.table.length ?? 0) > 2;

export const hidesMap = () => (chosen() ? chosen() === "hide" : isParty());

/** `first` gives it a remote's focus, so that the other view is one press away. */
export function SpoilersButton(props: { spelled: boolean; first: boolean }) {
  return (
    <Button
      class={props.first ? "spoilers first" : "spoilers"}
      icon={CLOSED_EYE}
      label={props.spelled ? undefined : text().noSpoilers.button}
      pressed={hidesMap()}
      onClick={() => writeStored("spoilers", setChosen(hidesMap() ? "show" : "hide"))}
    >
      {props.spelled && text().noSpoilers.button}
    </Button>
  );
}
