// What a running player needs to know besides the maze itself.
import { createMemo, createSignal, For, onCleanup, Show } from "solid-js";
import type { View } from "../../modules/protocol/messages";
import type { Bearing, Region } from "../../modules/protocol/things";
import { lookOf, REGIONS } from "../art/grounds";
import { heroArt } from "../art/heroes";
import { COMPASS, exitArt, keyArt, STAND, VISION } from "../art/things";
import type { Mode } from "../mode";
import { me, select, serverNow } from "../net/store";
import { playedAt } from "../state/state";
import { clock } from "../text/format";
import { text } from "../text/game";
import { Arrow, reducedMotion, secondsLeft, Sprite } from "../ui/parts";
import { groundAt, wayOut } from "./square";

const BOB_MS = 400;

const standEmpty = select(({ match }) => match.standEmpty);
const lastBearing = select(({ match }) => match.bearing);
const playClock = select(({ match }) => match.clock);

function Chart(props: { here: string; name: string; keyIn?: string }) {
  // Not a CSS animation, which would be worked out anew on each of the maze's frames.
  const [up, setUp] = createSignal(false);
  const bobbing = setInterval(() => setUp(!up() && !reducedMotion.matches), BOB_MS);
  onCleanup(() => clearInterval(bobbing));
  return (
    <div class="chart" role="img" aria-label={text().quest.chart(props.name)}>
      <For each={Object.entries(REGIONS)}>
        {([region, { wall, face }]) => (
          <div class="row centre" style={{ "--wall": wall, background: region === props.here ? wall : face }}>
            <Show when={region === props.here}>
              <Sprite art={heroArt(me())} owner={me()} />
            </Show>
            <Show when={region === props.keyIn}>
              <Sprite art={keyArt(me())} owner={me()} class={up() ? "sought up" : "sought"} />
            </Show>
          </div>
        )}
      </For>
    </div>
  );
}

export function Quest(props: { view: View; mode: Mode }) {
  const here = createMemo(() => groundAt(props.view, 0, 0) ?? "");
  const placeName = (ground: string) => props.mode.grounds?.[ground]?.name?.() ?? text().regions[ground as Region];
  const place = (ground: string) => (
    <span style={{ color: lookOf(ground, props.mode.grounds).wall }}>{placeName(ground)}</span>
  );
  const keyIn = createMemo(() => (props.mode.goal?.().text ? undefined : props.view.region));
  /**
   * The player stands on their own key, which the hero hides. A key is picked up only on entering its cell, or by a
   * swap.
   */
  const onOwnKey = createMemo(
    () => !!keyIn() && props.view.things.some((it) => it.kind === "key" && it.owner === me() && !it.dx && !it.dy),
  );
  const goal = () => {
    if (onOwnKey()) return text().quest.underfoot;
    const way = wayOut(props.view, me());
    if (way) return text().quest.stepOut(text().bearings[way]);
    return props.mode.goal?.().text ?? text().quest[props.view.carrying === me() ? "findExit" : "findKey"];
  };
  return (
    <section class="panel row quest">
      <Show when={onOwnKey()}>
        <Sprite art={keyArt(me())} owner={me()} class="bob" />
      </Show>
      <div class="grow">
        <h1 class="own">{goal()}</h1>
        <p class="small muted">
          <Show when={!onOwnKey()} fallback={props.view.carrying ? text().quest.swap : text().quest.stepBack}>
            {text().quest.here(place(here()))}
            <Show when={keyIn()} fallback={props.view.carrying === me() && [" · ", text().quest.exitOnEdge]}>
              {(region) => <> · {text().quest[standEmpty() ? "standIn" : "keyIn"](place(region()))}</>}
            </Show>
          </Show>
        </p>
      </div>
      <Chart here={here()} name={placeName(here())} keyIn={standEmpty() ? undefined : keyIn()} />
    </section>
  );
}

export function Clock() {
  // Rounding up the time less a second is rounding it down.
  const seconds = secondsLeft(() => playedAt(playClock(), serverNow()) - 999);
  return <time class="small">{clock(1000 * seconds())}</time>;
}

/** With `brief` the label is left out, so that two badges fit in the row. */
export function Pointer(props: { art: string; label: string; to: Bearing; brief?: boolean }) {
  return (
    <p
      class="badge pop"
      classList={{ compass: props.art === COMPASS }}
      role="img"
      aria-label={`${props.label}: ${text().bearings[props.to]}`}
    >
      <Sprite art={props.art} owner={me()} />
      <Show when={!props.brief}>
        <span>
          {props.label}
          <span class="bearing">: {text().bearings[props.to]}</span>
        </span>
      </Show>
      <Arrow to={props.to} />
    </p>
  );
}

export function Badges(props: { view: View; goalArt?: string }) {
  const hasKey = () => props.view.carrying === me();
  return (
    <>
      <Show when={props.view.vision}>
        <p class="badge pop">
          <Sprite art={VISION} />
          <span>{text().badges.vision(props.view.vision)}</span>
        </p>
      </Show>
      <Show when={lastBearing()}>
        {(to) => (
          <Pointer
            art={COMPASS}
            label={text().badges[props.view.hint ? "exit" : "exitWas"]}
            to={to()}
            brief={!props.view.hint && !!(props.view.guide ?? props.view.vision)}
          />
        )}
      </Show>
      <Show when={props.view.guide}>
        {(to) => (
          <Pointer
            art={props.goalArt ?? (hasKey() ? exitArt(me()) : standEmpty() ? STAND : keyArt(me()))}
            label={props.goalArt ? text().badges.goal : text().badges.hunch}
            to={to()}
            brief={!!props.view.hint || !!(props.view.vision && lastBearing())}
          />
        )}
      </Show>
    </>
  );
}

export function Hand(props: { view: View }) {
  const carrying = createMemo(() => props.view.carrying);
  return (
    <div class="panel row centre hand small">
      <Show when={carrying()} keyed fallback={<span class="muted">{text().hand.empty}</span>}>
        {(owner) => (
          <>
            <Sprite art={keyArt(owner)} owner={owner} class="pop" />
            {owner === me() ? text().hand.own : text().hand.stolen}
          </>
        )}
      </Show>
    </div>
  );
}
