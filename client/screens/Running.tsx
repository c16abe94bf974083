import { createEffect, createMemo, createRenderEffect, onCleanup, Show } from "solid-js";
import type { View } from "../../modules/protocol/messages";
import type { Mode } from "../mode";
import { lobby, me, onMessage, paused, select, send, view } from "../net/store";
import type { MoveInput } from "../play/controls";
import { MoveQueue } from "../play/move-queue";
import { Picture } from "../play/picture";
import { mazeCanvas, online, Playfield } from "../play/Playfield";
import { Badges, Clock, Hand, Quest } from "../play/Status";
import { Versus } from "../play/Versus";
import { play, TUNES } from "../sound";
import { text } from "../text/game";
import { ICONS } from "../ui/icons";
import { Button } from "../ui/parts";
import { feedback } from "./lazy";

const scene = select(({ match }) => match.scene);

/** `mode` must stay the same while it lives. */
export function Running(props: { view: View; mode: Mode }) {
  const { mode } = props;
  const cooldown = () => view()?.cooldown ?? lobby()?.cooldown ?? 0;
  const canvas = mazeCanvas(() => props.view);
  const picture = new Picture(canvas, me(), mode);
  const moveQueue = new MoveQueue({
    slot: me(),
    view,
    cooldown,
    send,
    stepped(dir) {
      picture.stepped(dir);
      play(TUNES.step);
    },
    bumped(dir) {
      picture.bumped(dir);
      play(TUNES.bump);
    },
  });

  const panel = createMemo(() => mode.panel?.());
  const stopped = createMemo(() => !online() || !!paused());
  const free = createMemo(() => !stopped() && !panel());
  const input = {
    press: (dir, swipe) => free() && moveQueue.press(dir, swipe),
    release: (dir) => moveQueue.release(dir),
    stop: () => moveQueue.stop(),
    drop: () => free() && moveQueue.drop(),
  } satisfies MoveInput;
  createEffect(() => (stopped() ? moveQueue.halt() : free() || moveQueue.stop()));

  createRenderEffect(() => picture.show(props.view));
  createRenderEffect(() => picture.showScene(scene()));
  onMessage((message) => {
    if (message.t === "view" || message.t === "error") moveQueue.receive(message);
    // The server sends a new snapshot to a connection that fell behind, and the answers in between are lost.
    if (message.t === "welcome") moveQueue.halt();
    if (message.t === "event" && message.kind === "carried") moveQueue.stop();
  });
  if (!props.view.ack) play(TUNES.go);
  createRenderEffect(() => feedback.code()?.commentate(mode, (colour) => picture.burst(colour)));

  onCleanup(() => moveQueue.halt());

  return (
    <Playfield
      classes={{ "with-hud": !!mode.Hud, "with-panel": !!panel() }}
      canvas={canvas}
      paint={() => picture.paint(moveQueue.destination, cooldown())}
      input={input}
      covered={!!panel()}
      giveUp={{ words: text().giveUp, t: "resign" }}
      top={
        <>
          <Versus />
          <Clock />
        </>
      }
      quest={<Quest view={props.view} mode={mode} />}
      badges={
        <>
          <Badges view={props.view} goalArt={mode.goal?.().art} />
          {mode.Hud && <mode.Hud />}
        </>
      }
      actions={
        <>
          {mode.Actions && <mode.Actions />}
          <Show when={!mode.Actions || props.view.carrying}>
            <Hand view={props.view} />
            <Button class="small" icon={ICONS.drop} disabled={!props.view.carrying} onClick={input.drop}>
              {text().running.drop} <kbd>{text().running.dropKey}</kbd>
            </Button>
          </Show>
        </>
      }
    >
      <div class="overlay">
        <Show when={panel()} keyed>
          {(Panel) => <Panel />}
        </Show>
      </div>
      {stopped() && feedback.code()?.Pause()}
    </Playfield>
  );
}
