// The balloon's controls and instruments.
import { For, Show } from "solid-js";
import type { Action, Berth, Scene } from "../../../modules/expedition/wire";
import { Tag } from "../gauges";
import { act, offered } from "../journal";
import { Key } from "../keys";
import { ACTION_NAMES, turns } from "../text/names";

/** Every action keeps its place and its digit, for a hurried thumb. Those in one place exclude each other. */
const PLACES: (readonly [Action, ...Action[]])[] = [
  ["board", "leave"],
  ["open_lid", "close_lid"],
  ["load", "unload"],
  ["light"],
  ["wait"],
  ["land"],
  ["tie", "untie"],
  ["take"],
  ["steer", "climb_down"],
];

const BERTH_NAMES: Record<Berth, string> = {
  bottom: "На дне",
  air1: "Уровень 1",
  air2: "Уровень 2",
  air3: "Уровень 3",
  air4: "Уровень 4",
  narrow: "Узкий уступ",
  viewpoint: "Площадка",
  wide: "Широкий уступ",
};

function burnerText({ burner, fire }: Scene): string {
  return burner ? { burning: `Огонь: ${fire}`, fuel: "Не зажжено", ash: "Зола" }[burner] : "Горелка пуста";
}

/** What the balloon will do next, if nothing is changed. */
function heading({ balloon, lidOpen, burner }: Scene): string | undefined {
  if (balloon !== "bottom" && !balloon?.startsWith("air")) return "Отнесёт";
  if (lidOpen && burner === "burning") return balloon === "air4" ? "Удар" : "Вверх";
  if (balloon === "bottom") return undefined;
  return balloon === "air1" && burner !== "burning" ? "Удар" : "Вниз";
}

export function Instruments(props: { scene: Scene }) {
  const fire = () => props.scene.fire ?? 0;
  const course = () => heading(props.scene);
  return (
    <div class="instruments">
      <Show when={props.scene.balloon} fallback={<Tag class="bad">Шара нет</Tag>}>
        {(berth) => (
          <>
            <Tag>{BERTH_NAMES[berth()]}</Tag>
            <Tag class={!fire() ? "muted" : fire() > 5 ? "hint" : "bad"}>{burnerText(props.scene)}</Tag>
            <Show when={props.scene.tied}>
              <Tag class="good">Привязан</Tag>
            </Show>
            <Show when={!!course() && props.scene.clock}>
              {(clock) => (
                <Tag class={`course ${course() === "Удар" ? "bad" : ""}`}>
                  {course()} через {turns(clock())}
                </Tag>
              )}
            </Show>
          </>
        )}
      </Show>
    </div>
  );
}

export function Flight() {
  return (
    <div class="flight">
      <For each={PLACES}>
        {(actions, index) => {
          const action = () => actions.find(offered) ?? actions[0];
          return (
            <Key shortcut={index() + 1} off={!offered(action())} onPress={() => act(action())}>
              {ACTION_NAMES[action()]}
            </Key>
          );
        }}
      </For>
    </div>
  );
}
