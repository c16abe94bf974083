import { Show } from "solid-js";
import { Fragments, Items, Strength } from "./gauges";
import { scene } from "./journal";
import { pressByKeyboard } from "./keys";

export function Hud() {
  pressByKeyboard();
  return (
    <div class="hud">
      <Fragments scene={scene()} />
      <Items items={scene().items} />
      <Show when={scene().at === "sea"} fallback={<span class="muted">Комнаты {scene().rooms}/3</span>}>
        <Strength scene={scene()} />
      </Show>
    </div>
  );
}
