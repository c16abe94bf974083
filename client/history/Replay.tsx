import { For, Show, type JSX } from "solid-js";
import { rankingOf } from "../../modules/shared/ranking";
import { heroIn, showCast } from "../art/cast";
import "../art/more-heroes";
import { heroClass } from "../art/sprite";
import { loadAudience } from "../observer/audience";
import type { Audience, Coverage } from "../observer/coverage";
import { FullScreenButton } from "../observer/FullScreenButton";
import { VIEW_ICONS } from "../observer/icons";
import { nameEvent } from "../state/state";
import { clock } from "../text/format";
import { nameOf } from "../text/game";
import { text } from "../text/observer";
import { blockPresses } from "../ui/guard";
import { ICONS } from "../ui/icons";
import { acrossReload } from "../ui/reload";
import { onKey, within } from "../ui/keyboard";
import { addStyles, chunk, lazyComponent, Loading } from "../ui/lazy";
import { createLevel } from "../ui/levels";
import { Button, Modal, MuteButton } from "../ui/parts";
import type { Replay } from "./decode";
import { useReplay, type LoadedReplay } from "./fetching";
import { holdersAt } from "./holders";
import { createPlayhead } from "./playhead";
import css from "./replay.css?inline";

addStyles(css);

const SPEEDS = [1, 2, 4, 8, 16];
const SKIP_MS = 10000;
const SKIPS: Partial<Record<string, number>> = { Comma: -SKIP_MS, Period: SKIP_MS };

export const namesOf = ({ card }: Replay) => card.players.map(nameOf);

interface ReplayProps {
  replay: LoadedReplay;
  onClose: () => void;
}

/** A stored match in the observer's view. `replay` must stay the same while it lives. */
export function ReplayView(props: ReplayProps) {
  const audience = chunk(() => loadAudience(props.replay.mode));
  const Loaded = lazyComponent(audience, (code) => () => <Playback {...props} audience={code} />);
  return <Loaded />;
}

function Playback(props: ReplayProps & { audience: Audience }) {
  const { card, map, moments, gap, mode } = props.replay;
  showCast(() => card.players);
  const { feed, View, Summary } = props.audience.cover(map, (time) => holdersAt(card, time));
  const head = createPlayhead(props.replay, feed, props.audience.replaySpeed);
  const kept = acrossReload(`replay ${card.id}`, () => ({
    time: head.time(),
    speed: head.speed(),
    playing: head.playing(),
  }));
  if (kept) {
    head.seek(kept.time);
    head.setSpeed(kept.speed);
    if (head.playing() !== kept.playing) head.toggle();
  }
  const faster = () => head.setSpeed(SPEEDS.find((speed) => speed > head.speed()) ?? 1);
  const share = (time: number) => `${(100 * time) / Math.max(1, card.duration)}%`;
  const highlights = moments.flatMap(({ time, update: it }) =>
    it.t === "event" && (it.kind === "pickup" || it.kind === "meeting" || mode.describe?.(nameEvent(it))?.milestone)
      ? { time, hero: it.slot && heroIn(holdersAt(card, time), it.slot) }
      : [],
  );

  onKey((event) => {
    const skip = SKIPS[event.code];
    if (skip) head.seek(head.time() + skip);
    // Only the keyboard leaves the focus on a button, and Space then presses that one.
    if (event.code === "Space" && !within(event, "button")) head.toggle();
  });

  return (
    <View
      names={namesOf(props.replay)}
      time={head.time()}
      now={head.time}
      outcome={head.ended() ? card : undefined}
      tools={
        <>
          <span class="wide-only">
            <FullScreenButton />
          </span>
          <MuteButton />
          <Button icon={ICONS.cross} label={text().replay.close} onClick={props.onClose} />
        </>
      }
      overlay={
        <>
          <Show when={gap && head.time() > gap.from && head.time() < gap.to + 4000 * head.speed() && gap} keyed>
            {({ from, to }) => (
              <p class="gap-note panel small" role="status">
                {text().replay.gap(clock(from), clock(to))}
              </p>
            )}
          </Show>
          <Show when={head.ended()}>
            <Ending replay={props.replay} Summary={Summary} />
          </Show>
        </>
      }
    >
      <div class="deck row">
        <Button
          icon={head.playing() ? VIEW_ICONS.pause : head.ended() ? ICONS.again : VIEW_ICONS.play}
          label={head.playing() ? text().replay.pause : head.ended() ? text().replay.restart : text().replay.resume}
          onClick={head.toggle}
        />
        <div class="timeline grow">
          <div>
            <For each={highlights.slice(0, 100)}>
              {({ time, hero }) => <i class={hero ? heroClass(hero) : ""} style={{ left: share(time) }} />}
            </For>
          </div>
          <input
            type="range"
            aria-label={text().replay.timeline}
            aria-valuetext={clock(head.time())}
            max={Math.ceil(card.duration / 1000)}
            value={head.ended() ? Math.ceil(card.duration / 1000) : Math.floor(head.time() / 1000)}
            onInput={({ currentTarget }) => head.seek(1000 * currentTarget.valueAsNumber)}
          />
        </div>
        <span class="muted wide-only">{clock(card.duration)}</span>
        <Button class="speed rapid" label={text().replay.speed(head.speed())} onClick={faster}>
          ×{head.speed()}
        </Button>
      </div>
    </View>
  );
}

/** The result, which folds away to show the routes under it. */
function Ending(props: { replay: Replay; Summary: Coverage["Summary"] }) {
  const [folded, setFolded] = createLevel("replay routes");
  blockPresses();
  return (
    <div class="over-map" classList={{ folded: folded() }}>
      <div class="panel pop column centre">
        <Show when={!folded()}>
          <props.Summary
            outcome={props.replay.card}
            ranking={rankingOf(props.replay.card)}
            names={namesOf(props.replay)}
            stored={props.replay}
          />
        </Show>
        <Button icon={folded() ? ICONS.cup : VIEW_ICONS.map} onClick={() => setFolded(!folded())}>
          {folded() ? text().replay.tally : text().replay[props.replay.card.points ? "maze" : "routes"]}
        </Button>
      </div>
    </div>
  );
}

/** The screen under this dialog keeps its connection and its seat. */
function Cinema(props: { onClose: () => void; children: JSX.Element }) {
  return (
    <Modal class="history replay-dialog" title={text().replay.title} onClose={props.onClose}>
      <div class="screen">{props.children}</div>
    </Modal>
  );
}

export function ReplayDialog(props: ReplayProps) {
  return (
    <Cinema onClose={props.onClose}>
      <ReplayView {...props} />
    </Cinema>
  );
}

/** The same for a match that has yet to be fetched. */
export function Rewatch(props: { id: number; onClose: () => void }) {
  const stored = useReplay(() => props.id);
  const meanwhile = (
    <div class="column centre meanwhile">
      <Show when={stored.trouble()} fallback={<Loading />}>
        <p role="alert">{stored.trouble()}</p>
      </Show>
      <Button icon={ICONS.cross} onClick={props.onClose}>
        {text().replay.close}
      </Button>
    </div>
  );
  return (
    <Cinema onClose={props.onClose}>
      <Show when={stored.replay()} keyed fallback={meanwhile}>
        {(replay) => <ReplayView replay={replay} onClose={props.onClose} />}
      </Show>
    </Cinema>
  );
}
