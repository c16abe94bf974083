import { createMemo, For } from "solid-js";
import { Sprite } from "../../ui/parts";
import { scene } from "../journal";
import { Key } from "../keys";
import type { DeviceProps } from "./Controls";

/** A bar that is full at the most that it has shown. */
function Gauge(props: { label: string; value: number; class: string }) {
  const most = createMemo((before: number) => Math.max(before, props.value), 1);
  return (
    <p class={`gauge ${props.class}`} style={{ "--share": `${(100 * props.value) / most()}%` }}>
      {props.label} <output aria-label={props.label}>{props.value}</output>
    </p>
  );
}

/** Tools that each take so much off the door for so much of the charge. */
export function Toolbox(props: DeviceProps) {
  return (
    <>
      <div class="others">
        <Gauge label="Дверь" value={scene().strength ?? 0} class="door" />
        <Gauge label="Заряд" value={scene().charge ?? 0} class="good" />
      </div>
      <div class="others">
        <For each={props.room.props}>
          {({ name, art }, tool) => (
            <Key class="stack tool" shortcut={tool() + 1} off={props.off} onPress={() => props.work(tool())}>
              <Sprite art={art} />
              {name}
              <span class="door">дверь −{scene().forces?.[tool()]}</span>
              <span class="good">заряд −{scene().costs?.[tool()]}</span>
            </Key>
          )}
        </For>
      </div>
    </>
  );
}
