import { createEffect, createMemo, For, on, Show, useContext } from "solid-js";
import type { Outcome } from "../../modules/protocol/messages";
import type { Slot } from "../../modules/protocol/things";
import { slotsOf } from "../../modules/shared/slots";
import { heroArt } from "../art/heroes";
import { slotClass } from "../art/sprite";
import { exitArt, keyArt, VISION } from "../art/things";
import { play } from "../sound";
import { clock } from "../text/format";
import { text as gameText } from "../text/game";
import { text } from "../text/observer";
import { Layer } from "../ui/keyboard";
import { addStyles } from "../ui/lazy";
import { createLevel } from "../ui/levels";
import { Button, Sprite } from "../ui/parts";
import css from "./arena.css?inline";
import type { ViewProps } from "./coverage";
import type { Feed } from "./feed";
import { VIEW_ICONS } from "./icons";
import { MapView } from "./MapView";
import { CameraControl } from "./camera-control";
import { byRemote } from "./remote";
import { hasEscaped } from "./Tally";
import { keepLinesWhole } from "./whole-lines";

addStyles(css);

/** In milliseconds of play, so that a replay shows the same as the live screen did. */
const SHOUT_MS = 2200;

/** A race as the audience sees it, live or replayed. `feed` must stay the same while it lives. */
export function Arena(props: ViewProps & { feed: Feed }) {
  const { feed } = props;
  const cameraControl = new CameraControl(feed.map);
  const nameOf = (slot: Slot) => props.names[slot - 1] ?? "";
  const slots = slotsOf(feed.map.players);
  const card = (slot: Slot) => <PlayerCard feed={feed} slot={slot} name={nameOf(slot)} outcome={props.outcome} />;
  const remarks = createMemo(() => feed.remarks());
  /** A remote has one set of arrows for both the buttons and the map. */
  const [steering, setSteering] = createLevel(useContext(Layer) ? "dialog steering" : "steering");
  const isOver = createMemo(() => !!props.outcome);
  createEffect(() => byRemote() || setSteering(false));
  // A result takes the focus, and with it the arrows.
  createEffect(on(isOver, () => setSteering(false), { defer: true }));
  /** The remote's button keeps its place, or the row would shift under a pointer's first press and lose it. */
  const hadRemote = createMemo((before) => before || byRemote(), false);

  const shouted = createMemo(() => remarks().find(({ shout, time }) => shout && props.time - time < SHOUT_MS));
  createEffect(
    on(remarks, (all, before = all) => {
      // Seeking passes many remarks. Play a sound only for one from the last 1.5 s.
      const news = all.find((remark) => remark.tune && !before.includes(remark) && props.time - remark.time < 1500);
      if (news?.tune) play({ ...news.tune, buzz: 0 });
    }),
  );

  return (
    <div class={`observer arena ${feed.mode.Watch ? "with-scenes" : "plain"}`}>
      <div class="scoreboard">
        {card(1)}
        <div class="match-clock">
          <span role="timer">{clock(props.time)}</span>
          <span class="small muted">
            {props.score ? text().arena.score(props.score.join(" : ")) : gameText().modes[feed.map.mode]}
          </span>
        </div>
        {slots.slice(1).map(card)}
      </div>
      <div class="pitch">
        <MapView feed={feed} cameraControl={cameraControl} names={props.names} />
        <Show when={steering()}>
          <p class="steering panel">{text().arena.steering}</p>
        </Show>
        <Show when={!props.outcome && !props.paused && shouted()} keyed>
          {(remark) => (
            <p class={`shout ${slotClass(remark.slot)}`} aria-hidden="true">
              {remark.shout}
            </p>
          )}
        </Show>
        {props.overlay}
      </div>
      <For each={slots}>{(slot) => <SceneBox feed={feed} slot={slot} />}</For>
      <div class="ticker" ref={keepLinesWhole}>
        <div role="log" aria-label={text().arena.ticker}>
          <For each={remarks()}>
            {(remark) => (
              <p class={slotClass(remark.slot)}>
                <span class="muted">{clock(remark.time)}</span>{" "}
                <bdi class="own">{remark.slot && nameOf(remark.slot)}</bdi>
                {remark.quoted && ":"} {remark.fact} <span class="muted joke">{remark.joke}</span>
              </p>
            )}
          </For>
        </div>
      </div>
      <div class="view-tools">
        <Show when={hadRemote()}>
          <Button
            class={byRemote() ? "steer" : "spacer"}
            icon={VIEW_ICONS.steer}
            label={text().arena.steer}
            pressed={!!steering()}
            onClick={() => setSteering(!steering())}
          />
        </Show>
        <Button
          class="wide-only rapid"
          icon={VIEW_ICONS.minus}
          label={text().arena.zoomOut}
          onClick={() => cameraControl.camera.zoom(-1)}
        />
        <Button
          class="rapid"
          icon={VIEW_ICONS.plus}
          label={text().arena.zoomIn}
          onClick={() => cameraControl.camera.zoom(1)}
        />
        <Button icon={VIEW_ICONS.map} label={text().arena.wholeMap} onClick={() => cameraControl.fit()} />
        <For each={slots}>
          {(slot) => (
            <Button
              class="follow"
              label={text().arena.follow(nameOf(slot))}
              pressed={cameraControl.following() === slot}
              onClick={() => cameraControl.follow(slot)}
            >
              <Sprite art={heroArt(slot)} owner={slot} />
            </Button>
          )}
        </For>
        {props.tools}
      </div>
      {props.children}
    </div>
  );
}

