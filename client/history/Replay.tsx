import { For, Show } from "solid-js";
import { slotClass } from "../art/sprite";
import { Arena } from "../observer/Arena";
import type { Feed } from "../observer/feed";
import { FullScreenButton } from "../observer/FullScreenButton";
import { VIEW_ICONS } from "../observer/icons";
import { Tally } from "../observer/Tally";
import { nameEvent } from "../state/state";
import { clock } from "../text/format";
import { nameOf } from "../text/game";
import { text } from "../text/observer";
import { blockPresses } from "../ui/guard";
import { ICONS } from "../ui/icons";
import { acrossReload } from "../ui/reload";
import { onKey, within } from "../ui/keyboard";
import { addStyles } from "../ui/lazy";
import { createLevel } from "../ui/levels";
import { Button, Modal, MuteButton } from "../ui/parts";
import type { Replay } from "./decode";
import type { LoadedReplay } from "./fetching";
import { createPlayhead } from "./playhead";
import css from "./replay.css?inline";

addStyles(css);

const SPEEDS = [1, 2, 4, 8, 16];
const SKIP_MS = 10000;
const SKIPS: Partial<Record<string, number>> = { Comma: -SKIP_MS, Period: SKIP_MS };

export const namesOf = ({ card }: Replay) => card.players.map(nameOf);

/** A stored match in the observer's view. `replay` must stay the same while it lives. */
export function ReplayView(props: { replay: LoadedReplay; onClose: () => void }) {
  const { card, moments, gap, mode } = props.replay;
  const names = namesOf(props.replay);
  const head = createPlayhead(props.replay, 2);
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
      ? { time, slot: it.slot }
      : [],
  );

  onKey((event) => {
    const skip = SKIPS[event.code];
    if (skip) head.seek(head.time() + skip);
    // Only the keyboard leaves the focus on a button, and Space then presses that one.
    if (event.code === "Space" && !within(event, "button")) head.toggle();
  });

  return (
    <Arena
      feed={head.feed}
      names={names}
      time={head.time()}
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
            <Ending replay={props.replay} feed={head.feed} />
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
              {({ time, slot }) => <i class={slotClass(slot)} style={{ left: share(time) }} />}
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
    </Arena>
  );
}

/** The result, which folds away to show the routes under it. */
function Ending(props: { replay: Replay; feed: Feed }) {
  const [folded, setFolded] = createLevel("replay routes");
  blockPresses();
  return (
    <div class="over-map" classList={{ folded: folded() }}>
      <div class="panel pop column centre">
        <Show when={!folded()}>
          <Tally outcome={props.replay.card} names={namesOf(props.replay)} feed={props.feed} stored={props.replay} />
        </Show>
        <Button icon={folded() ? ICONS.cup : VIEW_ICONS.map} onClick={() => setFolded(!folded())}>
          {folded() ? text().replay.tally : text().replay.routes}
        </Button>
      </div>
    </div>
  );
}

/** A replay in a dialog. The screen under it keeps its connection and its seat. */
export function ReplayDialog(props: { replay: LoadedReplay; onClose: () => void }) {
  return (
    <Modal class="history replay-dialog" title={text().replay.title} onClose={props.onClose}>
      <div class="screen">
        <ReplayView replay={props.replay} onClose={props.onClose} />
      </div>
    </Modal>
  );
}
