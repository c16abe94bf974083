import { For } from "solid-js";
import { KEYS } from "../art/things";
import { me } from "../net/store";
import { Sprite } from "../ui/parts";
import { BAG } from "./art/balloon";
import { riderArt } from "./art/creatures";
import { layered } from "./art/layers";
import { SCROLL } from "./art/props";
import { VAULT } from "./art/sites";

const BALLOON = layered([BAG, 0, 0], [`t......t t......t .nnnnnn. .NnNnNN. ..NNNN..`, 7, 16]);

/** The lobby's lesson: three trials, three fragments, the vault and the key. */
export function Card() {
  const steps = () => [
    { art: riderArt(me()), text: "Переплыть море" },
    { art: BALLOON, text: "Взлететь в вулкане" },
    { art: SCROLL, text: "Решить три загадки" },
  ];
  return (
    <section class="panel prospectus small" aria-label="Как играть">
      <For each={steps()}>
        {({ art, text }) => (
          <p>
            <Sprite art={art} owner={me()} /> {text}
          </p>
        )}
      </For>
      <p class="prize">
        <Sprite art={VAULT} owner={me()} />
        Три осколка откроют хранилище. С ключом бегите к выходу!
        <Sprite art={KEYS[me()]} owner={me()} class="bob" />
      </p>
    </section>
  );
}
