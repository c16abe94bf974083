import { createEffect, createMemo, createSignal, Match, on, onCleanup, onMount, Show, Switch } from "solid-js";
import type { Paused } from "../../modules/protocol/messages";
import { slotClass } from "../art/sprite";
import { useReplay } from "../history/fetching";
import { ReplayDialog } from "../history/Replay";
import { countdown, dispatch, lobby, paused, phase, result, role, serverNow } from "../net/store";
import type { Coverage } from "../observer/coverage";
import { FullScreenButton } from "../observer/FullScreenButton";
import { VIEW_ICONS } from "../observer/icons";
import { focusAfresh, followRemote } from "../observer/remote";
import { NextPlayers } from "../party/Rotation";
import { dismissOnceRead } from "../party/timers";
import { play, TUNES } from "../sound";
import { winnersOf, type ShownResult } from "../state/state";
import { text } from "../text/big-screen";
import { nameOf } from "../text/game";
import { blockPresses } from "../ui/guard";
import { ICONS } from "../ui/icons";
import { LanguageSwitch } from "../ui/language";
import { addStyles } from "../ui/lazy";
import { createLevel, levelValue } from "../ui/levels";
import { Button, Confetti, Icon, MuteButton, secondsLeft } from "../ui/parts";
import { BigLobby } from "./BigLobby";
import { FaceOff } from "./FaceOff";
import frameCss from "./frame.css?inline";
import { followNetwork, Joining } from "./Joining";
import { followLesson, watchLive } from "./live";
import { NoSpoilers } from "./NoSpoilers";
import { TooSmall, Waiting } from "./notices";
import css from "./observer.css?inline";
import { holdSlot, measureWindow, stopWatching } from "./slot";
import { createSpoilers, shownView } from "./spoilers";

export { QrCode } from "./QrCode";

addStyles(css, frameCss);

/** How long a result stays up once the players have gone back to the lobby. */
const LINGER_MS = 8000;
const CONFETTI = Array.from({ length: 40 }, (_, n) => `hsl(${n * 67}, 95%, 65%)`);

/** The big screen. */
export default function Observer() {
  const live = watchLive();
  const lesson = followLesson();
  const size = measureWindow();
  const network = followNetwork();
  holdSlot(size.isLargeEnough);
  followRemote();
  const spoilers = createSpoilers();

  const names = createMemo(() => (result() ?? lobby())?.players.map(nameOf) ?? []);
  const lingering = createMemo(() => phase() === "lobby" && !!result() && !levelValue("replay"));
  createEffect(on([createMemo(phase), result], blockPresses, { defer: true }));
  createEffect(() => {
    const timer = lingering() ? setTimeout(() => dispatch({ t: "dismiss" }), LINGER_MS) : undefined;
    onCleanup(() => clearTimeout(timer));
  });
  const tools = (spelled: boolean) => (
    <>
      {spoilers.button(spelled)}
      <LanguageSwitch />
      <FullScreenButton />
      <MuteButton />
      <Button icon={ICONS.cross} label={text().bigLobby.leave} onClick={stopWatching} />
    </>
  );
  const showsMaze = () => shownView() === "map" || (shownView() === "digest" && live.coverage()?.keepsSecrets);
  const pause = () => {
    const known = paused();
    return known && <Pause pause={known} name={names()[known.slot - 1] ?? ""} />;
  };

  return (
    <main class="screen big-screen">
      <Switch>
        <Match when={!size.isLargeEnough()}>
          <TooSmall onAccept={size.passable() ? size.accept : undefined} />
        </Match>
        <Match when={role() !== "observer" || !lobby()}>
          <Waiting />
        </Match>
        <Match when={shownView() === "countdown" && countdown()} keyed>
          {(count) => <FaceOff count={count} names={names()} sentence={lesson()?.sentence} />}
        </Match>
        <Match when={shownView() === "digest" && live.digest()}>
          {(digest) => (
            <NoSpoilers
              digest={digest()}
              names={names()}
              time={live.time()}
              network={network()}
              tools={tools(true)}
              notice={pause()}
            />
          )}
        </Match>
        <Match when={showsMaze() && live.coverage()} keyed>
          {(coverage) => (
            <coverage.View
              names={names()}
              time={live.time()}
              now={live.now}
              hidden={shownView() !== "map"}
              joining={<Joining network={network()} compact />}
              outcome={result()}
              paused={!!paused()}
              score={(result() ?? lobby())?.score}
              tools={tools(false)}
              overlay={
                <>
                  <Show when={paused()}>
                    <div class="over-map">{pause()}</div>
                  </Show>
                  <Show when={result()} keyed>
                    {(result) => <ResultOverlay result={result} coverage={coverage} names={names()} />}
                  </Show>
                </>
              }
            />
          )}
        </Match>
        <Match when={lobby()}>
          {(known) => <BigLobby lobby={known()} lesson={lesson()} network={network()} tools={tools(true)} />}
        </Match>
      </Switch>
      {spoilers.question()}
    </main>
  );
}

