import { For } from "solid-js";
import { Sprite } from "../../ui/parts";
import { ITEM_ART } from "../art/items";
import { scene } from "../journal";
import { Key } from "../keys";
import { text } from "../text";
import type { DeviceProps } from "./device";
import { picks } from "./picks";

/** A fuller backpack wraps onto a second row, whose things are reached by the arrows. */
const DIGITS = 6;

/** Two things from the backpack are laid side by side and joined. */
export function Workbench(props: DeviceProps) {
  const bench = picks(2, ITEM_ART);
  return (
    <>
      <div class="scenery belongings">
        <For each={scene().items}>
          {(item, index) => (
            <Key
              class="stack"
              shortcut={index() < DIGITS ? index() + 1 : undefined}
              off={props.off}
              pressed={bench.has(item)}
              onPress={() => bench.toggle(item)}
            >
              <Sprite art={ITEM_ART[item]} />
              {text().items[item]}
            </Key>
          )}
        </For>
      </div>
      <div class="sockets">
        {bench.socket(0, "?")} + {bench.socket(1, "?")}
        <Key
          class="urged grow"
          shortcut="Enter"
          off={props.off || !bench.full()}
          onPress={() => props.work(bench.take())}
        >
          {text().actions.combine}
        </Key>
      </div>
    </>
  );
}
