// The balloon's controls and instruments.
import { For, Index } from "solid-js";
import type { Action, Scene } from "../../../modules/expedition/wire";
import { UNTIL_EVENT } from "../../../modules/shared/expedition";
import { Tag } from "../gauges";
import { readings } from "../instruments";
import { act, offered } from "../journal";
import { Key } from "../keys";
import { ActionName } from "./ActionName";

/** Each action has a fixed place and digit. If two for one place are on offer, the later is shown. */
const PLACES: (readonly [Action, ...Action[]])[] = [
  ["board", "leave"],
  ["open_lid", "close_lid"],
  ["load", "unload"],
  ["light"],
  ["wait", "stop_waiting"],
  ["land"],
  ["tie", "untie"],
  ["take"],
  ["steer", "climb_down"],
];

export function Instruments(props: { scene: Scene }) {
  return (
    <div class="instruments">
      <Index each={readings(props.scene)}>{(reading) => <Tag class={reading().class}>{reading().words}</Tag>}</Index>
    </div>
  );
}

export function Flight() {
  return (
    <div class="flight">
      <For each={PLACES}>
        {(actions, index) => {
          const action = () => actions.filter(offered).pop() ?? actions[0];
          return (
            <Key
              class={action() === "stop_waiting" ? "urged" : ""}
              shortcut={index() + 1}
              off={!offered(action())}
              onPress={() => act(action(), action() === "wait" ? UNTIL_EVENT : undefined)}
            >
              <ActionName action={action()} />
            </Key>
          );
        }}
      </For>
    </div>
  );
}
