// What can be read in the volcano. Between them, the three tell how a balloon is flown. Reading takes no turn.
import { For, Show } from "solid-js";
import { createLevel } from "../ui/levels";
import { Icon, Sprite } from "../ui/parts";
import { BURNER, HOOK } from "./art/balloon";
import { PAPER } from "./art/icons";
import { ITEM_ART } from "./art/items";
import { act } from "./journal";
import { Key } from "./keys";
import { Sheet } from "./Sheet";
import { text } from "./text";

const CLUES = [
  ["plate", BURNER.shut],
  ["diary", ITEM_ART.newspaper],
  ["wall", HOOK],
] as const;

export function Clues() {
  const [shown, setShown] = createLevel("clues");
  const lookAround = () => {
    act("look");
    setShown(false);
  };
  return (
    <>
      <Key label={text().clues.title} onPress={() => setShown(true)}>
        <Icon of={PAPER} />
      </Key>
      <Show when={shown()}>
        <Sheet
          title={text().clues.title}
          onClose={() => setShown(false)}
          beside={
            <Key class="small" onPress={lookAround}>
              {text().actions.look}
            </Key>
          }
        >
          <ul class="backpack clues small">
            <For each={CLUES}>
              {([clue, art]) => (
                <li>
                  <Sprite art={art} /> {text().clues[clue]}
                </li>
              )}
            </For>
          </ul>
        </Sheet>
      </Show>
    </>
  );
}
