import { For, Show } from "solid-js";
import { ICONS } from "../../ui/icons";
import { Icon, Sprite } from "../../ui/parts";
import { awaitedPresses, deviceSignal, scene } from "../journal";
import { Key } from "../keys";
import type { DeviceProps } from "./device";

/** Things in a row, of which one hides something. Those already searched are marked. */
export function Scenery(props: DeviceProps) {
  const [searched, setSearched] = deviceSignal("searched", []);
  const found = (index: number) => scene().marks?.includes("cracked") && searched().at(-1) === index;
  const awaited = awaitedPresses();
  const search = (index: number) => {
    // The server would refuse a second search during the first, and it must not be crossed out.
    if (awaited.length > 0) return;
    awaited.push(index);
    setSearched([...searched(), index]);
    props.work(index);
  };
  return (
    <div class="scenery">
      <For each={props.room.props}>
        {({ name, art }, index) => (
          <Key class="stack" shortcut={index() + 1} off={props.off} onPress={() => search(index())}>
            <Sprite art={art} />
            {name()}
            <Show when={searched().includes(index())}>
              <span class={`stamp ${found(index()) ? "good" : "bad"}`}>
                <Icon of={found(index()) ? ICONS.check : ICONS.cross} />
              </span>
            </Show>
          </Key>
        )}
      </For>
    </div>
  );
}
