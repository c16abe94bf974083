import { For, Show } from "solid-js";
import type { Slot } from "../../modules/protocol/things";
import { slotsOf } from "../../modules/shared/slots";
import { slotClass } from "../art/sprite";
import { createFeed } from "../observer/feed";
import { VIEW_ICONS } from "../observer/icons";
import { MapView } from "../observer/MapView";
import { CameraControl } from "../observer/camera-control";
import { closestCall } from "../observer/Tally";
import { othersIn } from "../state/state";
import { text } from "../text/history";
import { addStyles } from "../ui/lazy";
import { createLevel } from "../ui/levels";
import { Button, reducedMotion } from "../ui/parts";
import { useReplay, type LoadedReplay } from "./fetching";
import { createPlayhead } from "./playhead";
import { namesOf, ReplayDialog } from "./Replay";
import css from "./reveal.css?inline";

addStyles(css);

/** The routes draw themselves in this time. */
const DRAWING_MS = 3000;

/** What a player sees after the result: the whole maze at last, every route, and how close each came. */
export function Reveal(props: { replay: number; slot: Slot }) {
  const stored = useReplay(() => props.replay);
  return (
    <div class="history reveal grow">
      <Show
        when={stored.replay()}
        keyed
        fallback={<p class="muted waiting">{stored.trouble() ?? text().reveal.loading}</p>}
      >
        {(replay) => <Routes replay={replay} slot={props.slot} />}
      </Show>
    </div>
  );
}

function Routes(props: { replay: LoadedReplay; slot: Slot }) {
  const { replay } = props;
  const { card, map, moments } = replay;
  const names = namesOf(replay);
  const drawn = createFeed(map, replay.mode);
  const head = createPlayhead(replay, drawn, card.duration / DRAWING_MS);
  if (reducedMotion.matches) head.seek(card.duration);
  const whole = createFeed(map, replay.mode);
  whole.load(map, moments);
  const [watching, setWatching] = createLevel("replay");
  return (
    <>
      <div class="routes">
        <div style={{ "padding-top": `${(100 * map.height) / map.width}%` }} />
        <MapView feed={drawn} cameraControl={new CameraControl(map)} names={names} bare />
      </div>
      <div class="row">
        <div class="calls grow small">
          <p class="muted">{text().reveal.closestCall}</p>
          <For each={[props.slot, ...othersIn(slotsOf(names), props.slot)]}>
            {(slot) => (
              <p class={slotClass(slot)}>
                <span class="name own">{slot === props.slot ? text().reveal.you : names[slot - 1]}</span>
                <span>{closestCall(whole, slot, card)}</span>
              </p>
            )}
          </For>
        </div>
        <Button icon={VIEW_ICONS.play} label={text().reveal.replay} onClick={() => setWatching(true)} />
      </div>
      <Show when={watching()}>
        <ReplayDialog replay={replay} onClose={() => setWatching(false)} />
      </Show>
    </>
  );
}
