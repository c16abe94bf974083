// The balloon's controls and instruments.
import { For, Show } from "solid-js";
import type { Action, Scene } from "../../../modules/expedition/wire";
import { UNTIL_EVENT } from "../../../modules/shared/expedition";
import { Tag } from "../gauges";
import { act, offered } from "../journal";
import { Key } from "../keys";
import { text } from "../text";

/** Each action has a fixed place and digit. If two for one place are on offer, the later is shown. */
const PLACES: (readonly [Action, ...Action[]])[] = [
  ["board", "leave"],
  ["open_lid", "close_lid"],
  ["load", "unload"],
  ["light"],
  ["wait", "stop_waiting"],
  ["land"],
  ["tie", "untie"],
  ["take"],
  ["steer", "climb_down"],
];

function burnerText({ burner, fire }: Scene): string {
  return burner
    ? { burning: text().flight.fire(fire ?? 0), fuel: text().flight.unlit, ash: text().flight.ash }[burner]
    : text().flight.emptyBurner;
}

/** What the balloon will do next, if nothing is changed. */
function heading({ balloon, lidOpen, burner }: Scene) {
  if (balloon !== "bottom" && !balloon?.startsWith("air")) return "drift";
  if (lidOpen && burner === "burning") return balloon === "air4" ? "crash" : "up";
  if (balloon === "bottom") return undefined;
  return balloon === "air1" && burner !== "burning" ? "crash" : "down";
}

export function Instruments(props: { scene: Scene }) {
  const fire = () => props.scene.fire ?? 0;
  const course = () => heading(props.scene);
  return (
    <div class="instruments">
      <Show when={props.scene.balloon} fallback={<Tag class="bad">{text().flight.noBalloon}</Tag>}>
        {(berth) => (
          <>
            <Tag>{text().flight.berths[berth()]}</Tag>
            <Tag class={!fire() ? "muted" : fire() > 5 ? "hint" : "bad"}>{burnerText(props.scene)}</Tag>
            <Show when={props.scene.tied}>
              <Tag class="good">{text().flight.tied}</Tag>
            </Show>
            <Show when={!!course() && props.scene.clock}>
              {(clock) => (
                <Tag class={`course ${course() === "crash" ? "bad" : ""}`}>
                  {text().flight.course(text().flight.headings[course() ?? "down"], clock())}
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
          const action = () => actions.filter(offered).pop() ?? actions[0];
          return (
            <Key
              class={action() === "stop_waiting" ? "urged" : ""}
              shortcut={index() + 1}
              off={!offered(action())}
              onPress={() => act(action(), action() === "wait" ? UNTIL_EVENT : undefined)}
            >
              {text().actions[action()]}
            </Key>
          );
        }}
      </For>
    </div>
  );
}
