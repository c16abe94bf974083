import { Match, Show, Switch, type JSX } from "solid-js";
import { heroClass } from "../../art/sprite";
import { nameOf } from "../../text/game";
import { ICONS } from "../../ui/icons";
import { Icon, Portrait, Sprite } from "../../ui/parts";
import { KEY } from "../art";
import { subjectOf } from "./happening";
import type { Happening, Person } from "./happening";
import { text } from "./text";

function Tag({ who }: { who?: Person }) {
  return who && <span class={`name ${heroClass(who.hero)}`}>{nameOf(who)}</span>;
}

/** Marks where something has just happened. It stays there, and does not follow the runner. */
export function Spot(props: { happening: Happening; sides: string; style: JSX.CSSProperties }) {
  const { kind, who, by, value } = props.happening;
  /** The victim of a catch is on the board already, as a Minotaur. */
  const runner = kind === "caught" ? by : kind === "appointed" ? undefined : who;
  return (
    <div
      class={`spot ${kind} ${subjectOf(props.happening)} ${heroClass(runner?.hero ?? who?.hero ?? 1)} ${props.sides}`}
      style={props.style}
    >
      <i class="ring" />
      {runner && <Portrait hero={runner.hero} frame={1} class="body" />}
      <div class="label">
        <Switch>
          <Match when={kind === "caught"}>
            <b class="cry">
              {text().cries.caught}
              <Show when={value}>
                <Sprite art={KEY} />
                <span>{value}</span>
              </Show>
            </b>
            <span class="row">
              <Tag who={by} />
              <Icon of={ICONS.arrow} turn={1} />
              <Tag who={who} />
            </span>
          </Match>
          <Match when={kind === "delivered"}>
            <b class="gain">+{value}</b>
            <Tag who={who} />
          </Match>
          <Match when={kind === "near_miss"}>
            <b class="cry">{text().cries.nearMiss}</b>
            <Tag who={who} />
          </Match>
          <Match when={kind === "appointed"}>
            <Tag who={who} />
          </Match>
        </Switch>
      </div>
    </div>
  );
}
