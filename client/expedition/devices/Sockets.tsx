import { For } from "solid-js";
import { Sprite } from "../../ui/parts";
import { FRAGMENT_ART } from "../art/items";
import { scene, verseOn } from "../journal";
import { Key } from "../keys";
import { TRIALS } from "../scene";
import { text } from "../text";
import type { DeviceProps } from "./device";
import { picks } from "./picks";

/** The vault's door: each fragment goes into the next free socket. */
export function Sockets(props: DeviceProps) {
  const door = picks(TRIALS.length, FRAGMENT_ART);
  return (
    <>
      <For each={scene().fragments}>
        {(trial, index) => (
          <Key
            class="verse"
            shortcut={index() + 1}
            off={props.off}
            pressed={door.has(trial)}
            onPress={() => door.toggle(trial)}
          >
            <Sprite art={FRAGMENT_ART[trial]} />
            <span>
              <small>{text().trials[trial]}</small> {verseOn(trial)}
            </span>
          </Key>
        )}
      </For>
      <div class="sockets">
        {TRIALS.map((_, index) => door.socket(index, `${index + 1}`))}
        <Key
          class="urged grow"
          shortcut="Enter"
          off={props.off || !door.full()}
          onPress={() => props.work(door.take())}
        >
          {text().actions.arrange}
        </Key>
      </div>
    </>
  );
}
