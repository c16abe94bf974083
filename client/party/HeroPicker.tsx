// Lets a player in the lobby, or somebody in the queue, take any hero that no other person has.
import { createEffect, createMemo, For, on } from "solid-js";
import type { Hero } from "../../modules/protocol/things";
import { HEROES } from "../../modules/shared/protocol";
import "../art/more-heroes";
import { heroClass } from "../art/sprite";
import { lobby, party, phase, select, send } from "../net/store";
import { ownEntry } from "../state/state";
import { heroName, nameOf, text as gameText } from "../text/game";
import { text } from "../text/party";
import { addStyles } from "../ui/lazy";
import { Button, Dialog, Portrait } from "../ui/parts";
import css from "./picker.css?inline";

addStyles(css);

const ALL: Hero[] = Array.from({ length: HEROES }, (_, index) => index + 1);

export const ownHero = select((state) => ownEntry(state)?.hero);

/** A bot gives its hero up, unless it is playing. */
function holderOf(hero: Hero) {
  const botsYield = phase() === "lobby" || phase() === "result";
  const seated = lobby()?.players.find((seat) => seat?.hero === hero && !(seat.bot && botsYield));
  return seated ?? party()?.queue.find((entry) => entry.hero === hero);
}

export function HeroPicker(props: { onClose: () => void }) {
  // It stays open until the server agrees, since somebody else may be quicker.
  createEffect(on(ownHero, () => props.onClose(), { defer: true }));
  return (
    <Dialog class="party picker" title={text().picker.title} onClose={props.onClose}>
      <div class="heroes small">
        <For each={ALL}>
          {(hero) => {
            const mine = () => hero === ownHero();
            const holder = createMemo(() => !mine() && holderOf(hero));
            return (
              <Button
                class={heroClass(hero)}
                pressed={mine()}
                disabled={!!holder()}
                onClick={() => (mine() ? props.onClose() : send({ t: "hero", hero }))}
              >
                <Portrait hero={hero} class={mine() ? "bob" : ""} />
                <span>
                  <b>{heroName(hero)}</b>
                  {holder() && <span class="name">{text().picker.taken(<bdi>{nameOf(holder() || null)}</bdi>)}</span>}
                </span>
              </Button>
            );
          }}
        </For>
      </div>
      <Button onClick={props.onClose}>{gameText().lobby.close}</Button>
    </Dialog>
  );
}
