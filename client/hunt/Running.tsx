// A player's screen during a round.
import type { Component } from "solid-js";
import type { View } from "../../modules/protocol/messages";
import { lobby, me, onMessage, send } from "../net/store";
import type { MoveInput } from "../play/controls";
import { mazeCanvas, online, Playfield } from "../play/Playfield";
import { othersIn } from "../state/state";
import { Goal, Greeting, Interlude } from "./Goal";
import { Hints, Leader, Load, Standings, TopBar } from "./Hud";
import { followStatus } from "./news";
import { Picture } from "./picture";
import { Prediction, type HuntView } from "./prediction";
import { hunting, rush } from "./status";
import { text } from "./text";

/** Shorter than in a race, since a cell goes by in a fifth of a second. */
const SWIPE_PX = 14;

/** Leaving frees the seat for somebody else. With only bots left it would skip the ranking, so resign instead. */
function wayOut() {
  const company = othersIn(lobby()?.players ?? [], me()).some((player) => player && !player.bot);
  const words = { ...text().leave, warning: company ? text().othersPlayOn : text().roundEnds };
  return { words, t: company ? "leave" : "resign" } as const;
}

export function Running(props: { view: View; Pause?: Component }) {
  const first = props.view as HuntView;
  const canvas = mazeCanvas(() => props.view);
  const prediction = new Prediction(first, performance.now(), (dir) => send({ t: "move", dir }));
  const picture = new Picture(canvas, me(), first, prediction);
  const input: MoveInput = {
    press: (dir) => online() && prediction.steer(dir, performance.now()),
    swipePx: SWIPE_PX,
  };

  onMessage((message) => {
    if (message.t === "view") {
      prediction.see(message as HuntView, performance.now());
      picture.show(message as HuntView);
    }
    if (message.t === "error") prediction.forget(message.seq);
    if (message.t === "welcome") prediction.forget();
  });
  followStatus(() => props.view);

  function paint(): void {
    const now = performance.now();
    prediction.release(now);
    picture.paint(now);
  }

  return (
    <Playfield
      classes={{ hunting: hunting(), rush: rush() }}
      canvas={canvas}
      paint={paint}
      input={input}
      giveUp={wayOut()}
      top={<TopBar />}
      quest={<Goal view={props.view} />}
      badges={<Standings />}
      actions={
        <>
          <Load />
          <Leader />
        </>
      }
    >
      <Hints door={props.view.guide} />
      <Interlude />
      <Greeting view={props.view} />
      {!online() && props.Pause && <props.Pause />}
    </Playfield>
  );
}
