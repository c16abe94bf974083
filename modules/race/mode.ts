import type { ModeDescriptor } from "../match/mode";
import { winnerStays } from "../rotation";
import { frozen } from "../shared/frozen";

/** The part of a descriptor that every mode built on the race shares. */
export const RACE = frozen({
  players: { min: 2, max: 2 },
  onDisconnect: "pause",
  rotation: winnerStays,
  recording: {},
} satisfies Partial<ModeDescriptor>);
