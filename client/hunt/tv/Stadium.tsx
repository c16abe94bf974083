import { createEffect, createMemo, on, Show } from "solid-js";
import { ROUND } from "../../../modules/shared/hunt";
import type { ViewProps } from "../../observer/coverage";
import type { Grid } from "../../observer/grid";
import { play } from "../../sound";
import { clock } from "../../text/format";
import { HUNT_TUNES } from "../tunes";
import { Board } from "./Board";
import { Headline } from "./Headline";
import type { Picture } from "./picture";
import { FINISH_MS, ROUND_MS, RUSH_MS } from "./round";
import { playHappenings } from "./sounds";
import { Standings } from "./Standings";
import { text } from "./text";

/** A shout covers a strip of the maze, which the players may be looking at. */
const SHOUT_MS = 1600;

/** A round as the audience sees it, live or replayed. */
export function Stadium(props: ViewProps & { grid: Grid; picture: Picture }) {
  const { joining } = props;
  const tick = createMemo(() => Math.floor(props.time / ROUND.tickMs));
  /** A replay's time changes with every frame, which only the figures need. */
  const time = () => tick() * ROUND.tickMs;
  const playing = createMemo(() => !props.outcome);
  const seconds = createMemo(() => Math.max(0, Math.ceil((ROUND_MS - time()) / 1000)));
  const rush = createMemo(() => playing() && time() >= RUSH_MS);
  const finish = createMemo(() => playing() && time() >= FINISH_MS);
  const happenings = createMemo(() => (playing() ? props.picture.happenings : []));

  playHappenings(happenings, time);
  createEffect(
    on(seconds, (left, before) => finish() && before === left + 1 && play({ ...HUNT_TUNES.second, buzz: 0 })),
  );

  return (
    <div class="hunt observer tv" classList={{ rush: rush(), finish: finish(), over: !playing(), replayed: !joining }}>
      <div class="masthead">
        {/* A remote's focus rests here, where a stray press does nothing. */}
        <b class="time-left first" role="timer" aria-label={text().timeLeft} tabindex="0">
          <Show when={finish() && seconds()} keyed fallback={clock(1000 * seconds())}>
            {(left) => <span class="pop">{left}</span>}
          </Show>
        </b>
        <Show when={rush()}>
          <b class="double pop" role="img" aria-label={text().double}>
            ×2
          </b>
        </Show>
        <Headline happening={props.picture.headline} time={time()} />
      </div>
      <div class="pitch">
        <Board grid={props.grid} picture={props.picture} happenings={happenings()} time={time()} now={props.now}>
          <Show when={rush() && time() < RUSH_MS + SHOUT_MS}>
            <p class="shout" aria-hidden="true">
              {text().double}!
            </p>
          </Show>
          <Show when={finish() && seconds()}>
            <b class="last-seconds" aria-hidden="true">
              {seconds()}
            </b>
          </Show>
        </Board>
        {props.overlay}
      </div>
      <Standings standings={props.picture.standings} />
      {joining}
      <div class="view-tools">{props.tools}</div>
      {props.children}
    </div>
  );
}
