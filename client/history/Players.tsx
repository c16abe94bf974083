// Who played a stored match, for its row in a list.
import { For, Show } from "solid-js";
import type { Card } from "../../modules/protocol/history";
import type { NamedPlayer } from "../../modules/protocol/messages";
import type { Slot } from "../../modules/protocol/things";
import { rankingOf } from "../../modules/shared/ranking";
import { hasWon } from "../../modules/shared/slots";
import { heroClass } from "../art/sprite";
import { nameAmong } from "../text/game";
import { text } from "../text/history";
import { ICONS } from "../ui/icons";
import { Icon, Portrait } from "../ui/parts";

/** Of a longer list, the others are shown only by their heroes. */
const NAMED = 3;

interface Line extends NamedPlayer {
  slot?: Slot;
  points?: number;
}

/** The best first in a match that was won on points, and otherwise by slot. Each of the card's players has a hero. */
export function Players({ card }: { card: Card }) {
  const lines: Line[] = rankingOf(card) ?? card.players.map((player, index) => ({ ...player, slot: index + 1 }));
  const others = lines.slice(NAMED);
  return (
    <span class="players">
      <For each={lines.slice(0, NAMED)}>
        {(line) => (
          <span class={`line ${heroClass(line.hero ?? 1)}`}>
            <Portrait hero={line.hero ?? 1} />
            <span class="name own">{nameAmong(line, card.players.length > 2)}</span>
            <Show when={line.slot && hasWon(card, line.slot)}>
              <span class="cup" role="img" aria-label={text().matches.winner}>
                <Icon of={ICONS.cup} />
              </span>
            </Show>
            <Show when={line.points !== undefined}>
              <span class="points">{line.points}</span>
            </Show>
          </span>
        )}
      </For>
      <Show when={others.length > 0}>
        <span class="others small muted">
          <span>{text().matches.others(others.length)}</span>
          <For each={others}>{({ hero }) => <Portrait hero={hero ?? 1} />}</For>
        </span>
      </Show>
    </span>
  );
}
