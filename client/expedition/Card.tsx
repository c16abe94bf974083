import { For } from "solid-js";
import { COMPASS, keyArt } from "../art/things";
import { me } from "../net/store";
import { Arrow, Sprite } from "../ui/parts";
import { BAG } from "./art/balloon";
import { riderArt } from "./art/creatures";
import { layered } from "./art/layers";
import { SCROLL } from "./art/props";
import { VAULT } from "./art/sites";
import { text } from "./text";

const BALLOON = layered([BAG, 0, 0], [`t......t t......t .nnnnnn. .NnNnNN. ..NNNN..`, 7, 16]);

/** The lobby's lesson: three trials, three fragments, the vault and the key; and which arrow is which. */
export function Card() {
  const steps = () => [
    { art: riderArt(me()), name: text().card.sea },
    { art: BALLOON, name: text().card.volcano },
    { art: SCROLL, name: text().card.rooms },
  ];
  return (
    <section class="panel overview small" aria-label={text().card.title}>
      <For each={steps()}>
        {({ art, name }) => (
          <p>
            <Sprite art={art} owner={me()} /> {name}
          </p>
        )}
      </For>
      <p class="prize">
        <Sprite art={VAULT} owner={me()} />
        {text().card.prize}
        <Sprite art={keyArt(me())} owner={me()} class="bob" />
      </p>
      <p class="arrows">
        <span class="badge">
          <Arrow to="ne" /> <span>{text().card.guide}</span>
        </span>
        <span class="badge compass">
          <Sprite art={COMPASS} /> <Arrow to="ne" /> <span>{text().card.compass}</span>
        </span>
      </p>
    </section>
  );
}
