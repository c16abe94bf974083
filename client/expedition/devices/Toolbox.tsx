import { createEffect, For } from "solid-js";
import { Sprite } from "../../ui/parts";
import { deviceSignal, scene } from "../journal";
import { Key } from "../keys";
import { text } from "../text";
import type { DeviceProps } from "./device";

/** A bar that is full at the most that it has shown. */
function Gauge(props: { of: "strength" | "charge"; label: string; class: string }) {
  const value = () => scene()[props.of] ?? 0;
  const [most, setMost] = deviceSignal(props.of, 1);
  createEffect(() => value() > most() && setMost(value()));
  return (
    <p class={`gauge ${props.class}`} style={{ "--share": `${(100 * value()) / most()}%` }}>
      {props.label} <output aria-label={props.label}>{value()}</output>
    </p>
  );
}

/** Tools that each take so much off the door, or the bolts, for so much of the charge. */
export function Toolbox(props: DeviceProps) {
  const target = () => text().toolbox.target(scene().puzzle === "bolts");
  return (
    <>
      <div class="others">
        <Gauge label={target()} of="strength" class="door" />
        <Gauge label={text().toolbox.charge} of="charge" class="good" />
      </div>
      <div class="others">
        <For each={props.room.props}>
          {({ name, art }, tool) => (
            <Key class="stack tool rapid" shortcut={tool() + 1} off={props.off} onPress={() => props.work(tool())}>
              <Sprite art={art} />
              {name()}
              <span class="door">{text().toolbox.force(target(), scene().forces?.[tool()] ?? 0)}</span>
              <span class="good">{text().toolbox.cost(scene().costs?.[tool()] ?? 0)}</span>
            </Key>
          )}
        </For>
      </div>
    </>
  );
}
