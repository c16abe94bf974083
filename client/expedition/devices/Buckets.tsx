import { For } from "solid-js";
import { scene } from "../journal";
import { Key } from "../keys";
import { text } from "../text";
import type { DeviceProps } from "./device";

/** Two buckets, each with its level and the three things that can be done with it. */
export function Buckets(props: DeviceProps) {
  const words = () => text().buckets;
  return (
    <div class="buckets">
      <p class="hint">{words().wanted(scene().wanted ?? 0)}</p>
      <For each={[0, 1]}>
        {(bucket) => {
          const level = () => scene().levels?.[bucket] ?? 0;
          const size = () => scene().sizes?.[bucket] ?? 1;
          return (
            <>
              <output
                class="bucket"
                style={{ "--share": `${(100 * level()) / size()}%` }}
                aria-label={words().names[bucket]}
              >
                {level()}/{size()}
              </output>
              <For each={[0, 1, 2]}>
                {(operation) => (
                  <Key
                    label={`${words().operations[operation]}: ${words().names[bucket]}`}
                    shortcut={3 * bucket + operation + 1}
                    off={props.off}
                    onPress={() => props.work(3 * bucket + operation)}
                  >
                    {words().operations[operation]}
                  </Key>
                )}
              </For>
            </>
          );
        }}
      </For>
    </div>
  );
}
