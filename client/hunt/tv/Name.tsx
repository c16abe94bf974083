import { Show } from "solid-js";
import { heroClass } from "../../art/sprite";
import { nameOf } from "../../text/game";
import type { Person } from "./happening";

/** A name in its hero's colour. */
export const Name = (props: { of?: Person }) => (
  <Show when={props.of}>{(who) => <bdi class={`name own ${heroClass(who().hero)}`}>{nameOf(who())}</bdi>}</Show>
);
