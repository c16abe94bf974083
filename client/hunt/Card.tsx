// How to play, before a round.
import { For } from "solid-js";
import { me } from "../net/store";
import { Arrow, Sprite } from "../ui/parts";
import { DOOR, KEY, minotaurArt } from "./art";
import { text } from "./text";

/** The lobby's lesson. */
export function Card() {
  const cards = () => [
    { art: KEY, ...text().card.keys },
    { art: DOOR, ...text().card.door },
    { art: minotaurArt(), owner: me() + 1, ...text().card.minotaur },
    { art: minotaurArt("stunned"), owner: me(), ...text().card.caught },
  ];
  return (
    <section class="panel lesson small" aria-label={text().card.title}>
      <For each={cards()}>
        {(card) => (
          <div class="row">
            <Sprite art={card.art} owner={"owner" in card ? card.owner : undefined} />
            <p class="muted">
              <span class="own">{card.name}</span> {card.use}
            </p>
          </div>
        )}
      </For>
    </section>
  );
}

/** The whole game in one sentence, and how to steer. */
export function Briefing() {
  return (
    <div class="hunt briefing column centre">
      <div class="row">
        <Sprite art={minotaurArt()} owner={me() + 1} />
        <Sprite art={KEY} />
        <Arrow to="e" />
        <Sprite art={DOOR} />
      </div>
      <p>{text().sentence}</p>
      <p class="small muted">{text().steer}</p>
    </div>
  );
}
