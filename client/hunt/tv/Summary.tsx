import { For } from "solid-js";
import { heroOf } from "../../art/cast";
import { slotClass } from "../../art/sprite";
import type { SummaryProps } from "../../observer/coverage";
import { Ranking } from "../../ranking/Ranking";
import { Portrait } from "../../ui/parts";
import { awardsOf } from "./awards";
import { text } from "./text";

/** The ranking of a round that is over, and its awards. */
export function Summary(props: SummaryProps) {
  const awards = () => (props.stored ? awardsOf(props.stored.card, props.stored.moments) : []);
  const title = () => text().over[props.outcome.reason === "time" ? "time" : "early"];
  return (
    <div class="summary">
      <h1>{title()}</h1>
      <Ranking ranking={props.ranking ?? []} reveal={props.live} />
      <ul class="awards">
        <For each={awards()}>
          {({ title, slot, figure }) => (
            <li class={`pop ${slotClass(slot)}`}>
              <Portrait hero={heroOf(slot)} />
              <span class="muted">{text().awards[title].title}</span>
              <b class="name own">{props.names[slot - 1]}</b>
              <span>{text().awards[title].feat(figure)}</span>
            </li>
          )}
        </For>
      </ul>
    </div>
  );
}
