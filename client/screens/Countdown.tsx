import { createEffect, Show } from "solid-js";
import { digitArt } from "../art/digits";
import { HERO_NAMES, heroArt } from "../art/heroes";
import { exitArt, KEYS } from "../art/things";
import { me, serverNow } from "../net/store";
import { play, TUNES } from "../sound";
import { Arrow, secondsLeft, Sprite } from "../ui/parts";

export function Countdown(props: { startsAt: number }) {
  const seconds = secondsLeft(() => props.startsAt - serverNow());
  createEffect(() => seconds() && play(TUNES.tick));
  return (
    <main class={`screen column centre countdown p${me()}`}>
      <h1 class="own">Вы — {HERO_NAMES[me()]}</h1>
      <div class="row">
        <Sprite art={heroArt(me())} owner={me()} class="bob" />
        <Arrow to="e" />
        <Sprite art={KEYS[me()]} owner={me()} />
        <Arrow to="e" />
        <Sprite art={exitArt(me())} owner={me()} />
      </div>
      <div role="timer" aria-label={`До старта: ${seconds()}`}>
        <Show when={Math.max(seconds(), 1)} keyed>
          {(digit) => <Sprite art={digitArt(digit)} owner={me()} class="digit pop" />}
        </Show>
      </div>
      <p class="muted">
        Стрелки или свайп.
        <br />
        Держите, чтобы бежать.
      </p>
    </main>
  );
}
