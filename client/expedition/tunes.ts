// What each line of the story sounds like.
import type { Line } from "../../modules/expedition/wire";
import { TUNES, type Tune } from "../sound";

/** A slow song that slides up into each note. */
const WHALE: Tune = {
  notes: [55, 62, 60, 0, 55, 64, 62, 0, 67, 64, 60, 55],
  step: 260,
  wave: "sine",
  slide: 2,
  volume: 1,
  buzz: [200, 100, 400],
};

/** A creeping bass that closes in by semitones. */
const SHARK: Tune = {
  notes: [45, 0, 0, 0, 48, 47, 0, 0, 45, 0, 48, 47, 45, 48, 47, 51, 52],
  step: 120,
  wave: "sawtooth",
  buzz: [120, 240, 120, 120, 120],
};

const CHASE: Tune = {
  notes: [45, 48, 47, 51, 45, 48, 47, 51, 46, 49, 48, 52, 53],
  step: 85,
  wave: "sawtooth",
  buzz: 250,
};
const SPLASH: Tune = { notes: [79, 67, 74], step: 55, wave: "sine", slide: -12 };
const BUBBLES: Tune = { notes: [72, 68, 65, 61, 57, 52, 48], step: 140, wave: "sine", slide: 7, buzz: 300 };
const CHIRP: Tune = { notes: [91, 95, 0, 93, 98], step: 55, wave: "sine", slide: 3 };
const SQUAWK: Tune = { notes: [86, 86, 84], step: 130, wave: "sawtooth", slide: -5, volume: 0.6 };
const CRASH: Tune = { notes: [60, 48, 41, 36, 33], step: 110, wave: "sawtooth", slide: -10, buzz: [300, 50, 150] };
const CLANK: Tune = { notes: [55, 74], step: 40, slide: -3, volume: 0.7 };
const UP: Tune = { notes: [60, 64, 67], step: 110, wave: "triangle", slide: 2 };
const DOWN: Tune = { notes: [67, 64, 60], step: 110, wave: "triangle", slide: -2 };
const WARNING: Tune = { notes: [81, 0, 81], step: 100, buzz: [60, 60, 60] };
const NEAR: Tune = { notes: [67, 71, 70], step: 110, wave: "triangle", buzz: 30 };
const SOLVED: Tune = { notes: [67, 71, 74, 79, 0, 83], step: 90, buzz: [50, 40, 120] };
const FANFARE: Tune = { notes: [72, 72, 72, 77, 0, 81, 79, 81, 84, 89], step: 105, buzz: [80, 50, 80, 50, 200] };

export const PLOP: Tune = { notes: [84], step: 70, wave: "sine", slide: 7, volume: 0.25 };
export const WHISTLE: Tune = { notes: [93, 0, 96], step: 110, wave: "sine", slide: 4 };
/** One for each of the organ's shapes. */
export const PIPES = [60, 64, 67, 72].map((note): Tune => ({ notes: [note], step: 380, wave: "triangle" }));

export interface Cue {
  tune: Tune;
  tone?: "good" | "bad";
}

const CUES: [Cue, ...Line[]][] = [
  [{ tune: FANFARE, tone: "good" }, "fragment", "vault.solved"],
  [{ tune: SOLVED, tone: "good" }, "vault.unsealed", "puzzle.picked"],
  [{ tune: TUNES.pickup, tone: "good" }, "found", "well.rod", "study.button", "gallery.lit", "boiler.quiet"],
  [{ tune: WHALE }, "whale.surfaces"],
  [{ tune: SHARK, tone: "bad" }, "shark.warning"],
  [{ tune: CHASE, tone: "bad" }, "shark.chases"],
  [{ tune: SPLASH }, "sea.enter", "whale.lands", "dolphin.ride_over", "dolphin.leaves", "offer.fish"],
  [{ tune: BUBBLES, tone: "bad" }, "sea.drowned"],
  [{ tune: CHIRP }, "dolphin.comes", "dolphin.mount", "dolphin.pet", "dolphin.talk", "dolphin.kiss", "offer.dolphin"],
  [{ tune: SQUAWK }, "offer.gulls", "daybreak"],
  [{ tune: CRASH, tone: "bad" }, "shark.bites", "ride.rim", "ride.wrecked", "watch.rim", "watch.wrecked"],
  [{ tune: CLANK }, "lid.opened", "lid.closed", "fuel.loaded", "land.docked", "rope.tied", "gate.picking"],
  [{ tune: UP }, "fuel.lit", "ride.lifts_off", "ride.rises", "watch.lifts_off", "balloon.new", "awake"],
  [{ tune: UP, tone: "good" }, "sea.rested", "shark.escaped", "ledge.artifact"],
  [{ tune: DOWN }, "ride.sinks", "ride.lands", "sea.tired", "nightfall"],
  [{ tune: WARNING, tone: "bad" }, "sea.exhausted", "fuel.low", "fuel.out", "puzzle.alarm_warning"],
  [{ tune: WARNING }, "boiler.armed"],
  [
    { tune: TUNES.refusal, tone: "bad" },
    "puzzle.wrong",
    "puzzle.jammed",
    "puzzle.alarm",
    "safe.wrong",
    "robot.flat",
    "bolts.flat",
    "pantry.squashed",
    "ballroom.cornered",
    "rope.lost",
  ],
];

/** For the lines that every puzzle has, by the end of their id. */
const PUZZLE_CUES: Partial<Record<string, Cue>> = {
  solved: { tune: SOLVED, tone: "good" },
  near: { tune: NEAR },
  clue: { tune: TUNES.compass, tone: "good" },
};

export const cueOf = (line: Line): Cue | undefined =>
  CUES.find((row) => row.includes(line))?.[0] ?? PUZZLE_CUES[line.split(".")[1] ?? ""];
