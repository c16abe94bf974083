import { createMemo, For, Match, Switch } from "solid-js";
import { Sprite } from "../../ui/parts";
import { LAMPS, TARGET } from "../art/props";
import { upTo } from "../gauges";
import { scene } from "../journal";
import { Key } from "../keys";
import { beamPath, cellOf, SIDE } from "../mirrors";
import { text } from "../text";
import type { DeviceProps } from "./device";

/** The gallery from above. A tap turns a mirror, and the beam follows. */
export function Mirrors(props: DeviceProps) {
  const signAt = (index: number) => scene().grid?.[index] ?? ".";
  const cells = upTo(SIDE * SIDE);
  const mirrors = cells.filter((index) => "/\\".includes(signAt(index)));
  const beam = createMemo(() => beamPath(scene()).map(({ x, y }) => `${x + 0.5},${y + 0.5}`));
  const placeOf = (index: number) => {
    const { x, y } = cellOf(index);
    return text().mirrors.place(y + 1, x + 1, !!scene().beam?.includes(index));
  };
  return (
    <div class="mirrors">
      <Sprite art={beam().length ? LAMPS.lit : LAMPS.dark} />
      <div class="board">
        <For each={cells}>
          {(index) => (
            <Switch fallback={<span />}>
              <Match when={mirrors.includes(index)}>
                <Key
                  label={text().mirrors.mirror(placeOf(index), signAt(index) === "/")}
                  shortcut={mirrors.indexOf(index) + 1}
                  off={props.off}
                  onPress={() => props.work(index)}
                >
                  <i style={{ transform: `rotate(${signAt(index) === "/" ? 45 : -45}deg)` }} />
                </Key>
              </Match>
              <Match when={signAt(index) === "*"}>
                <span role="img" aria-label={text().mirrors.target(placeOf(index))}>
                  <Sprite art={TARGET} />
                </span>
              </Match>
            </Switch>
          )}
        </For>
        <svg viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden="true">
          <polyline points={beam().join(" ")} />
        </svg>
      </div>
    </div>
  );
}
