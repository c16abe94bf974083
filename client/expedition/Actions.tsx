// The buttons beside the pad, and the sheets that they open.
import { createEffect, createMemo, For, on, Show } from "solid-js";
import type { Action } from "../../modules/expedition/wire";
import { view } from "../net/store";
import { capital } from "../text/format";
import { ICONS } from "../ui/icons";
import { createLevel } from "../ui/levels";
import { Icon, Sprite } from "../ui/parts";
import { BACKPACK, MORE } from "./art/icons";
import { FRAGMENT_ART, ITEM_ART } from "./art/items";
import { act, offered, scene, setEntered, verseOn } from "./journal";
import { Key } from "./keys";
import { hasPanel, opensOnArrival } from "./scene";
import { Sheet } from "./Sheet";
import { text } from "./text";
import { WHISTLE } from "./tunes";

/** The first of these actions that is on offer gets the big button. */
const MAIN: Action[] = ["mount", "whistle", "guide"];

const atSea = () => scene().at === "sea" || scene().at === "island";
const digit = (index: number) => (index < 9 ? index + 1 : undefined);

function Backpack(props: { onClose: () => void }) {
  return (
    <Sheet title={text().backpack.title} onClose={props.onClose}>
      <ul class="backpack small">
        <For each={scene().items}>
          {(item) => (
            <li>
              <Sprite art={ITEM_ART[item]} /> {capital(text().items[item])}
            </li>
          )}
        </For>
        <For each={scene().fragments}>
          {(trial) => (
            <li class="verse">
              <Sprite art={FRAGMENT_ART[trial]} /> {text().backpack.verse(verseOn(trial) ?? "")}
            </li>
          )}
        </For>
      </ul>
    </Sheet>
  );
}

/** The sea's other actions. An offering asks next what to offer. */
function SeaActions(props: { onClose: () => void }) {
  const [giving, setGiving] = createLevel<Action>("gift");
  const finish = (action: Action, gift?: string) => {
    act(action, gift);
    props.onClose();
  };
  return (
    <Sheet title={giving() ? text().buttons.whatToOffer : text().buttons.whatToDo} onClose={props.onClose}>
      <div class="action-sheet">
        <Show
          when={giving()}
          keyed
          fallback={
            <For each={scene().offers.filter((action) => action !== "look" && !MAIN.includes(action))}>
              {(action, index) => (
                <Key
                  shortcut={digit(index())}
                  onPress={() => (action.startsWith("offer_") ? setGiving(action) : finish(action))}
                >
                  {text().actions[action]}
                </Key>
              )}
            </For>
          }
        >
          {(action) => (
            <For each={scene().items}>
              {(item, index) => (
                <Key class="stack" shortcut={digit(index())} onPress={() => finish(action, item)}>
                  <Sprite art={ITEM_ART[item]} /> {capital(text().items[item])}
                </Key>
              )}
            </For>
          )}
        </Show>
      </div>
    </Sheet>
  );
}

export function Actions() {
  const [sheet, setSheet] = createLevel("sheet");
  const close = () => setSheet(false);
  // Close the sheet when the situation changes, so that it does not hide a shark.
  const situation = createMemo(() => `${scene().at} ${scene().shark} ${scene().busy}`);
  createEffect(on(situation, close, { defer: true }));

  // A whistle that is missing, or out of place, can still be tried: the answer says why it does not work.
  const mayWhistle = () => atSea() && !scene().busy && scene().dolphin !== "ridden";
  const main = () => MAIN.find(offered) ?? (mayWhistle() ? "whistle" : undefined);
  const mainName = () => {
    if (hasPanel(scene())) return text().buttons.enter;
    return scene().dolphin === "ridden"
      ? text().buttons.riding
      : text().actions[main() ?? (atSea() ? "whistle" : "guide")];
  };
  const callable = () => offered("mount") || (offered("whistle") && scene().dolphin !== "resting");
  const urgent = () => (hasPanel(scene()) ? opensOnArrival(scene()) : callable());
  const doMain = () => {
    const action = main();
    if (hasPanel(scene())) setEntered(true);
    else if (action) act(action);
  };
  return (
    <div class="action-keys" classList={{ tight: !!view()?.carrying }}>
      <Key
        class={`main ${urgent() ? "urged" : ""}`}
        shortcut={1}
        off={!hasPanel(scene()) && !main()}
        tune={offered("whistle") ? WHISTLE : undefined}
        onPress={doMain}
      >
        {mainName()}
      </Key>
      <Key shortcut={2} label={text().actions.look} onPress={() => act("look")}>
        <Icon of={ICONS.eye} /> <span>{text().actions.look}</span>
      </Key>
      <Key
        shortcut={3}
        label={atSea() ? text().buttons.more : text().backpack.title}
        off={!!scene().busy}
        onPress={() => setSheet(true)}
      >
        <Icon of={atSea() ? MORE : BACKPACK} /> <span>{atSea() ? text().buttons.more : text().backpack.title}</span>
      </Key>
      <Show when={sheet()}>{atSea() ? <SeaActions onClose={close} /> : <Backpack onClose={close} />}</Show>
    </div>
  );
}
