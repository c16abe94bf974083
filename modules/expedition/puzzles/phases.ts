// The vault's outer door, and the four phases behind it. Two of them are easier for what was taken in the cloakroom.
import { COSTS } from "../../shared/expedition";
import { frozen } from "../../shared/frozen";
import type { Trial } from "../wire";
import type { PuzzlePlayer } from "./attempt";
import { ALPHABET, CipherWheel, Keyboard, Scenery, Slots, Toolbox } from "./devices";
import type { Puzzle, Step } from "./puzzle";
import { code, order } from "./secrets";

export const TRIALS = frozen<readonly Trial[]>(["sea", "volcano", "rooms"]);

const CRACK = frozen<readonly Step[]>([{ on: "cracked", sets: ["solved"] }]);

export const VAULT = frozen<Puzzle>({
  id: "vault",
  pattern: "meta",
  deal: (random) => order(random, TRIALS.length),
  device: new Slots(TRIALS),
  missMs: COSTS.missMs.vault,
  steps: [{ on: "cracked", sets: ["solved"], confirmation: "vault.unsealed" }],
});

const SHELF = frozen<Puzzle>({
  id: "shelf",
  pattern: "examine",
  deal: (random) => code(random, 1, 6),
  posted: "shelf.clue",
  device: new Scenery(6),
  missMs: COSTS.missMs.shelf,
  steps: CRACK,
});

const BOLTS = frozen<Puzzle>({
  id: "bolts",
  pattern: "resources",
  deal: (random) => code(random, 8, 3),
  device: new Toolbox([2, 4, 5], [4, 7, 11]),
  wrong: "bolts.flat",
  steps: CRACK,
});

const KICKED_BOLTS = frozen<Puzzle>({ ...BOLTS, deal: (random) => code(random, 4, 3), boon: "bolts.boots" });

const MOTTO = frozen<Puzzle>({
  id: "motto",
  pattern: "cipher",
  deal: (random) => code(random, 2, ALPHABET - 1),
  posted: "motto.clue",
  device: new CipherWheel(),
  missMs: COSTS.missMs.motto,
  steps: CRACK,
});

const CHIMES = frozen<Puzzle>({
  id: "chimes",
  pattern: "timed",
  deal: (random) => code(random, 7, 4),
  device: new Keyboard(4),
  power: ["armed"],
  alarmMs: COSTS.alarmMs.chimes,
  steps: [
    { on: "listen", lacks: ["armed"], sets: ["armed"], say: "organ.plays", reveals: true },
    { on: "listen", say: "organ.plays", reveals: true },
    ...CRACK,
  ],
});

const PROPPED_CHIMES = frozen<Puzzle>({ ...CHIMES, alarmMs: COSTS.alarmMs.propped, boon: "chimes.umbrella" });

export function vaultStages(player: Pick<PuzzlePlayer, "has">): Puzzle[] {
  return [
    VAULT,
    SHELF,
    player.has("boots") ? KICKED_BOLTS : BOLTS,
    MOTTO,
    player.has("umbrella") ? PROPPED_CHIMES : CHIMES,
  ];
}
