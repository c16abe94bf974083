// The numbers round the maze: the time, the load and the scores.
import { createMemo, For, Index, Show } from "solid-js";
import type { Bearing } from "../../modules/protocol/things";
import { ROUND, worth } from "../../modules/shared/hunt";
import { slotClass } from "../art/sprite";
import { CROWN } from "../art/things";
import { me, seatOf } from "../net/store";
import { clock } from "../text/format";
import { text as gameText, nameOf } from "../text/game";
import { Arrow, Sprite } from "../ui/parts";
import { KEY, playerArt } from "./art";
import {
  heard,
  hunting,
  isHunter,
  LAST_SECONDS,
  load,
  myPlace,
  pointsOf,
  rush,
  scent,
  secondsToGo,
  slotsByPoints,
  tick,
} from "./status";
import { text } from "./text";

const HANDS = Array.from({ length: ROUND.fullLoad });

export function TopBar() {
  return (
    <div class="row grow top-bar">
      <p class="row own-score" role="img" aria-label={text().standing(myPlace(), pointsOf(me()))}>
        <b class="own">{pointsOf(me())}</b>
        <span>
          {text().pointsUnit(pointsOf(me()))}
          <br />
          {pointsOf(me()) > 0 && text().place(myPlace())}
        </span>
      </p>
      <p
        class="time-left"
        classList={{ last: secondsToGo() <= LAST_SECONDS }}
        role="timer"
        aria-label={text().timeLeft}
      >
        <Show when={rush()}>
          <span class="double small pop">×2</span>
        </Show>
        <b>{clock(1000 * secondsToGo())}</b>
      </p>
    </div>
  );
}

/** A Minotaur has no load, so its panel says how to stop being one. */
function WayBack() {
  return (
    <>
      <p class="row">
        <Sprite art={playerArt(me(), "minotaur")} owner={me()} />
        <Arrow to="e" />
        <Sprite art={playerArt(me(), "runner")} owner={me()} />
      </p>
      <p>{text().toRunAgain}</p>
    </>
  );
}

export function Load() {
  const value = createMemo(() => worth(load(), tick()));
  const gain = createMemo(() => worth(load() + 1, tick()) - value());
  return (
    <div class="panel column centre load small">
      <Show when={!hunting()} fallback={<WayBack />}>
        <p class="row keys" role="img" aria-label={text().load.label(load(), value())}>
          <Index each={HANDS}>{(_, index) => <Sprite art={KEY} class={index < load() ? "pop" : "lacking"} />}</Index>
        </p>
        <p>{load() ? text().load.worth(<b>+{value()}</b>) : text().load.empty}</p>
        <p class="muted">{load() < ROUND.fullLoad ? text().load.more(gain()) : text().load.full}</p>
      </Show>
    </div>
  );
}

/** It keeps its place until somebody has scored. */
export function Leader() {
  const leader = createMemo(() => slotsByPoints().find((slot) => pointsOf(slot) > 0));
  return (
    <p class={`row leader small ${slotClass(leader())}`}>
      <Show when={leader()}>
        {(slot) => (
          <>
            <Sprite art={CROWN} />
            <span class="unseen">{text().leader}</span>
            <Sprite art={playerArt(slot(), "runner")} owner={slot()} />
            <span class="name own grow">{nameOf(seatOf(slot()))}</span>
            <b>{pointsOf(slot())}</b>
          </>
        )}
      </Show>
    </p>
  );
}

/** Everybody, the best first, with horns on whoever is a Minotaur. */
export function Standings() {
  return (
    <ol class="standings" aria-label={text().standings}>
      <For each={slotsByPoints().filter((slot) => seatOf(slot))}>
        {(slot) => (
          <li class={slotClass(slot)} classList={{ mine: slot === me() }}>
            <Sprite art={playerArt(slot, isHunter(slot) ? "minotaur" : "runner")} owner={slot} />
            <span class="name own">{nameOf(seatOf(slot))}</span>
            <b>{pointsOf(slot)}</b>
          </li>
        )}
      </For>
    </ol>
  );
}

/** The canvas's arrows, for a screen reader. */
export function Hints(props: { door?: Bearing }) {
  const line = (name: string, to?: Bearing) => to && `${name}: ${gameText().bearings[to]}. `;
  return (
    <p class="unseen">
      {line(text().hints.heard, heard())}
      {line(text().hints.scent, scent())}
      {line(text().hints.door, props.door)}
    </p>
  );
}
