// The podium and the lines of a match that is won on points. It reads only its props, and its size follows the font's.
import { createMemo, For, onMount, Show } from "solid-js";
import type { RankedPlayer } from "../../modules/protocol/messages";
import type { Slot } from "../../modules/protocol/things";
import "../art/more-heroes";
import { heroClass } from "../art/sprite";
import { CROWN } from "../art/things";
import { play, type Tune } from "../sound";
import { nameAmong } from "../text/game";
import { text } from "../text/ranking";
import { addStyles } from "../ui/lazy";
import { Portrait, Sprite } from "../ui/parts";
import { splitAtPodium, type PlacedPlayer } from "./places";
import css from "./ranking.css?inline";

addStyles(css);

/** When the winner appears in a reveal. The lines come first, and then the third and the second place. */
export const REVEAL_MS = 2000;
const STEP_MS = 600;

/** A drum roll under the lines, a call for each lower step of the podium, and a roll up to the winner. */
const DRUM_ROLL: Tune = {
  notes: [48, 48, 50, 50, 52, 52, 53, 55, 64, 67, 0, 0, 0, 0, 67, 71, 0, 55, 57, 59],
  step: REVEAL_MS / 20,
  wave: "triangle",
};

interface RankingProps {
  /** The best first. */
  ranking: readonly RankedPlayer[];
  /** The reader's slot in that match. */
  own?: Slot | null;
  /** Shows the places from the last to the first, to a drum roll. The caller may add a fanfare at `REVEAL_MS`. */
  reveal?: boolean;
}

function Line(props: { line: PlacedPlayer; mine: boolean; delay: number; crowned?: boolean }) {
  const { hero = 1, place, points, slot } = props.line;
  const item = (
    <li
      class={`${heroClass(hero)} place${place}`}
      aria-current={props.mine || undefined}
      style={{ "animation-delay": `${props.delay}ms` }}
    >
      <b class="place">{place}</b>
      <span class="portrait">
        <Show when={props.crowned}>
          <Sprite art={CROWN} class="crown" />
        </Show>
        <Portrait hero={hero} class={props.crowned ? "bob" : ""} />
      </span>
      <span class="name own">{nameAmong(props.line, true)}</span>
      <span class="note">{props.mine ? text().you : !slot && text().left}</span>
      <b class="points">{points}</b>
    </li>
  ) as HTMLElement;
  onMount(() => props.mine && item.scrollIntoView({ block: "nearest" }));
  return item;
}

export function Ranking(props: RankingProps) {
  const parts = createMemo(() => splitAtPodium(props.ranking));
  const isMine = ({ slot }: RankedPlayer) => !!slot && slot === props.own;
  if (props.reveal) play(DRUM_ROLL);
  return (
    <section class="ranking" classList={{ revealing: props.reveal }} aria-label={text().title}>
      <ol class="podium">
        <For each={parts()[0]}>
          {(line) => (
            <Line
              line={line}
              mine={isMine(line)}
              crowned={line.place === 1}
              delay={REVEAL_MS - STEP_MS * (line.place - 1)}
            />
          )}
        </For>
      </ol>
      <ol class="others" tabindex="0" aria-label={text().title}>
        <For each={parts()[1]}>
          {(line, index) => (
            <Line line={line} mine={isMine(line)} delay={STEP_MS * (1 - index() / parts()[1].length)} />
          )}
        </For>
      </ol>
    </section>
  );
}
