import { COSTS } from "../../shared/expedition";
import { frozen } from "../../shared/frozen";
import { ALPHABET, CipherWheel, Keyboard, KEYPAD, Scenery, Toolbox, Workbench } from "./devices";
import { layMirrors, MIRRORS } from "./mirrors";
import type { Puzzle } from "./puzzle";
import { code, order } from "./secrets";

const STUDY: Puzzle = {
  id: "study",
  pattern: "examine",
  deal: (random) => code(random, 1, 6),
  caches: [{ clue: "study.clue" }],
  device: new Scenery(6),
  missMs: COSTS.missMs.study,
  steps: [
    { on: "cracked", say: "study.button" },
    { on: "push_button", needs: ["cracked"], sets: ["solved"] },
  ],
};

const GATE: Puzzle = {
  id: "gate",
  pattern: "lock",
  items: ["gate_key", "oil"],
  caches: [{ items: ["gate_key"] }, { items: ["oil"] }],
  steps: [
    { on: "unlock", needs: ["gate_key", "oil"], sets: ["solved"] },
    { on: "unlock", lacks: ["gate_key", "oil"], say: "gate.locked", miss: true },
    { on: "unlock", say: "gate.near", miss: true },
    { on: "pick", times: 8, takesMs: COSTS.pinMs.gate, say: "gate.picking", sets: ["solved"] },
  ],
};

const WELL: Puzzle = {
  id: "well",
  pattern: "combine",
  items: ["magnet", "sock", "string", "rod"],
  caches: [{ items: ["magnet"] }, { items: ["sock", "string"] }],
  device: new Workbench("magnet", "string", "rope"),
  steps: [
    { on: "cracked", clears: ["magnet", "string"], sets: ["rod"], say: "well.rod" },
    { on: "fish", needs: ["rod"], sets: ["solved"] },
    { on: "fish", say: "well.too_deep", miss: true },
  ],
};

const SAFE: Puzzle = {
  id: "safe",
  pattern: "password",
  deal: (random) => code(random, 4, 10),
  caches: [{ clue: "safe.clue" }, { clue: "safe.clue" }],
  device: KEYPAD,
  wrong: "safe.wrong",
  jamMs: COSTS.jamMs,
  steps: [{ on: "cracked", sets: ["solved"] }],
};

const ORGAN: Puzzle = {
  id: "organ",
  pattern: "sequence",
  deal: (random) => code(random, 5, 4),
  device: new Keyboard(4),
  steps: [
    { on: "listen", say: "organ.plays", reveals: true },
    { on: "cracked", sets: ["solved"] },
  ],
};

const BOILER: Puzzle = {
  id: "boiler",
  pattern: "timed",
  deal: (random) => order(random, 4),
  caches: [{ clue: "boiler.clue" }, { clue: "boiler.clue" }],
  device: new Keyboard(4),
  power: ["armed"],
  alarmMs: COSTS.alarmMs.boiler,
  steps: [
    { on: "pull_lever", lacks: ["armed"], sets: ["armed"], say: "boiler.armed" },
    { on: "cracked", say: "boiler.quiet" },
    { on: "slam_hatch", needs: ["cracked"], sets: ["solved"] },
    { on: "slam_hatch", needs: ["armed"], say: "boiler.steam" },
  ],
};

const SCROLL: Puzzle = {
  id: "scroll",
  pattern: "cipher",
  deal: (random) => code(random, 2, ALPHABET - 1),
  caches: [{ clue: "scroll.clue" }],
  device: new CipherWheel(),
  missMs: COSTS.missMs.scroll,
  steps: [{ on: "cracked", sets: ["solved"] }],
};

const GALLERY: Puzzle = {
  id: "gallery",
  pattern: "mirrors",
  deal: layMirrors,
  items: ["bulb"],
  caches: [{ items: ["bulb"] }],
  device: MIRRORS,
  power: ["lit"],
  steps: [
    { on: "fit_bulb", needs: ["bulb"], clears: ["bulb"], sets: ["lit"], say: "gallery.lit" },
    { on: "fit_bulb", lacks: ["lit"], say: "gallery.dark" },
    { on: "cracked", sets: ["solved"] },
  ],
};

const ROBOT: Puzzle = {
  id: "robot",
  pattern: "resources",
  deal: (random) => code(random, 5, 3),
  caches: [{ clue: "robot.clue" }],
  device: new Toolbox([2, 3, 5], [3, 5, 9]),
  wrong: "robot.flat",
  steps: [{ on: "cracked", sets: ["solved"] }],
};

/** Easy, middling and hard. A match draws one of each, to stand first in a room. */
export const TIERS = frozen<readonly (readonly Puzzle[])[]>([
  [STUDY, GATE, WELL],
  [SAFE, ORGAN, BOILER],
  [SCROLL, GALLERY, ROBOT],
]);