/** One player's card: their next goal, the distance to it, and their progress. */
function PlayerCard(props: { feed: Feed; slot: Slot; name: string; outcome?: Outcome }) {
  const { feed, slot } = props;
  const player = () => feed.match().player(slot);
  const carried = createMemo(() => player().carrying);
  const scene = createMemo(() => player().scene);
  const { Badges } = feed.mode;
  const status = () => {
    if (props.outcome && hasEscaped(slot, props.outcome)) return text().tally.free;
    const task = feed.task(slot);
    if (task) return task.status;
    const steps = feed.match().race.toGoal(slot);
    if (carried() !== slot) return text().player.toKey(steps);
    return steps ? text().player.toExit(steps) : text().player.atExit;
  };
  const progress = () => {
    const task = feed.task(slot);
    if (task) return task.share * task.progress;
    // A finished task keeps its share of the track.
    return Math.max(feed.mode.standing?.(scene()).task?.share ?? 0, feed.match().race.progress(slot));
  };
  return (
    <div class={`player-card ${slotClass(slot)}`}>
      <div class="row">
        <span class="name own">{props.name}</span>
        <Show when={carried()}>
          {(owner) => (
            <span class="held pop" classList={{ bad: owner() !== slot }}>
              <Sprite art={keyArt(owner())} owner={owner()} />
              <span class="wide-only">{owner() === slot ? text().player.ownKey : text().player.stolenKey}</span>
            </span>
          )}
        </Show>
        <Show when={player().vision > 0}>
          <span class="held pop">
            <Sprite art={VISION} />
            {player().vision}
          </span>
        </Show>
        {Badges && <Show when={scene()}>{(known) => <Badges slot={slot} scene={known()} />}</Show>}
        <span class="status small">{status()}</span>
      </div>
      <div class="track">
        <Show when={carried() !== slot}>
          <Sprite art={keyArt(slot)} owner={slot} class="halfway" />
        </Show>
        <Sprite art={exitArt(slot, carried() === slot)} owner={slot} class="finish" />
        <div class="player" style={{ transform: `translateX(${progress() * 100}%)` }}>
          <Sprite art={heroArt(slot)} owner={slot} />
        </div>
      </div>
    </div>
  );
}

function SceneBox(props: { feed: Feed; slot: Slot }) {
  const scene = createMemo(() => props.feed.match().player(props.slot).scene);
  return (
    <Show when={props.feed.mode.Watch} keyed>
      {(Watch) => (
        <div class={`scene-box ${props.feed.map.mode} ${slotClass(props.slot)}`}>
          <Show when={scene()}>{(known) => <Watch slot={props.slot} scene={known()} />}</Show>
        </div>
      )}
    </Show>
  );
}
