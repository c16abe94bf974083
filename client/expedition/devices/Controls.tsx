// A puzzle's controls: the device of its pattern, and a plain button for each other action on offer.
import { createEffect, createMemo, For, on, onCleanup, Show, type Component } from "solid-js";
import type { Action, PanelAction } from "../../../modules/expedition/wire";
import { connection, paused } from "../../net/store";
import { blockPresses } from "../../ui/guard";
import { Pips } from "../gauges";
import { act, offered, scene, setEntered } from "../journal";
import { Key } from "../keys";
import type { RoomLook } from "../room-look";
import { DEVICE_ACTIONS, finished, solved } from "../scene";
import { text } from "../text";
import { ActionName } from "./ActionName";
import { Buckets } from "./Buckets";
import { CipherWheel } from "./CipherWheel";
import type { DeviceProps } from "./device";
import { Keypad } from "./Keypad";
import { Mirrors } from "./Mirrors";
import { Scenery } from "./Scenery";
import { Sequence } from "./Sequence";
import { Sockets } from "./Sockets";
import { Tiles } from "./Tiles";
import { Toolbox } from "./Toolbox";
import { Trays } from "./Trays";
import { Workbench } from "./Workbench";

const DEVICES: Record<PanelAction, Component<DeviceProps>> = {
  examine: Scenery,
  combine: Workbench,
  enter: Keypad,
  press: Sequence,
  decode: CipherWheel,
  turn: Mirrors,
  strike: Toolbox,
  pour: Buckets,
  shift: Trays,
  step: Tiles,
  arrange: Sockets,
};

/** The digits below this one belong to the device, if there is one. */
const FIRST_SPARE_DIGIT = 7;

/** Devices are off while the server cannot take input. */
const unheard = () => !!paused() || connection() !== "online";

function Unsolved(props: { room: RoomLook }) {
  const action = DEVICE_ACTIONS[scene().pattern ?? "lock"];
  const Device = action && DEVICES[action];
  const elsewhere = [action, "look", "hint"];
  // Picking the lock and starting again bypass the device, so their buttons are not highlighted.
  const isAside = (other: Action) => !!Device && (other === "pick" || other === "restart");
  // A busy player is offered nothing, and the buttons should not vanish meanwhile.
  const others = createMemo<Action[]>(
    (before) => (scene().busy ? before : scene().offers.filter((offer) => !elsewhere.includes(offer))),
    [],
  );
  // Buttons shift when one is removed, and a solved room adds one, so block presses for a moment.
  const row = createMemo(() => others().join());
  createEffect(on(row, () => scene().alarm ?? blockPresses(), { defer: true }));
  onCleanup(blockPresses);
  return (
    <>
      {action && Device && (
        <Device room={props.room} off={!offered(action) || unheard()} work={(arg) => act(action, arg)} />
      )}
      <Show when={!Device && scene().total}>
        {(total) => <Pips label={text().panel.progress} value={scene().done ?? 0} total={total()} />}
      </Show>
      <Show when={others().length}>
        <div class="others">
          <For each={others()}>
            {(other, index) => (
              <Key
                class={isAside(other) ? "" : "urged"}
                shortcut={index() + (Device ? FIRST_SPARE_DIGIT : 1)}
                off={!offered(other)}
                onPress={() => act(other)}
              >
                <ActionName action={other} />
              </Key>
            )}
          </For>
        </div>
      </Show>
    </>
  );
}

export function Controls(props: { room: RoomLook }) {
  return (
    <Show when={solved(scene())} fallback={<Unsolved room={props.room} />}>
      <Key class="primary pop" shortcut="Enter" onPress={() => (finished(scene()) ? setEntered(false) : act("go_on"))}>
        {finished(scene()) ? text().panel.onward : text().actions.go_on}
      </Key>
    </Show>
  );
}
