// Chooses the screen from the state, and shows connection problems over it.
import { createEffect, createMemo, createSignal, Match, on, Show, Switch, type JSX } from "solid-js";
import type { ServerMessage } from "../../modules/protocol/messages";
import { heroArt } from "../art/heroes";
import { Observer } from "../chunks";
import { loadMode, modeOf } from "../modes";
import { entrant, waitToEnter } from "../net/entry";
import { keepSeat } from "../net/seat";
import {
  connect,
  countdown,
  dispatch,
  lobby,
  onMessage,
  result,
  role,
  shownScreen,
  start,
  view,
  waiting,
} from "../net/store";
import { setWantsToWatch, watching } from "../net/watching";
import { Alerts, Queue } from "../party/lazy";
import { play, TUNES } from "../sound";
import type { State } from "../state/state";
import { text } from "../text/game";
import { blockPresses } from "../ui/guard";
import { LoadFailure, Loading } from "../ui/lazy";
import { Button, Sprite } from "../ui/parts";
import { showToast } from "../ui/toast";
import { feedback, Result } from "./lazy";
import { Countdown } from "./Countdown";
import { Lobby } from "./Lobby";
import { Running } from "./Running";
import { Trouble } from "./Trouble";
import { Welcome } from "./Welcome";

function Notice(props: { title: string; children?: JSX.Element }) {
  return (
    <main class="screen column centre notice">
      <Sprite art={heroArt(2)} owner={2} />
      <h1>{props.title}</h1>
      {props.children}
    </main>
  );
}

/** Shows why the server refused a command, and passes each message to the mode. */
function notify(message: ServerMessage, before: State, { lobby, session }: State): void {
  if (message.t === "countdown" || session.role !== before.session.role) showToast();
  if (session.role === "player") modeOf(lobby?.settings.mode)?.onMessage?.(message, before.match);
  const refusal = message.t === "error" && text().errors[message.code];
  if (!refusal) return;
  showToast({ text: refusal, tone: "bad" });
  play(TUNES.refusal);
}

function Room() {
  const [broken, setBroken] = createSignal(false);
  const modeName = createMemo(() => (role() === "guest" ? undefined : lobby()?.settings.mode));
  createEffect(
    on(modeName, (name) => {
      if (!name) return;
      loadMode(name).then(
        () => dispatch({ t: "mode_loaded" }),
        () => setBroken(role() !== "observer"),
      );
    }),
  );

  createEffect(() => (role() === "player" || role() === "queue") && feedback.fetch());
  createEffect(() => role() !== "guest" && waitToEnter());
  // Set this before the big screen's chunk has loaded, since the server may restart meanwhile.
  createEffect(() => role() === "observer" && setWantsToWatch(true));

  // Keep the screen on, since a phone that locks pauses the match. A failure to load this chunk is harmless.
  const needsScreen = createMemo(() => role() !== "guest" || watching() || !!entrant());
  createEffect(
    on(needsScreen, (needs, needed) => {
      if (needs || needed) import("../awake").then(({ stayAwake }) => stayAwake(needsScreen())).catch(() => undefined);
    }),
  );

  onMessage(notify);
  keepSeat();
  start(modeOf);

  // Do not block presses after the countdown: it has no button, and the race starts at once.
  createEffect(on(shownScreen, (_, before) => before === "countdown" || blockPresses(), { defer: true }));

  const shows = (name: ReturnType<typeof shownScreen>) => shownScreen() === name;
  return (
    <>
      <Switch fallback={<Welcome />}>
        <Match when={shows("replaced")}>
          <Notice title={text().connection.replaced}>
            <Button class="primary" onClick={() => connect()}>
              {text().connection.playHere}
            </Button>
            <Button onClick={() => connect("")}>{text().connection.startAnew}</Button>
          </Notice>
        </Match>
        <Match when={shows("full")}>
          <Notice title={text().connection.crowded}>
            <p>{text().connection.patience}</p>
            <Button onClick={() => connect("")}>{text().connection.comeIn}</Button>
          </Notice>
        </Match>
        <Match when={shows("returning")}>
          <Notice title={text().connection.returning} />
        </Match>
        <Match when={broken()}>
          <main class="screen column">
            <LoadFailure />
          </main>
        </Match>
        <Match when={shows("observer") || (watching() && shows("welcome"))}>
          <Observer />
        </Match>
        <Match when={shows("result") && result()} keyed>
          {(result) => <Result result={result} />}
        </Match>
        <Match when={shows("running") && view()}>
          {(square) => (
            <Show when={modeOf(modeName())} keyed fallback={<Loading />}>
              {(mode) =>
                mode.Running ? (
                  <mode.Running view={square()} Pause={feedback.code()?.Pause} />
                ) : (
                  <Running view={square()} mode={mode} />
                )
              }
            </Show>
          )}
        </Match>
        <Match when={shows("countdown") && countdown()}>{(count) => <Countdown startsAt={count().startsAt} />}</Match>
        <Match when={shows("lobby") && lobby()}>{(room) => <Lobby room={room()} />}</Match>
        <Match when={shows("queue")}>
          <Show when={waiting()}>{(known) => <Queue waiting={known()} />}</Show>
        </Match>
      </Switch>
      <Alerts />
      <Trouble />
    </>
  );
}

export function Game() {
  if (window.WebSocket) return <Room />;
  return (
    <Notice title={text().connection.noSocket}>
      <p>{text().connection.openElsewhere}</p>
      <p class="address">{location.host}</p>
    </Notice>
  );
}
