import { For } from "solid-js";
import { upTo } from "../gauges";
import { deviceSignal, scene } from "../journal";
import { Key } from "../keys";
import { text } from "../text";
import type { DeviceProps } from "./device";

const TRAYS = 3;
const NONE = -1;

/** One tap lifts a tray's top cheese, and the next puts it down. */
export function Trays(props: DeviceProps) {
  const [lifted, setLifted] = deviceSignal("lifted", NONE);
  /** Sizes from 1, top first. */
  const pile = (tray: number) => (scene().trays ?? []).flatMap((on, cheese) => (on === tray ? [cheese + 1] : []));
  const nameOf = (tray: number) => {
    const name = text().trays.tray(tray + 1, pile(tray).join(", "));
    return tray === TRAYS - 1 ? `${name}. ${text().trays.last}` : name;
  };
  const tap = (tray: number) => {
    const from = lifted();
    setLifted(from === NONE && pile(tray).length > 0 ? tray : NONE);
    if (from !== NONE && from !== tray) props.work(from * TRAYS + tray);
  };
  return (
    <div class="trays">
      <For each={upTo(TRAYS)}>
        {(tray) => (
          <Key
            class="stack rapid"
            label={nameOf(tray)}
            shortcut={`${tray + 1}`}
            off={props.off}
            pressed={lifted() === tray}
            onPress={() => tap(tray)}
          >
            <For each={pile(tray)}>{(size) => <i class={`cheese size${size}`} style={{ "--size": size }} />}</For>
            <b>{tray === TRAYS - 1 ? text().trays.last : tray + 1}</b>
          </Key>
        )}
      </For>
    </div>
  );
}
