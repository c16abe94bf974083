import type { ModeDescriptor } from "../match/mode";
import { RACE } from "../race/mode";
import { frozen } from "../shared/frozen";
import { ExpeditionBot } from "./bot/expedition-bot";
import { Expedition } from "./expedition";
import { MAZE_PLAN } from "./maze-plan";
import type { Scene } from "./wire";

const NO_OFFERS = frozen<Scene["offers"]>([]);

export const expedition: ModeDescriptor = {
  ...RACE,
  rules: (match) => new Expedition(match),
  bot: (setup) => new ExpeditionBot(setup),
  maze: MAZE_PLAN,
  defaults: { map: "full", hints: true },
  usualSeconds: { short: 500, medium: 590, full: 650 },
  // Nobody can act in a replay, and the actions on offer would take a quarter of its scenes.
  recording: { trimScene: (scene: Scene) => ({ ...scene, offers: NO_OFFERS }) },
};
