import { Show } from "solid-js";
import type { Art } from "../../art/sprite";
import { Sprite } from "../../ui/parts";
import { deviceSignal } from "../journal";

/** A few things chosen in order. Choosing one again takes it back, and one too many pushes out the first. */
export function picks<T extends string>(most: number, looks: Record<T, Art>) {
  const [kept, setPicked] = deviceSignal("picked", []);
  const picked = kept as () => T[];
  return {
    has: (thing: T) => picked().includes(thing),
    full: () => picked().length === most,
    toggle(thing: T) {
      const others = picked().filter((it) => it !== thing);
      setPicked(others.length < picked().length ? others : [...others, thing].slice(-most));
    },
    /** Hands them over as an action's argument, and starts afresh. */
    take(): string {
      const arg = picked().join();
      setPicked([]);
      return arg;
    },
    socket: (index: number, blank: string) => (
      <span class="socket">
        <Show when={picked()[index]} keyed fallback={blank}>
          {(thing) => <Sprite art={looks[thing]} class="pop" />}
        </Show>
      </span>
    ),
  };
}
