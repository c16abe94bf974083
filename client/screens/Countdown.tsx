import { createEffect, Show } from "solid-js";
import { heroOf } from "../art/cast";
import { digitArt } from "../art/digits";
import { heroArt } from "../art/heroes";
import { slotClass } from "../art/sprite";
import { exitArt, keyArt } from "../art/things";
import { modeOf } from "../modes";
import { lobby, me, serverNow } from "../net/store";
import { play, TUNES } from "../sound";
import { heroName, text } from "../text/game";
import { Arrow, secondsLeft, Sprite } from "../ui/parts";

export function Countdown(props: { startsAt: number }) {
  const seconds = secondsLeft(() => props.startsAt - serverNow());
  createEffect(() => seconds() && play(TUNES.tick));
  const briefing = () => modeOf(lobby()?.settings.mode)?.Briefing;
  const isRace = () => !briefing() && !lobby()?.dropIn;
  return (
    <main class={`screen column centre countdown ${slotClass(me())} ${isRace() ? "" : "briefed"}`}>
      <h1 class="own">{text().countdown.youAre(heroName(heroOf(me())))}</h1>
      <div class="row">
        <Sprite art={heroArt(me())} owner={me()} class="bob" />
        <Show when={isRace()}>
          <Arrow to="e" />
          <Sprite art={keyArt(me())} owner={me()} />
          <Arrow to="e" />
          <Sprite art={exitArt(me())} owner={me()} />
        </Show>
      </div>
      <div role="timer" aria-label={text().countdown.timer(seconds())}>
        <Show when={Math.max(seconds(), 1)} keyed>
          {(digit) => <Sprite art={digitArt(digit)} owner={me()} class="digit pop" />}
        </Show>
      </div>
      <Show when={briefing()} keyed>
        {(Briefing) => (
          <div class={`row centre aside ${lobby()?.settings.mode}`}>
            <Briefing />
          </div>
        )}
      </Show>
      <Show when={isRace()}>
        <p class="muted">
          {text().countdown.steer}
          <br />
          {text().countdown.hold}
        </p>
      </Show>
    </main>
  );
}
