import { createMemo, Index, Show } from "solid-js";
import { isMinotaur } from "../../../modules/shared/hunt";
import { PEOPLE } from "../../../modules/shared/protocol";
import { CROWN } from "../../art/things";
import { heroClass } from "../../art/sprite";
import { nameOf } from "../../text/game";
import { Sprite } from "../../ui/parts";
import { KEY } from "../art";
import { figureArt } from "./figure";
import type { Standing } from "./picture";
import { text } from "./text";

/** The lines keep their order in the document and are moved by their style, so that an overtake can be seen. */
export function Standings(props: { standings: readonly Standing[] }) {
  const count = createMemo(() => props.standings.length);
  return (
    <ul
      class="standings"
      classList={{ few: count() <= PEOPLE / 2 }}
      aria-label={text().standings}
      style={{ "--lines": count() }}
    >
      <Index each={props.standings}>{(standing) => <Line standing={standing()} />}</Index>
    </ul>
  );
}

function Line(props: { standing: Standing }) {
  const who = createMemo(() => props.standing.who);
  const form = createMemo(() => props.standing.form);
  const load = createMemo(() => props.standing.load);
  const prize = createMemo(() => props.standing.prize);
  const points = createMemo(() => props.standing.points);
  const position = createMemo(() => props.standing.position);
  return (
    <li
      classList={{
        [heroClass(who().hero)]: true,
        leads: props.standing.leads,
        hunts: isMinotaur(form()) && !props.standing.absent,
        absent: props.standing.absent,
      }}
      style={{ "--position": position(), "--column": Math.floor(position() / (PEOPLE / 2)) }}
      aria-posinset={position() + 1}
    >
      <span class="face">
        <Sprite art={figureArt(who().hero, form())} hero={who().hero} />
      </span>
      <span class="about">
        <span class="name own">{nameOf(who())}</span>
        <span class="in-hand" role="img" aria-label={text().inHand(load())}>
          <Index each={Array.from({ length: load() })}>{() => <Sprite art={KEY} />}</Index>
          <Show when={load()}>
            <span classList={{ threat: props.standing.threatens }}>+{prize()}</span>
          </Show>
        </span>
      </span>
      <Show when={props.standing.leads}>
        <Sprite art={CROWN} class="crown pop" />
      </Show>
      <Show when={`${points()}`} keyed>
        {(figure) => <b class="total pop">{figure}</b>}
      </Show>
    </li>
  );
}
