// Expedition's plug-in for the page. Loading it starts the player's journal.
import type { Art } from "../art/sprite";
import type { ModePlugin } from "../mode";
import { onMessage } from "../net/store";
import { Actions } from "./Actions";
import { SITE_ART, SITES, WATERS } from "./art/sites";
import { Card } from "./Card";
import { Hud } from "./Hud";
import { keepJournal, panelOpen, scene } from "./journal";
import { Panel } from "./Panel";
import { seafarer } from "./pictures/outdoors";
import { heroAtSea, paintOverhead, watchForFish } from "./pictures/overhead";
import { addStyles } from "./styles";
import { BUSY, GOALS } from "./text/names";
import { narrate } from "./text/story";
import { Watch } from "./Watch";

function goal(): string | undefined {
  const { busy, shark, goal } = scene();
  if (busy) return BUSY[busy];
  return shark ? GOALS.shark : goal && GOALS[goal];
}

function goalArt(): Art | undefined {
  const { goal, goalVariant } = scene();
  return goal && SITE_ART[goal](goalVariant);
}

addStyles();
onMessage(keepJournal);
onMessage(watchForFish);

export default {
  things: SITES,
  grounds: WATERS,
  Card,
  Hud,
  Actions,
  Panel,
  Watch,
  narrate,
  busy: panelOpen,
  goal,
  goalArt,
  hero: heroAtSea,
  rider: seafarer,
  paint: paintOverhead,
} satisfies ModePlugin;
