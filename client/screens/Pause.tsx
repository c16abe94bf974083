// Covers the maze while the match waits for a connection: another player's, or this page's own.
import { Show } from "solid-js";
import type { Paused } from "../../modules/protocol/messages";
import { heroArt } from "../art/heroes";
import { connection, lobby, me, paused, seatOf, select, serverNow } from "../net/store";
import { playedAt } from "../state/state";
import { text } from "../text/feedback";
import { clock } from "../text/format";
import { nameOf } from "../text/game";
import { secondsLeft, Sprite } from "../ui/parts";
import { TimeLeft } from "./TimeLeft";

const playClock = select(({ match }) => match.clock);

function ForAnother(props: { paused: Paused }) {
  const seconds = secondsLeft(() => props.paused.deadline - serverNow());
  return (
    <>
      <Sprite art={heroArt(props.paused.slot)} owner={props.paused.slot} class="blink" />
      <h1 role="alert">{text().pause.title}</h1>
      <p>{text().pause.absent(<bdi>{nameOf(seatOf(props.paused.slot))}</bdi>)}</p>
      <p class="muted" role="timer">
        {text().pause.untilDraw(seconds())}
      </p>
    </>
  );
}

/** It repeats the clock, which the banner may cover. A drop-in mode does not wait. */
function ForSelf() {
  return (
    <>
      <Sprite art={heroArt(me())} owner={me()} class="blink" />
      <h1>
        {lobby()?.dropIn
          ? text().offline.playsOn
          : `${text().pause.title} ${clock(playedAt(playClock(), serverNow()))}`}
      </h1>
      <p class="small muted">{text().offline[lobby()?.dropIn ? "pointsStay" : "stuck"]}</p>
      <TimeLeft />
    </>
  );
}

export function Pause() {
  return (
    <div class="panel column centre pause pop">
      <Show when={connection() === "online"} fallback={<ForSelf />}>
        <Show when={paused()}>{(pause) => <ForAnother paused={pause()} />}</Show>
      </Show>
    </div>
  );
}
