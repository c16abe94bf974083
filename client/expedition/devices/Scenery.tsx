import { For, Show } from "solid-js";
import { ICONS } from "../../ui/icons";
import { Icon, Sprite } from "../../ui/parts";
import { WARM } from "../art/icons";
import { scene } from "../journal";
import { Key } from "../keys";
import type { DeviceProps } from "./device";

/** For each sign of the scene's `tried`. */
const STAMPS: Partial<Record<string, { icon: string; tone: string }>> = {
  x: { icon: ICONS.cross, tone: "bad" },
  "~": { icon: WARM, tone: "hint" },
  "*": { icon: ICONS.check, tone: "good" },
};

/**
 * Things of which one hides something. The clues speak of left and right, so they stay in one row on any screen, and
 * their names stand above and below it by turns.
 */
export function Scenery(props: DeviceProps) {
  return (
    <div class="scenery row-of-things">
      <For each={props.room.props}>
        {({ name, art }, index) => (
          <div>
            <Key label={name()} shortcut={index() + 1} off={props.off} onPress={() => props.work(index())}>
              <Sprite art={art} />
              <Show when={STAMPS[scene().tried?.[index()] ?? "."]}>
                {(stamp) => (
                  <span class={`stamp ${stamp().tone}`}>
                    <Icon of={stamp().icon} />
                  </span>
                )}
              </Show>
            </Key>
            <span aria-hidden="true">{name()}</span>
          </div>
        )}
      </For>
    </div>
  );
}
