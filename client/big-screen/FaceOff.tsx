import { createEffect, For, on, onCleanup, Show } from "solid-js";
import type { Countdown } from "../../modules/protocol/messages";
import type { Slot } from "../../modules/protocol/things";
import { slotsOf } from "../../modules/shared/slots";
import { isCrowd } from "../art/cast";
import { heroArt } from "../art/heroes";
import { slotClass } from "../art/sprite";
import { phase, serverNow } from "../net/store";
import { play, TUNES } from "../sound";
import { text } from "../text/game";
import { secondsLeft, Sprite } from "../ui/parts";

/** The countdown: two rivals face each other, and a crowd lines up under it. An empty seat has no name. */
export function FaceOff(props: { count: Countdown; names: readonly string[]; sentence?: string }) {
  const seconds = secondsLeft(() => props.count.startsAt - serverNow());
  createEffect(on(seconds, (left) => left > 0 && play(TUNES.tick)));
  onCleanup(() => phase() === "running" && play(TUNES.go));
  const contender = (slot: Slot) => (
    <div class={`contender column centre ${slotClass(slot)}`}>
      <Sprite art={heroArt(slot, 1)} owner={slot} class="bob" />
      <p class="name own">{props.names[slot - 1]}</p>
    </div>
  );
  const slots = () => slotsOf(props.names).filter((slot) => props.names[slot - 1]);
  return (
    <div class="face-off" classList={{ crowd: isCrowd() }}>
      <For each={slots().slice(0, 1)}>{contender}</For>
      <div class="count column centre">
        <h1>{text().modes[props.count.mode]}</h1>
        <Show when={props.sentence}>
          <p class="sentence">{props.sentence}</p>
        </Show>
        <Show when={Math.max(1, seconds())} keyed>
          {(left) => (
            <p class="seconds pop" role="timer">
              {left}
            </p>
          )}
        </Show>
      </div>
      <For each={slots().slice(1)}>{contender}</For>
    </div>
  );
}
