import type { ModeDescriptor } from "../match/mode";
import { PICKUP_KINDS } from "../match/pickups";
import { RACE } from "../race/mode";
import { frozen } from "../shared/frozen";
import { TUNING } from "../tuning";
import { ExpeditionBot } from "./bot/expedition-bot";
import { Expedition } from "./expedition";
import type { Scene } from "./wire";

const NO_OFFERS = frozen<Scene["offers"]>([]);

export const expedition: ModeDescriptor = {
  ...RACE,
  rules: (match) => new Expedition(match),
  bot: (setup) => new ExpeditionBot(setup),
  maze: {
    straightness: 50,
    barrier: 24,
    braiding: 25,
    keyNearest: 42,
    keyFarthest: 54,
    exitNearest: 22,
    exitFarthest: 30,
    plot: 14,
    pickups: PICKUP_KINDS,
    trials: { spacing: 6 },
    smallest: TUNING.maps.short,
  },
  defaults: { map: "full", hints: true },
  // Nobody can act in a replay, and the actions on offer would take a quarter of its scenes.
  recording: { trimScene: (scene: Scene) => ({ ...scene, offers: NO_OFFERS }) },
};
