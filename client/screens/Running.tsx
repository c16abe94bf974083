import { createEffect, createMemo, createRenderEffect, createSignal, onCleanup, Show } from "solid-js";
import type { Paused, View } from "../../modules/protocol/messages";
import { heroArt } from "../art/heroes";
import { pluginOf, type ModePlugin } from "../mode";
import { connection, lobby, me, onMessage, paused, seatOf, send, serverNow, view } from "../net/store";
import { commentate } from "../play/commentary";
import { listen, Pad, steerByKeys, steerBySwipes, type Steering } from "../play/controls";
import { Legs } from "../play/legs";
import { Picture } from "../play/picture";
import { CENTRE, DIRECTIONS, isOpen } from "../play/square";
import { Badges, Hand, Quest } from "../play/Status";
import { play, TUNES } from "../sound";
import { BEARING_NAMES, nameOf } from "../text";
import { ICONS } from "../ui/icons";
import { Button, Dialog, MuteButton, secondsLeft, Sprite } from "../ui/parts";
import { say, Toast } from "../ui/toast";
import { Versus } from "./Versus";

function Pause(props: { paused: Paused }) {
  const seconds = secondsLeft(() => props.paused.deadline - serverNow());
  return (
    <div class="panel column centre pause pop">
      <Sprite art={heroArt(props.paused.slot)} owner={props.paused.slot} class="blink" />
      <h1 role="alert">Пауза</h1>
      <p>
        <bdi>{nameOf(seatOf(props.paused.slot))}</bdi> ловит сеть
      </p>
      <p class="muted" role="timer">
        До ничьей: {seconds()} с
      </p>
    </div>
  );
}

function GiveUp() {
  const [asking, setAsking] = createSignal(false);
  // A phone's own back gesture cannot be turned off, so it is given a step of history to use up.
  const catchBack = () => history.state ?? history.pushState("match", "");
  catchBack();
  listen("popstate", catchBack);
  return (
    <>
      <Button icon={ICONS.flag} label="Сдаться" onClick={() => setAsking(true)} />
      <Show when={asking()}>
        <Dialog title="Сдаётесь?" onClose={() => setAsking(false)}>
          <p>Победа достанется сопернику. А выход, может, за углом.</p>
          <Button class="primary" onClick={() => setAsking(false)}>
            Бегу дальше
          </Button>
          <Button class="danger" icon={ICONS.flag} onClick={() => send({ t: "resign" })}>
            Да, сдаюсь
          </Button>
        </Dialog>
      </Show>
    </>
  );
}

const describe = (square: View) =>
  `Лабиринт. Проходы: ${DIRECTIONS.filter((dir) => isOpen(square, CENTRE, dir))
    .map((dir) => BEARING_NAMES[dir])
    .join(", ")}`;

export function Running(props: { view: View }) {
  const plugin = createMemo(() => pluginOf(lobby()?.settings.mode));
  const part = (name: keyof Pick<ModePlugin, "Hud" | "Actions" | "Panel">) => (
    <Show when={plugin()?.[name]} keyed>
      {(Part) => <Part />}
    </Show>
  );
  const cooldown = () => view()?.cooldown ?? lobby()?.cooldown ?? 0;
  const canvas = (<canvas role="img" aria-label={describe(props.view)} />) as HTMLCanvasElement;
  const picture = new Picture(canvas, me());
  const legs = new Legs({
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

  const stopped = createMemo(() => connection() !== "online" || !!paused());
  const free = createMemo(() => !stopped() && !plugin()?.busy());
  const steering: Steering = {
    press: (dir) => free() && legs.press(dir),
    release: (dir) => legs.release(dir),
    drop: () => free() && legs.drop(),
  };
  createEffect(() => (stopped() ? legs.halt() : free() || legs.release()));
  steerByKeys(steering);
  steerBySwipes(steering);

  createRenderEffect(() => picture.show(props.view));
  onMessage((message) => {
    if (message.t === "view" || message.t === "error") legs.hear(message);
    // The server starts afresh with a link that has fallen behind, and the answers in between are lost.
    if (message.t === "welcome") legs.halt();
  });
  if (!props.view.ack) play(TUNES.go);
  commentate((colour) => picture.burst(colour));

  let frame = requestAnimationFrame(function paint() {
    frame = requestAnimationFrame(paint);
    picture.paint(legs.destination, cooldown(), plugin());
  });
  onCleanup(() => {
    cancelAnimationFrame(frame);
    legs.halt();
    say();
  });

  return (
    <main class={`screen running p${me()}`}>
      <header class="row">
        <Versus />
        <MuteButton />
        <GiveUp />
      </header>
      <Quest view={props.view} goal={plugin()?.goal?.()} />
      <Toast />
      <div class="maze" inert={plugin()?.busy()}>
        {canvas}
      </div>
      <div class="badges small">
        <Badges view={props.view} goalArt={plugin()?.goalArt?.()} />
        {part("Hud")}
      </div>
      <div class="controls" inert={plugin()?.busy()}>
        <div class="column actions">
          {part("Actions")}
          <Show when={!plugin() || props.view.carrying}>
            <Hand view={props.view} />
            <Button class="small" icon={ICONS.drop} disabled={!props.view.carrying} onClick={steering.drop}>
              Бросить ключ <kbd>пробел</kbd>
            </Button>
          </Show>
        </div>
        <Pad legs={steering} />
      </div>
      <div class="overlay">{part("Panel")}</div>
      <Show when={paused()}>{(pause) => <Pause paused={pause()} />}</Show>
    </main>
  );
}
