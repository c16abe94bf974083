import { Adventurer } from "../expedition/bot/adventurer";
import type { Brain } from "../match/brain";
import { Explorer, type BotSetup } from "./explorer";

export function makeBrain(setup: BotSetup): Brain {
  return setup.mode === "expedition" ? new Adventurer(setup) : new Explorer(setup);
}
