// Gauges of a scene, shared by the player and the observers.
import { For, Show, type JSX } from "solid-js";
import type { Item, Scene } from "../../modules/expedition/wire";
import { Sprite } from "../ui/parts";
import { FRAGMENT_ART, ITEM_ART } from "./art/items";
import { ghostOf } from "./art/layers";
import { TRIALS } from "./scene";
import { text } from "./text";

/** A swimmer drowns at the fourth line of buoys. */
const STRENGTH = 4;

export const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

/** `value` out of `total`, as filled and hollow squares. */
export function Pips(props: { label: string; value: number; total: number; class?: string }) {
  return (
    <span
      class={`pips ${props.class ?? ""}`}
      role="img"
      aria-label={text().gauges.share(props.label, props.value, props.total)}
    >
      {props.label}
      <For each={upTo(props.total)}>{(index) => <i classList={{ full: index < props.value }} />}</For>
    </span>
  );
}

export function Strength(props: { scene: Scene }) {
  const left = () => STRENGTH - (props.scene.tired ?? 0);
  return (
    <Pips label={text().gauges.strength} value={left()} total={STRENGTH} class={left() > 1 ? "good" : "bad blink"} />
  );
}

export function Fragments(props: { scene: Scene }) {
  const won = () => props.scene.fragments;
  const names = () => won().map((trial) => text().trials[trial]);
  return (
    <span class="fragments" role="img" aria-label={`${text().gauges.fragments(won().length)}. ${names().join(", ")}`}>
      <For each={TRIALS}>
        {(trial) => (
          <Show when={won().includes(trial)} fallback={<Sprite art={ghostOf(FRAGMENT_ART[trial])} />}>
            <Sprite art={FRAGMENT_ART[trial]} class="pop" />
          </Show>
        )}
      </For>
      {won().length}/3
    </span>
  );
}

export function Items(props: { items: readonly Item[] }) {
  return (
    <span
      class="items"
      role="img"
      aria-label={text().gauges.items(props.items.map((item) => text().items[item]).join(", "))}
    >
      <For each={props.items}>{(item) => <Sprite art={ITEM_ART[item]} class="pop" />}</For>
    </span>
  );
}

export const Tag = (props: { class?: string; children: JSX.Element }) => (
  <span class={`scene-tag ${props.class ?? ""}`}>{props.children}</span>
);
