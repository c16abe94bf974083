// A live match for a screen that the players can see. It draws only the digest and the clock.
import { createEffect, createMemo, Index, on, Show, type JSX } from "solid-js";
import { slotClass } from "../art/sprite";
import { lobby } from "../net/store";
import { keepLinesWhole } from "../observer/whole-lines";
import { Lane } from "../party/Lane";
import { play, TUNES, type Tune } from "../sound";
import { text } from "../text/big-screen";
import { clock } from "../text/format";
import { text as gameText } from "../text/game";
import { text as observerText } from "../text/observer";
import type { Digest, Line, Subject } from "./digest";
import { Frame, type FrameProps } from "./Frame";

const SHOWN = 3;
/** How long a line counts as new. After that, small talk replaces it and changes at the same interval. */
const NEWS_MS = 12000;

const CUES: Partial<Record<Subject, Tune>> = {
  pickup: TUNES.pickup,
  robbed: TUNES.theft,
  meeting: TUNES.meeting,
  exit_open: TUNES.open,
};

const inTurn = (lines: readonly string[], turn: number) => lines[(turn + (lobby()?.match ?? 0)) % lines.length];

function wordsOf(line: Line, turn: number) {
  if ("headline" in line) return { fact: `— ${line.headline}` };
  // The full commentary would say that it was done on purpose.
  const { fact, jokes } = line.subject === "drop" ? text().noSpoilers.drop : observerText().topics[line.subject];
  return { fact, joke: inTurn(jokes, turn) };
}

function Commentary(props: { lines: Line[]; names: readonly string[]; time: number }) {
  const count = createMemo(() => props.lines.length);
  createEffect(
    on(count, (now, before = now) => {
      const latest = props.lines[now - 1];
      const cue = now > before && latest && "subject" in latest && CUES[latest.subject];
      if (cue) play({ ...cue, buzz: 0 });
    }),
  );
  const isQuiet = () => props.time - (props.lines.at(-1)?.time ?? -Infinity) >= NEWS_MS;
  const latest = () => props.lines.slice(isQuiet() ? 1 - SHOWN : -SHOWN).reverse();
  return (
    <div class="commentary" ref={keepLinesWhole}>
      <Show when={isQuiet()}>
        <p class="news">{inTurn(text().noSpoilers.smallTalk, Math.floor(props.time / NEWS_MS))}</p>
      </Show>
      <div role="log" aria-label={observerText().arena.ticker}>
        <Index each={latest()}>
          {(line, age) => (
            <p class={`${slotClass(line().slot)} ${age === 0 && !isQuiet() ? "news" : ""}`}>
              <span class="muted">{clock(line().time)}</span>{" "}
              <bdi class="own">{props.names[(line().slot ?? 0) - 1]}</bdi> {wordsOf(line(), count() - age).fact}{" "}
              <span class="muted joke">{wordsOf(line(), count() - age).joke}</span>
            </p>
          )}
        </Index>
      </div>
    </div>
  );
}

interface NoSpoilersProps extends FrameProps {
  digest: Digest;
  names: readonly string[];
  /** Milliseconds of play. */
  time: number;
  /** Takes the commentary's place. */
  notice?: JSX.Element;
}

export function NoSpoilers(props: NoSpoilersProps) {
  return (
    <Frame class="no-spoilers" network={props.network} tools={props.tools}>
      <div class="centrepiece">
        <div class="row">
          <h1 class="grow">{gameText().modes[lobby()?.settings.mode ?? "classic"]}</h1>
          {/* A remote's focus rests here, where a stray press does nothing. */}
          <b role="timer" class="first" tabindex="0">
            {clock(props.time)}
          </b>
        </div>
        <Index each={props.digest.stages}>{(stage, index) => <Lane slot={index + 1} stage={stage()} />}</Index>
        <Show
          when={props.notice}
          keyed
          fallback={<Commentary lines={props.digest.lines} names={props.names} time={props.time} />}
        >
          {(notice) => notice}
        </Show>
      </div>
    </Frame>
  );
}
