import { createMemo, Show } from "solid-js";
import { heroClass } from "../../art/sprite";
import { keepLinesWhole } from "../../observer/whole-lines";
import { text as observerText } from "../../text/observer";
import { subjectOf } from "./happening";
import { Name } from "./Name";
import type { Happening } from "./happening";
import { text } from "./text";

const STALE_MS = 5000;

function Line({ happening }: { happening: Happening }) {
  const { who, by, value = 0, count } = happening;
  const topic = () => text().topics[subjectOf(happening)];
  return (
    <p class={who && heroClass((by ?? who).hero)}>
      {topic().fact({ who: <Name of={who} />, by: <Name of={by} />, value })}{" "}
      <span class="muted joke">{topic().jokes[count % topic().jokes.length]}</span>
    </p>
  );
}

/** The commentator's one line. In a lull it is a tip, which is also how a newcomer learns the rules. */
export function Headline(props: { happening?: Happening; time: number }) {
  const quiet = () => props.time - (props.happening?.time ?? 0);
  const shown = createMemo(() => quiet() < STALE_MS && props.happening);
  const turn = createMemo(() => Math.floor((props.happening?.time ?? 0) / 1000) + Math.floor(quiet() / STALE_MS));
  return (
    <div class="headline" role="log" aria-label={observerText().arena.ticker} ref={keepLinesWhole}>
      <Show when={shown()} keyed fallback={<p class="lull muted">{text().tips[turn() % text().tips.length]}</p>}>
        {(happening) => <Line happening={happening} />}
      </Show>
    </div>
  );
}
