// Keys to be pressed in order: shapes that are played first, or a boiler's numbered valves. Either may be against the clock.
import { createEffect, createMemo, createSignal, For, Match, on, onCleanup, Show, Switch } from "solid-js";
import { onMessage } from "../../net/store";
import { play } from "../../sound";
import { ICONS } from "../../ui/icons";
import { Icon, Sprite } from "../../ui/parts";
import { timeAllowed } from "../costs";
import { upTo } from "../gauges";
import { awaitedPresses, deviceSignal, isRapid, scene } from "../journal";
import { Key } from "../keys";
import { text } from "../text";
import { PIPES } from "../tunes";
import type { DeviceProps } from "./device";

const NOTE_MS = 800;

function Alarm() {
  const left = () => scene().alarm;
  return (
    <span class="readout grow" classList={{ bad: !!left() }} role="timer" aria-label={text().sequence.alarm}>
      <Icon of={ICONS.clock} /> {text().sequence.seconds(left() ?? timeAllowed(scene()))}
    </span>
  );
}

/** Plays what the organ plays, a note at a time. `sounding` is the place in the tune and the key. */
function recital() {
  const [sounding, setSounding] = createSignal<{ place: number; key: number }>();
  let timer: number | undefined;
  const perform = (tune: string, place: number) => {
    clearTimeout(timer);
    const key = Number(tune[place]);
    const pipe = PIPES[key];
    setSounding(pipe && { place, key });
    if (!pipe) return;
    play(pipe);
    timer = window.setTimeout(perform, NOTE_MS, tune, place + 1);
  };
  onMessage((message) => message.t === "event" && message.line === "organ.plays" && perform(`${message.value}`, 0));
  onCleanup(() => clearTimeout(timer));
  return { sounding, stop: () => perform("", 0) };
}

export function Sequence(props: DeviceProps) {
  const timed = scene().pattern === "timed";
  const { numbered } = props.room;
  const keys = props.room.props ?? [];
  const { sounding, stop } = recital();
  const done = createMemo(() => scene().done ?? 0);
  const [accepted, setAccepted] = deviceSignal("accepted", []);
  const awaited = awaitedPresses();
  createEffect(on(done, (count) => setAccepted(upTo(count).map((at) => accepted()[at] ?? awaited[0] ?? -1))));

  const press = (key: number) => {
    stop();
    if (!isRapid("press") && awaited.at(-1) === key) return;
    awaited.push(key);
    props.work(key);
  };
  const face = (key = -1) => {
    const prop = keys[key];
    if (!prop) return <Icon of={ICONS.check} />;
    return numbered ? key + 1 : <Sprite art={prop.art} class="pop" />;
  };
  return (
    <>
      <div class="sockets">
        <div class="sockets" role="img" aria-label={text().sequence.progress(done(), scene().total ?? 0)}>
          <For each={upTo(scene().total ?? 0)}>
            {(place) => (
              <span class="socket" classList={{ good: place < done(), sounding: sounding()?.place === place }}>
                <Switch>
                  <Match when={sounding()?.place === place}>{face(sounding()?.key)}</Match>
                  <Match when={place < done()}>{face(accepted()[place])}</Match>
                </Switch>
              </span>
            )}
          </For>
        </div>
        <Show when={timed}>
          <Alarm />
        </Show>
      </div>
      <p class="unseen" aria-live="assertive">
        <Show when={sounding()}>{(note) => `${note().place + 1}: ${keys[note().key]?.name()}`}</Show>
      </p>
      <div class="manual">
        <For each={keys}>
          {({ name, art }, key) => (
            <Key
              class={`${isRapid("press") ? "rapid" : ""} ${sounding()?.key === key() ? "sounding" : ""}`}
              label={name()}
              shortcut={numbered ? `${key() + 1}` : key() + 1}
              off={props.off}
              tune={numbered ? undefined : PIPES[key()]}
              onPress={() => press(key())}
            >
              <Sprite art={art} />
              {numbered && key() + 1}
            </Key>
          )}
        </For>
      </div>
    </>
  );
}
