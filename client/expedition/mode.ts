// Expedition's descriptor: all that the rest of the page knows of it.
import type { Scene } from "../../modules/expedition/wire";
import type { Art } from "../art/sprite";
import { exitArt, keyArt } from "../art/things";
import type { ModeFor } from "../mode";
import { me, view } from "../net/store";
import { entry } from "../text/wording";
import { Actions } from "./Actions";
import { SITE_ART, SITES, WATERS } from "./art/sites";
import { Card } from "./Card";
import { Hud } from "./Hud";
import { announce, panelOpen, scene } from "./journal";
import { Panel } from "./Panel";
import { seafarer } from "./pictures/outdoors";
import { heroAtSea, paintOverhead, watchForFish } from "./pictures/overhead";
import { reduce, type Journal } from "./reduce";
import { hasPanel, TRIALS } from "./scene";
import { headline, narrate } from "./story";
import { addStyles } from "./styles";
import { text } from "./text";
import { Watch } from "./Watch";

function goal(): string | undefined {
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

const fragmentsIn = (known?: Scene) => known?.fragments?.length ?? 0;

addStyles();

export default {
  things: SITES,
  grounds: WATERS,
  groundName: (ground) => entry(text().grounds, ground),

  reduce,
  hear(message, before) {
    announce(message, before);
    watchForFish(message);
  },
  Card,
  Hud,
  Actions,
  Panel,
  busy: panelOpen,
  goal,
  goalArt,
  hero: heroAtSea,
  paint: paintOverhead,

  Watch,
  rider: seafarer,
  occupied: ({ at }) => !!at,
  narrate,
  headline,
  isMilestone: ({ line }) => line === "fragment",
  lock: {
    kind: "vault",
    share: 0.45,
    progress: (known) => fragmentsIn(known) / TRIALS.length,
    status: (known) => text().gauges.fragments(fragmentsIn(known)),
  },
} satisfies ModeFor<"expedition", Journal>;
