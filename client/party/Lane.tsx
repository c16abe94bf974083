import { Show } from "solid-js";
import type { Slot } from "../../modules/protocol/things";
import { heroArt } from "../art/heroes";
import { slotClass } from "../art/sprite";
import { exitArt, keyArt } from "../art/things";
import type { Task } from "../mode";
import { phase, seatOf } from "../net/store";
import { nameOf } from "../text/game";
import { text } from "../text/party";
import { Sprite } from "../ui/parts";
import "./styles";

/** A player's progress without any distance, since a shrinking distance would guide them. */
export interface Stage {
  /** The key that the player is known to have. A thief may have hidden it since. */
  carrying: Slot | null;
  task?: Pick<Task, "progress" | "status">;
}

/** Shares of the lane. The key stands in its middle. */
const PLACES = { start: 0.04, unlocked: 0.32, keyInHand: 0.72 };

/** One player's race, as a lane from the start past the key to the door. */
export function Lane(props: { slot: Slot; stage: Stage }) {
  const { slot } = props;
  const hasKey = () => props.stage.carrying === slot;
  const place = () =>
    hasKey() ? PLACES.keyInHand : PLACES.start + (props.stage.task?.progress ?? 0) * (PLACES.unlocked - PLACES.start);
  const trouble = () => (!seatOf(slot)?.connected ? text().lane.offline : seatOf(slot)?.idleUntil && text().lane.idle);
  const status = () => {
    const { carrying, task } = props.stage;
    if (phase() === "lobby" || phase() === "result") return "";
    if (carrying) return hasKey() ? text().lane.own : text().lane.stolen;
    return task && task.progress < 1 ? task.status : text().lane.searching;
  };
  const moving = () => phase() === "running" && !trouble();
  return (
    <div class={`party lane ${slotClass(slot)}`} classList={{ moving: moving() }}>
      <div class="row">
        <span class="name own">{nameOf(seatOf(slot))}</span>
        <span class="doing" classList={{ bad: !!trouble(), good: hasKey() && !trouble() }}>
          {trouble() || status()}
        </span>
      </div>
      <div class="course">
        <Show when={!hasKey()}>
          <Sprite art={keyArt(slot)} owner={slot} class="halfway" />
        </Show>
        <Sprite art={exitArt(slot, hasKey())} owner={slot} class="finish" />
        <div class="row runner" style={{ left: `${100 * place()}%` }}>
          <Sprite art={heroArt(slot, moving() ? 1 : 0)} owner={slot} class={moving() ? "bob" : ""} />
          <Show when={props.stage.carrying} keyed>
            {(owner) => <Sprite art={keyArt(owner)} owner={owner} class="pop" />}
          </Show>
        </div>
      </div>
    </div>
  );
}
