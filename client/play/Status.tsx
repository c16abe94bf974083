// What a running player needs to know besides the maze itself.
import { createEffect, createMemo, createSignal, For, onCleanup, Show } from "solid-js";
import type { View } from "../../modules/protocol/messages";
import type { Bearing, Region } from "../../modules/protocol/things";
import { lookOf, REGIONS } from "../art/grounds";
import { heroArt } from "../art/heroes";
import { COMPASS, exitArt, KEYS, VISION } from "../art/things";
import type { Mode } from "../mode";
import { me, select } from "../net/store";
import { text } from "../text/game";
import { Arrow, calm, Sprite } from "../ui/parts";
import { groundUnderfoot, wayOut } from "./square";

/** A player is on a compass for an eighth of a second, which is too short to read it. */
const COMPASS_LINGERS_MS = 3500;
const BOB_MS = 400;

const standBare = select(({ match }) => match.standBare);

function Chart(props: { here: string; name: string; keyIn?: string }) {
  // Not a CSS animation, which would be worked out anew on each of the maze's frames.
  const [up, setUp] = createSignal(false);
  const bobbing = setInterval(() => setUp(!up() && !calm.matches), BOB_MS);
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
              <Sprite art={KEYS[me()]} owner={me()} class={up() ? "sought up" : "sought"} />
            </Show>
          </div>
        )}
      </For>
    </div>
  );
}

export function Quest(props: { view: View; mode: Mode }) {
  const here = createMemo(() => groundUnderfoot(props.view));
  const placeName = (ground: string) => props.mode.groundName?.(ground) || text().regions[ground as Region];
  const place = (ground: string) => (
    <span style={{ color: lookOf(ground, props.mode.grounds).wall }}>{placeName(ground)}</span>
  );
  const keyIn = createMemo(() => (props.mode.goal?.() ? undefined : props.view.region));
  /** The hero covers it, and a key is picked up only by entering its cell or in exchange for the other. */
  const onOwnKey = createMemo(
    () => !!keyIn() && props.view.things.some((it) => it.kind === "key" && it.owner === me() && !it.dx && !it.dy),
  );
  const goal = () => {
    if (onOwnKey()) return text().quest.underfoot;
    const way = wayOut(props.view, me());
    if (way) return text().quest.stepOut(text().bearings[way]);
    return props.view.carrying === me() ? text().quest.findExit : (props.mode.goal?.() ?? text().quest.findKey);
  };
  return (
    <section class="panel row quest">
      <Show when={onOwnKey()}>
        <Sprite art={KEYS[me()]} owner={me()} class="bob" />
      </Show>
      <div class="grow">
        <h1 class="own">{goal()}</h1>
        <p class="small muted">
          <Show when={!onOwnKey()} fallback={props.view.carrying ? text().quest.swap : text().quest.stepBack}>
            {text().quest.here(place(here()))}
            <Show when={keyIn()} fallback={props.view.carrying === me() && [" · ", text().quest.exitOnEdge]}>
              {(region) => <> · {text().quest[standBare() ? "standIn" : "keyIn"](place(region()))}</>}
            </Show>
          </Show>
        </p>
      </div>
      <Chart here={here()} name={placeName(here())} keyIn={keyIn()} />
    </section>
  );
}

function Pointer(props: { art: string; label: string; to: Bearing }) {
  return (
    <p class="badge pop">
      <Sprite art={props.art} owner={me()} />
      <span>
        {props.label}
        <span class="bearing">: {text().bearings[props.to]}</span>
      </span>{" "}
      <Arrow to={props.to} />
    </p>
  );
}

export function Badges(props: { view: View; goalArt?: string }) {
  const hint = createMemo(() => props.view.hint);
  const [bearing, setBearing] = createSignal<Bearing>();
  createEffect(() => {
    const current = hint();
    if (current) return void setBearing(current);
    const timer = setTimeout(() => setBearing(), COMPASS_LINGERS_MS);
    onCleanup(() => clearTimeout(timer));
  });
  const hasKey = () => props.view.carrying === me();
  return (
    <>
      <Show when={props.view.vision}>
        <p class="badge pop">
          <Sprite art={VISION} />
          <span>{text().badges.vision(props.view.vision)}</span>
        </p>
      </Show>
      <Show when={bearing()}>{(to) => <Pointer art={COMPASS} label={text().badges.exit} to={to()} />}</Show>
      <Show when={!bearing() && props.view.guide}>
        {(to) => (
          <Pointer
            art={props.goalArt ?? (hasKey() ? exitArt(me()) : KEYS[me()])}
            label={props.goalArt ? text().badges.goal : text().badges.hunch}
            to={to()}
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
            <Sprite art={KEYS[owner]} owner={owner} class="pop" />
            {owner === me() ? text().hand.own : text().hand.stolen}
          </>
        )}
      </Show>
    </div>
  );
}
