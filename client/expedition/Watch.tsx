// One player's expedition for observers. It reads only its props, so it serves replays too.
import { Match, Show, Switch } from "solid-js";
import type { Scene } from "../../modules/expedition/wire";
import type { Slot } from "../../modules/protocol/things";
import { Instruments } from "./devices/Flight";
import { Items, Pips, Strength, Tag } from "./gauges";
import { Sight } from "./pictures/Sight";
import { solved } from "./scene";
import { spelled, text } from "./text";

function Progress(props: { scene: Scene }) {
  const target = () => text().toolbox.target(props.scene.puzzle === "bolts");
  return (
    <Switch>
      <Match when={solved(props.scene)}>
        <Tag class="good">{text().panel.solved}</Tag>
      </Match>
      <Match when={props.scene.jammed}>
        <Tag class="bad">{text().keypad.jammed}</Tag>
      </Match>
      <Match when={props.scene.done && props.scene.total}>
        {(total) => <Pips class="tag" label={text().panel.progress} value={props.scene.done ?? 0} total={total()} />}
      </Match>
      <Match when={props.scene.wanted}>{(litres) => <Tag>{text().buckets.wanted(litres())}</Tag>}</Match>
      <Match when={props.scene.letters}>{(word) => <Tag>{spelled(text().scroll(word()))}</Tag>}</Match>
      <Match when={props.scene.strength}>
        <Tag>{text().watch.robot(target(), props.scene.strength ?? 0, props.scene.charge ?? 0)}</Tag>
      </Match>
    </Switch>
  );
}

/** With no goal the player may be after their key or the exit, and the scene does not say which. */
function destination({ at, goal }: Scene): string {
  if (!goal) return text().watch.vaultOpen;
  return at && goal === "landing" ? text().watch.ashore : text().destinations[goal];
}

export function Watch(props: { slot: Slot; scene: Scene }) {
  return (
    <div class="watch small">
      <Sight slot={props.slot} scene={props.scene} watched />
      <Switch>
        <Match when={props.scene.at === "volcano"}>
          <Instruments scene={props.scene} />
        </Match>
        <Match when={props.scene.puzzle}>
          {(puzzle) => (
            <div class="instruments">
              <Tag>{text().rooms[puzzle()].title}</Tag>
              <Progress scene={props.scene} />
              <Show when={props.scene.alarm}>{(left) => <Tag class="bad">{text().watch.alarm(left())}</Tag>}</Show>
              <Show when={props.scene.hint}>{(hint) => <Tag class="hint">{text().watch.hint(hint())}</Tag>}</Show>
            </div>
          )}
        </Match>
        <Match when>
          <div class="instruments">
            <Tag>{destination(props.scene)}</Tag>
            <Show when={props.scene.at === "sea"}>
              <Tag>
                <Strength scene={props.scene} />
              </Tag>
            </Show>
          </div>
          <Items items={props.scene.items} />
        </Match>
      </Switch>
    </div>
  );
}
