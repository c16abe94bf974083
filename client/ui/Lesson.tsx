import { For } from "solid-js";
import type { CommonKind, Slot } from "../../modules/protocol/things";
import { artOf } from "../art/things";
import { text } from "../text/game";
import { Sprite } from "./parts";

/** The things that every mode has, as the player in `slot` sees them. */
export function Lesson(props: { slot: Slot }) {
  const cards = () =>
    Object.entries(text().things).flatMap(([kind, card]) => (card ? { ...card, kind: kind as CommonKind } : []));
  return (
    <section class="panel lesson small" aria-label={text().lobby.howToPlay}>
      <For each={cards()}>
        {({ kind, name, use }) => (
          <div class="row">
            <Sprite art={artOf({ kind, owner: props.slot }) ?? ""} owner={props.slot} />
            <p class="muted">
              <span class="own">{name}</span> {use}
            </p>
          </div>
        )}
      </For>
    </section>
  );
}
