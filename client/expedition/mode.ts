// Expedition's descriptor: all that the rest of the page knows of it.
import type { Art } from "../art/sprite";
import { exitArt, keyArt } from "../art/things";
import type { ModeFor } from "../mode";
import { me, view } from "../net/store";
import { Actions } from "./Actions";
import { swimmerArt } from "./art/creatures";
import { SITE_ART, SITES, WATERS } from "./art/sites";
import { Card } from "./Card";
import { Hud } from "./Hud";
import { notify, panelOpen, scene } from "./journal";
import { Panel } from "./Panel";
import { seafarer } from "./pictures/outdoors";
import { paintOverhead, watchForFish } from "./pictures/overhead";
import { isWater } from "./pictures/waters";
import { reduce, type Journal } from "./reduce";
import { hasPanel } from "./scene";
import { describe, standing } from "./story";
import "./styles";
import { text } from "./text";
import { Watch } from "./Watch";

function goalText(): string | undefined {
  const { at, busy, shark, goal } = scene();
  const guided = !!view()?.guide;
  if (busy) return text().busy[busy];
  if (shark) return text().goals.shark;
  // With no arrow the player stands on their key. The page has its own words for that, and for the way out.
  if (!goal) return guided && view()?.carrying !== me() ? text().legs.key : undefined;
  if (!guided && hasPanel(scene())) return text().legs.arrived;
  return at && goal === "landing" && !hasPanel(scene()) ? text().legs.ashore : text().goals[goal];
}

function goalArt(): Art {
  const { goal, goalVariant } = scene();
  if (goal) return SITE_ART[goal](goalVariant);
  return view()?.carrying === me() ? exitArt(me()) : keyArt(me());
}

function named(ground: keyof typeof WATERS) {
  return { ...WATERS[ground], name: () => text().grounds[ground] };
}

export default {
  things: SITES,
  grounds: { w: named("w"), d: named("d"), i: named("i") },
  look(slot, frame, { scene, ground }) {
    if (scene) return seafarer(slot, scene, frame);
    return isWater(ground) ? swimmerArt(slot, frame) : undefined;
  },
  describe,
  standing,
  Watch,

  reduce,
  onMessage(message, before) {
    notify(message, before.part);
    watchForFish(message);
  },
  Card,
  Hud,
  Actions,
  panel: () => (panelOpen() ? Panel : undefined),
  goal: () => ({ text: goalText(), art: goalArt() }),
  paint: paintOverhead,
} satisfies ModeFor<"expedition", Journal>;
