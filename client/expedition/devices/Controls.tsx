// A puzzle's controls: the device of its pattern, and a plain button for each other action on offer.
import { createEffect, createMemo, For, on, onCleanup, Show, type Component } from "solid-js";
import type { Action, PanelAction, Pattern } from "../../../modules/expedition/wire";
import { connection, paused } from "../../net/store";
import { settle } from "../../ui/guard";
import { Pips } from "../gauges";
import { act, offered, scene, setEntered } from "../journal";
import { Key } from "../keys";
import type { RoomLook } from "../rooms";
import { solved } from "../scene";
import { text } from "../text";
import { CipherWheel } from "./CipherWheel";
import { Keypad } from "./Keypad";
import { Mirrors } from "./Mirrors";
import { Scenery } from "./Scenery";
import { Sequence } from "./Sequence";
import { Sockets } from "./Sockets";
import { Toolbox } from "./Toolbox";
import { Workbench } from "./Workbench";

export interface DeviceProps {
  room: RoomLook;
  /** The device is jammed or has no power, the player is busy, or play has stopped. */
  off: boolean;
  work: (arg: string | number) => void;
}

/** A lock and a branch are played with plain buttons alone. */
const DEVICES: Record<Pattern, readonly [PanelAction, Component<DeviceProps>] | undefined> = {
  examine: ["examine", Scenery],
  lock: undefined,
  combine: ["combine", Workbench],
  password: ["enter", Keypad],
  sequence: ["press", Sequence],
  branch: undefined,
  timed: ["press", Sequence],
  cipher: ["decode", CipherWheel],
  mirrors: ["turn", Mirrors],
  resources: ["strike", Toolbox],
  meta: ["arrange", Sockets],
};

/** The digits below this one belong to the device, if there is one. */
const FIRST_SPARE_DIGIT = 7;

/** A device must not show as done what the server will never hear of. */
const unheard = () => !!paused() || connection() !== "online";

function Unsolved(props: { room: RoomLook }) {
  const [action, Device] = DEVICES[scene().pattern ?? "lock"] ?? [];
  // A busy player is offered nothing, and the buttons should not vanish meanwhile.
  const others = createMemo<Action[]>(
    (before) => (scene().busy ? before : scene().offers.filter((offer) => offer !== action && offer !== "look")),
    [],
  );
  // These buttons close ranks, so another may come under the finger; so may the one that leaves a solved room.
  const row = createMemo(() => others().join());
  createEffect(on(row, () => scene().alarm ?? settle(), { defer: true }));
  onCleanup(settle);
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
                class="urged"
                shortcut={index() + (Device ? FIRST_SPARE_DIGIT : 1)}
                off={!offered(other)}
                onPress={() => act(other)}
              >
                {text().actions[other]}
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
      <Key class="primary pop" shortcut="Enter" onPress={() => setEntered(false)}>
        {text().panel.onward}
      </Key>
    </Show>
  );
}
