// A chunk: the result of a match that is won on points, for one of its players or for somebody who has just sat down.
import { createSignal, onCleanup, Show } from "solid-js";
import type { RankedPlayer } from "../../modules/protocol/messages";
import { hasWon } from "../../modules/shared/slots";
import { lobby, role, send } from "../net/store";
import { dismissOnceRead } from "../party/timers";
import { placesOf } from "../ranking/places";
import { Ranking, REVEAL_MS } from "../ranking/Ranking";
import { play, TUNES } from "../sound";
import type { ShownResult } from "../state/state";
import { text as common } from "../text/game";
import { text } from "../text/ranking";
import { ICONS } from "../ui/icons";
import { addStyles, chunk, lazyComponent } from "../ui/lazy";
import { createLevel, holdLevel } from "../ui/levels";
import { Button, Confetti, MuteButton } from "../ui/parts";
import { Toast } from "../ui/toast";
import css from "./round.css?inline";

addStyles(css);

// It is fetched only on request, or ten phones would ask for the recording at once.
const Rewatch = lazyComponent(
  chunk(() => import("../history/Replay")),
  (code) => code.Rewatch,
);

/** One press takes the ranking away from everybody, so none counts until thumbs have stopped and it has been read. */
const LOCK_MS = REVEAL_MS + 2500;

/** Becomes true after this long. */
function after(ms: number, then?: () => void): () => boolean {
  const [passed, setPassed] = createSignal(false);
  const timer = setTimeout(() => {
    setPassed(true);
    then?.();
  }, ms);
  onCleanup(() => clearTimeout(timer));
  return passed;
}

interface RoundResultProps {
  result: ShownResult;
  ranking: readonly RankedPlayer[];
  /** Whether the room is still at this result. */
  current: boolean;
  /** What matters more than the next round, if anything does. */
  news: string | false;
  /** The name of the button that calls `onLeave`. */
  wayOut: string;
  onLeave: () => void;
  confetti: string[];
}

export function RoundResult(props: RoundResultProps) {
  const { slot, reason, replay } = props.result;
  const own = placesOf(props.ranking).find((line) => line.slot === slot);
  const won = !!slot && hasWon(props.result, slot);
  const revealed = after(REVEAL_MS, () => play(won ? TUNES.victory : TUNES.pickup));
  const unlocked = after(LOCK_MS);
  // A last swipe may set off the back gesture.
  holdLevel("result", () => unlocked() && props.onLeave());
  const [rewatching, setRewatching] = createLevel("replay");
  dismissOnceRead(() => !props.current && !rewatching() && role() !== "guest");

  const title = () => {
    const { round } = text();
    if (!revealed() || !own?.points) return reason === "time" ? round.over : round.stopped;
    return won ? round.victory : round.place(own.place);
  };
  const news = () => props.news || text().round[!props.current ? "inLobby" : own ? "forEverybody" : "newcomer"];

  return (
    <main class="screen result round" classList={{ won: won && revealed() }}>
      <header class="row">
        <Show when={role() === "player" && lobby()?.dropIn}>
          <Button
            icon={ICONS.back}
            label={common().lobby.leave}
            disabled={!unlocked()}
            onClick={() => send({ t: "leave" })}
          />
        </Show>
        <h1 class="grow" role="alert">
          {title()}
        </h1>
        <Show when={replay !== null}>
          <Button
            icon={ICONS.eye}
            label={text().round.rewatch}
            disabled={!unlocked()}
            onClick={() => setRewatching(true)}
          />
        </Show>
        <MuteButton />
      </header>
      <Ranking ranking={props.ranking} own={slot} reveal />
      <footer class="column">
        <p class="small muted row centre" role="status">
          {news()}
        </p>
        <div class="row">
          <Button class={props.current ? "small" : "primary grow"} disabled={!unlocked()} onClick={props.onLeave}>
            {props.wayOut}
          </Button>
          <Show when={props.current}>
            <Button class="primary grow" disabled={!unlocked()} onClick={() => send({ t: "rematch" })}>
              {text().round.next}
              <Show when={!unlocked()}>
                <i class="fuse" style={{ "animation-duration": `${LOCK_MS}ms` }} />
              </Show>
            </Button>
          </Show>
        </div>
      </footer>
      <Show when={won && revealed()}>
        <Confetti colours={props.confetti} />
      </Show>
      {replay !== null && rewatching() && (
        <div class="rewatch">
          <Rewatch id={replay} onClose={() => setRewatching(false)} />
        </div>
      )}
      <Toast />
    </main>
  );
}