function Pause(props: { pause: Paused; name: string }) {
  const seconds = secondsLeft(() => props.pause.deadline - serverNow());
  return (
    <div class={`panel pop column centre ${slotClass(props.pause.slot)}`}>
      <h1>
        <Icon of={ICONS.signal} /> {text().pause.title}
      </h1>
      <p role="alert">{text().pause.absent(<bdi class="own">{props.name}</bdi>)}</p>
      <p class="muted">{text().pause.untilDraw(<span role="timer">{seconds()}</span>)}</p>
    </div>
  );
}

/**
 * Shows the result over the map. The figures come from the stored match, so they are complete even if this screen
 * joined late.
 */
function ResultOverlay(props: { result: ShownResult; coverage: Coverage; names: readonly string[] }) {
  const { result } = props;
  const { feed, Summary, suspenseMs = 0 } = props.coverage;
  const [folded, setFolded] = createLevel("routes");
  const [replaying, setReplaying] = createLevel("replay");
  const [whole, setWhole] = createSignal(false);
  const stored = useReplay(() => result.replay);
  createEffect(
    on(stored.replay, (replay) => {
      if (!replay) return;
      feed.load(replay.map, replay.moments);
      setWhole(true);
    }),
  );
  const decided = winnersOf(result).length > 0;
  const [told, setTold] = createSignal(!suspenseMs);
  const suspense = setTimeout(setTold, suspenseMs, true);
  onCleanup(() => clearTimeout(suspense));
  createEffect(on(told, (now) => now && play(decided ? TUNES.victory : TUNES.meeting)));
  dismissOnceRead(() => phase() === "lobby" && !!lobby()?.deadline && !replaying());
  onMount(focusAfresh);
  const wantsRematch = () => lobby()?.players.find((seat) => seat?.rematch && !seat.bot);

  return (
    <div class="over-map" classList={{ folded: folded() }}>
      <div class="panel pop column centre">
        <Show when={!folded()}>
          <Summary
            outcome={result}
            ranking={result.ranking}
            live={!told()}
            names={props.names}
            stored={whole() ? stored.replay() : undefined}
          />
          <Show when={phase() === "result" && lobby()?.deadline}>
            <p class="good">
              <NextPlayers />
            </p>
          </Show>
          <Show when={phase() === "result" && lobby()?.dropIn}>
            <p class="good">{text().finale.again}</p>
          </Show>
          <Show when={!lobby()?.deadline && wantsRematch()}>
            {(seat) => (
              <p class="good" role="status">
                {text().finale.rematch(<bdi>{nameOf(seat())}</bdi>)}
              </p>
            )}
          </Show>
        </Show>
        <div class="row">
          <Button icon={folded() ? ICONS.cup : VIEW_ICONS.map} onClick={() => setFolded(!folded())}>
            {folded() ? text().finale.tally : text().finale[result.ranking ? "maze" : "routes"]}
          </Button>
          <Show when={stored.replay()}>
            <Button icon={VIEW_ICONS.play} onClick={() => setReplaying(true)}>
              {text().finale.replay}
            </Button>
          </Show>
        </div>
      </div>
      <Show when={decided && told()}>
        <Confetti colours={CONFETTI} />
      </Show>
      <Show when={replaying() && stored.replay()} keyed>
        {(replay) => <ReplayDialog replay={replay} onClose={() => setReplaying(false)} />}
      </Show>
    </div>
  );
}
