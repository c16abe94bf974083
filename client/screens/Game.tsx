// Chooses the screen from what the server has said, and tells of trouble with the link over any of them.
import { createEffect, createMemo, createSignal, Match, Show, Switch, type JSX } from "solid-js";
import { heroArt } from "../art/heroes";
import { Observer } from "../chunks";
import { loadMode } from "../mode";
import { keepSeat } from "../net/seat";
import {
  connect,
  connection,
  countdown,
  holdMessages,
  lobby,
  onMessage,
  phase,
  result,
  role,
  view,
} from "../net/store";
import { play, TUNES } from "../sound";
import { ERRORS } from "../text";
import { ICONS } from "../ui/icons";
import { LoadFailure } from "../ui/later";
import { Button, Icon, Sprite } from "../ui/parts";
import { say } from "../ui/toast";
import { Countdown } from "./Countdown";
import { Lobby } from "./Lobby";
import { Result } from "./Result";
import { Running } from "./Running";
import { Welcome } from "./Welcome";

const TROUBLE: Record<string, string | undefined> = {
  lost: "Нет связи. Переподключаемся…",
  full: "Сервер переполнен. Ждём свободного места…",
};

function Notice(props: { title: string; children: JSX.Element }) {
  return (
    <main class="screen column centre notice">
      <Sprite art={heroArt(2)} owner={2} />
      <h1>{props.title}</h1>
      {props.children}
    </main>
  );
}

function Room() {
  const [broken, setBroken] = createSignal(false);
  const [moving, setMoving] = createSignal(false);
  const mode = createMemo(() => role() === "player" && lobby()?.settings.mode);
  createEffect(() => {
    const name = mode();
    if (name && name !== "classic") holdMessages(loadMode(name).catch(() => setBroken(true)));
  });

  onMessage((message) => {
    if (message.t === "notice" || message.t === "welcome") setMoving(message.t === "notice");
    if (message.t === "countdown") say();
    // A runner's last moves often land just after a pause or the result, and that is no news.
    const text = message.t === "error" && message.code !== "wrong_phase" && ERRORS[message.code];
    if (!text) return;
    say({ text, tone: "bad" });
    play(TUNES.refusal);
  });
  keepSeat();
  connect();

  const trouble = () => (moving() ? "Плата переходит в другую сеть. Подключитесь к ней." : TROUBLE[connection()]);
  const playing = () => phase() !== "lobby" && phase() !== "countdown";
  return (
    <>
      <Switch fallback={<Welcome />}>
        <Match when={connection() === "replaced"}>
          <Notice title="Игра открыта в другом окне">
            <Button class="primary" onClick={() => connect()}>
              Играть здесь
            </Button>
            <Button onClick={() => connect("")}>Войти заново</Button>
          </Notice>
        </Match>
        <Match when={broken()}>
          <main class="screen column">
            <LoadFailure />
          </main>
        </Match>
        <Match when={role() === "observer"}>
          <Observer />
        </Match>
        <Match when={result()} keyed>
          {(ending) => <Result ending={ending} />}
        </Match>
        <Match when={playing() && view()}>{(square) => <Running view={square()} />}</Match>
        <Match when={phase() !== "lobby" && countdown()}>{(count) => <Countdown startsAt={count().startsAt} />}</Match>
        <Match when={role() === "player" && lobby()}>{(room) => <Lobby room={room()} />}</Match>
      </Switch>
      <Show when={trouble()}>
        <p class="row centre trouble" role="alert">
          <Icon of={ICONS.warning} /> {trouble()}
        </p>
      </Show>
    </>
  );
}

export function Game() {
  if (window.WebSocket) return <Room />;
  return (
    <Notice title="Нужен настоящий браузер">
      <p>В этом окне игра не работает. Откройте в обычном браузере адрес</p>
      <p class="address">{location.host}</p>
    </Notice>
  );
}
