import { createMemo, Show } from "solid-js";
import { heroClass } from "../../art/sprite";
import { keepLinesWhole } from "../../observer/whole-lines";
import { text as observerText } from "../../text/observer";
import { subjectOf } from "./happening";
import { Name } from "./Name";
import type { Happening } from "./happening";
import { text } from "./text";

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

/** The commentator's one line. */
export function Headline(props: { happening?: Happening }) {
  const shown = createMemo(() => props.happening);
  return (
    <div class="headline" role="log" aria-label={observerText().arena.ticker} ref={keepLinesWhole}>
      <Show when={shown()} keyed>
        {(happening) => <Line happening={happening} />}
      </Show>
    </div>
  );
}
