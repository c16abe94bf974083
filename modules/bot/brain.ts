import type { Brain } from "../match/brain";
import { Explorer, type BotSetup } from "./explorer";

export function makeBrain(setup: BotSetup): Brain {
  return new Explorer(setup);
}
