import { Show } from "solid-js";
import { Fragments, Items, Strength } from "./gauges";
import { scene } from "./journal";
import { pressByKeyboard } from "./keys";
import { text } from "./text";

export function Hud() {
  pressByKeyboard();
  return (
    <div class="hud">
      <Fragments scene={scene()} />
      <Items items={scene().items} />
      <Show when={scene().at === "sea"} fallback={<span class="muted">{text().gauges.rooms(scene().rooms)}</span>}>
        <Strength scene={scene()} />
      </Show>
    </div>
  );
}
