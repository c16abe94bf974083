import { createEffect, createMemo, createRenderEffect, onCleanup, Show } from "solid-js";
import type { View } from "../../modules/protocol/messages";
import { DIRECTIONS } from "../../modules/shared/geometry";
import { slotClass } from "../art/sprite";
import type { Mode } from "../mode";
import { lobby, me, onMessage, paused, select, send, view } from "../net/store";
import { Pad, steerByKeys, steerBySwipes, type MoveInput } from "../play/controls";
import { MoveQueue } from "../play/move-queue";
import { Picture } from "../play/picture";
import { CENTRE, isOpen } from "../play/square";
import { Badges, Clock, Hand, Quest } from "../play/Status";
import { play, TUNES } from "../sound";
import { text } from "../text/game";
import { ICONS } from "../ui/icons";
import { createLevel, holdLevel } from "../ui/levels";
import { Button, Confirm, MuteButton } from "../ui/parts";
import { showToast, Toast } from "../ui/toast";
import { feedback } from "./lazy";
import { Versus } from "./Versus";

const scene = select(({ match }) => match.scene);
const online = select((it) => it.connection === "online");

function GiveUp() {
  const [asking, setAsking] = createLevel("give up");
  // A phone's back gesture cannot be turned off, so give it a history entry to use up.
  holdLevel("match");
  return (
    <>
      <Button icon={ICONS.flag} label={text().giveUp.button} disabled={!online()} onClick={() => setAsking(true)} />
      <Show when={asking() && online()}>
        <Confirm
          words={text().giveUp}
          icon={ICONS.flag}
          onNo={() => setAsking(false)}
          onYes={() => send({ t: "resign" })}
        />
      </Show>
    </>
  );
}

const describe = (square: View) =>
  text().running.maze(
    DIRECTIONS.filter((dir) => isOpen(square, CENTRE, dir))
      .map((dir) => text().bearings[dir])
      .join(", "),
  );

/** `mode` must stay the same while it lives. */
export function Running(props: { view: View; mode: Mode }) {
  const { mode } = props;
  const cooldown = () => view()?.cooldown ?? lobby()?.cooldown ?? 0;
  const canvas = (<canvas role="img" aria-label={describe(props.view)} />) as HTMLCanvasElement;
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
  const input: MoveInput = {
    press: (dir, swipe) => free() && moveQueue.press(dir, swipe),
    release: (dir) => moveQueue.release(dir),
    stop: () => moveQueue.stop(),
    drop: () => free() && moveQueue.drop(),
  };
  createEffect(() => (stopped() ? moveQueue.halt() : free() || moveQueue.stop()));
  steerByKeys(input);
  steerBySwipes(input);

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

  let frame = requestAnimationFrame(function paint() {
    frame = requestAnimationFrame(paint);
    picture.paint(moveQueue.destination, cooldown());
  });
  onCleanup(() => {
    cancelAnimationFrame(frame);
    moveQueue.halt();
    showToast();
  });

  return (
    <main
      classList={{
        [`screen running ${slotClass(me())} ${lobby()?.settings.mode}`]: true,
        "with-hud": !!mode.Hud,
        "with-panel": !!panel(),
      }}
    >
      <Toast />
      <header class="row">
        <Versus />
        <Clock />
        <MuteButton />
        <GiveUp />
      </header>
      <Quest view={props.view} mode={mode} />
      <div class="maze" inert={!!panel()}>
        {canvas}
      </div>
      <div class="badges small">
        <Badges view={props.view} goalArt={mode.goal?.().art} />
        {mode.Hud && <mode.Hud />}
      </div>
      <div class="controls" inert={!!panel()}>
        <div class="column actions">
          {mode.Actions && <mode.Actions />}
          <Show when={!mode.Actions || props.view.carrying}>
            <Hand view={props.view} />
            <Button class="small" icon={ICONS.drop} disabled={!props.view.carrying} onClick={input.drop}>
              {text().running.drop} <kbd>{text().running.dropKey}</kbd>
            </Button>
          </Show>
        </div>
        <Pad moveQueue={input} />
      </div>
      <div class="overlay">
        <Show when={panel()} keyed>
          {(Panel) => <Panel />}
        </Show>
      </div>
      {stopped() && feedback.code()?.Pause()}
    </main>
  );
}
