// The "No spoilers" button. Hiding the map takes one press. Showing it takes a question, whose first answer is no, so
// no number of presses of a remote's OK can do it without an arrow.
import { createEffect, createMemo, createSignal, on, Show } from "solid-js";
import { lobby, phase, select } from "../net/store";
import type { State } from "../state/state";
import { readStored, writeStored } from "../storage";
import { text } from "../text/big-screen";
import { createLevel } from "../ui/levels";
import { Button, Confirm } from "../ui/parts";
import { HIDE, hidesMap, settle, showFor, showOnce, viewOf, type Choice } from "./choice";

const CLOSED_EYE = ". . #.......# .##...##. ...### .#.....# #...#...# ....#";

const [choice, setChoice] = createSignal<Choice>(readStored("spoilers"));
const [dropInChoice, setDropInChoice] = createSignal<Choice>();
const choiceIn = (state: State) => (state.lobby?.dropIn ? dropInChoice() : choice());
const settled = select((state) => settle(choice(), state));
const hidden = select((state) => hidesMap(choiceIn(state), state));
const show = select((state) => (state.lobby?.dropIn ? showOnce(state) : showFor(state)));

export const shownView = select((state) => viewOf(choiceIn(state), state));

const remember = (next: string) => writeStored("spoilers", setChoice(next));
const choose = (next: string) => (lobby()?.dropIn ? setDropInChoice(next) : remember(next));

/** Keeps the choice up to date while the calling component lives, and gives it the button and the question to draw. */
export function createSpoilers() {
  const [asking, setAsking] = createLevel("show the map");
  createEffect(on(settled, (next) => next && remember(next)));
  // Nobody may be there to answer, and the question would cover the next screen.
  createEffect(on(createMemo(phase), (_, before) => before && setAsking(false)));

  function confirm(): void {
    setAsking(false);
    choose(show());
  }

  return {
    /** Over a live map it has a remote's focus, so that hiding is one press away. */
    button: (spelled: boolean) => (
      <Show when={!lobby()?.dropIn || phase() === "running"}>
        <Button
          class={hidden() || phase() === "lobby" || phase() === "result" ? "spoilers" : "spoilers first"}
          icon={CLOSED_EYE}
          label={spelled ? undefined : text().noSpoilers.button}
          pressed={hidden()}
          onClick={() => (hidden() ? setAsking(true) : choose(HIDE))}
        >
          {spelled && text().noSpoilers.button}
        </Button>
      </Show>
    ),
    question: () => (
      <Show when={asking()}>
        <Confirm
          words={{ ...text().showMap, ...(lobby()?.dropIn && text().showMapOnce) }}
          onNo={() => setAsking(false)}
          onYes={confirm}
        />
      </Show>
    ),
  };
}
