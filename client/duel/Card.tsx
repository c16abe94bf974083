import { For } from "solid-js";
import { rival } from "../../modules/shared/race";
import { me } from "../net/store";
import { Sprite } from "../ui/parts";
import { leaderArt, printArt, SPARK, USE_ART } from "./art";
import { text } from "./text";

/** The lobby's lesson: what Duel adds to the race for the key and the door. */
export function Card() {
  const cards = () => [
    { art: printArt(rival(me())), ...text().card.steps },
    { art: leaderArt(rival(me())), ...text().card.crown },
    { art: USE_ART.rocket, ...text().card.rocket },
    { art: USE_ART.gust, ...text().card.gust },
  ];
  return (
    <section class="panel lesson small" aria-label={text().card.title}>
      <For each={cards()}>
        {({ art, name, use }) => (
          <div class="row">
            <Sprite art={art} owner={rival(me())} />
            <p class="muted">
              <span class="own">{name}</span> {use}
            </p>
          </div>
        )}
      </For>
      <p class="row centre sparks">
        <Sprite art={SPARK} />
        {text().card.spark}
      </p>
    </section>
  );
}
