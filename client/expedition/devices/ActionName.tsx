import { Show } from "solid-js";
import type { Action } from "../../../modules/expedition/wire";
import { actionCost } from "../costs";
import { scene } from "../journal";
import { text } from "../text";

/** A button's words: the action, and under it what it will cost. */
export function ActionName(props: { action: Action }) {
  return (
    <span>
      {text().actions[props.action]}
      <Show when={actionCost(props.action, scene())}>{(cost) => <small class="cost"> {cost()}</small>}</Show>
    </span>
  );
}
