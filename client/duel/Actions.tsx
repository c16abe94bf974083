// The two ways to spend a spark.
import { For } from "solid-js";
import type { Use } from "../../modules/duel/wire";
import { rival } from "../../modules/shared/race";
import { me, phase, send, view } from "../net/store";
import { onKey } from "../ui/keyboard";
import { Button, Sprite } from "../ui/parts";
import { SPARK, USE_ART } from "./art";
import { alarm, crowned, scene } from "./scene";
import { text } from "./text";

/** Each use has a digit key, and a letter key next to WASD. */
const USES = [
  { use: "rocket", digit: 1, letter: "KeyQ" },
  { use: "gust", digit: 2, letter: "KeyE" },
] as const;

const offered = (use: Use) => scene().offers.includes(use);

const stronger = (use: Use) => offered(use) && (use === "gust" ? alarm() : scene().crown === rival(me()));

function caption(use: Use): string {
  const onFoot = scene().chase === "hunter" || view()?.carrying === rival(me());
  if (use === "gust" && scene().blownOut) return text().blownOut;
  if (scene().spark && !offered(use)) return text()[use === "gust" ? "noTarget" : onFoot ? "onFoot" : "arrived"];
  return stronger(use) ? text().stronger : text().uses[use].does;
}

function spend(use: Use): void {
  if (offered(use) && phase() === "running") send({ t: "act", action: use });
}

export function Actions() {
  onKey(({ code, repeat }) => {
    const own = USES.find(({ digit, letter }) => [`Digit${digit}`, `Numpad${digit}`, letter].includes(code));
    if (own && !repeat) spend(own.use);
  });
  return (
    <div class="uses small" classList={{ tight: !!view()?.carrying, charged: scene().spark }}>
      <p class="pocket">
        <Sprite art={SPARK} class={scene().spark ? "pop" : "lacking"} />
        {text().pocket[scene().spark ? "full" : crowned() ? "crowned" : "empty"]}
      </p>
      <For each={USES}>
        {({ use, digit }) => (
          <Button class={use === "gust" && alarm() ? "urgent" : ""} disabled={!offered(use)} onClick={() => spend(use)}>
            <Sprite art={USE_ART[use]} class={offered(use) ? "" : "lacking"} />
            <span>
              {text().uses[use].name} <kbd>{digit}</kbd>
            </span>
            <span class="does">{caption(use)}</span>
          </Button>
        )}
      </For>
    </div>
  );
}
