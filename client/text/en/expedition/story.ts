import type { Item, KeyPlace, Line } from "../../../../modules/expedition/wire";
import { entry, type Wording } from "../../wording";
import { ITEM_NAMES, VERSES } from "./names";
import { PUZZLE_LINES } from "./puzzles";
import { SEA } from "./sea";
import { VOLCANO } from "./volcano";

const FINDS: Record<Item, string> = {
  sandwich: "Butter side up. Lucky!",
  whistle: "Blow it at sea, and a dolphin comes.",
  matches: "Keep away from small animals.",
  newspaper: "Balloon fuel, but only for one way.",
  log: "Balloon fuel. It could have been Pinocchio.",
  rope: "Braided. Even a balloon could get attached.",
  gate_key: "For the gate. It won't turn without oil.",
  oil: "Cures creaks and rust.",
  magnet: "You find it strangely attractive.",
  string: "As long as this expedition.",
  sock: "So this is where they all go.",
  rod: "Catches anything iron.",
  boots: "Heavy enough to kick a bolt in.",
  umbrella: "Sturdy enough to prop a shutter.",
  bulb: "Not for eating.",
};

const KEY_PLACES: Record<KeyPlace, string> = {
  underfoot: "at your feet",
  this_shore: "on this shore, where you went in",
  far_shore: "across the sea, where you went in",
};

const WAYS = { sea: "the sea", volcano: "the volcano", rooms: "the puzzle rooms" };

export const LINES: Record<Line, Wording> = {
  intro: "Your key is locked up. Win three shards: sea, volcano, rooms.|Follow the arrow.",
  useless: "That does nothing here.|It looked good, though.",
  not_yours: "That's your rival's. You have your own.|Exactly the same, so no envy.",
  guide: (trial) => `The arrow now leads to ${entry(WAYS, trial)}.`,
  found: (item) => `Found: ${entry(ITEM_NAMES, item)}.|${entry(FINDS, item)}`,
  fragment: (verse) => `The shard is yours!|It reads: “${entry(VERSES, verse)}”.`,
  all_fragments: "That's all three shards. To the vault!",
  awake: "You're back on your feet.|Nobody saw a thing. Except the audience.",
  key_left: (place) => `The key is ${entry(KEY_PLACES, place) || "on dry land"}.|It wanted no part in this.`,
  "hint.later": (left) => `The next hint comes in ${left} s.|You may get there first.`,
  nightfall: "Night falls.|The fish have gone to bed.",
  daybreak: "Day breaks.|The gulls are already screaming.",

  "look.maze": "Walls all round.|It smells of adventure and sandwich.",
  "look.maze_night": "Night, walls, stars.|Somewhere a minotaur snores.",
  "look.beach": "The beach. Beyond it are the sea, buoys and islands.|Towels are not provided.",
  "look.busy": "Not much to see just now. Wait a moment.",
  "look.sea_day": "Sun, waves, buoys.|The fish jump, and the gulls give marks.",
  "look.sea_night": "Black water and a path of moonlight.|You can't walk on it. We tried.",
  "look.sea_riding": "The sea rushes by.|Spray in your face, gulls far behind.",
  "look.sea_island": "There's an island close by, good for a rest.|Sand, a palm tree, no signal.",
  "look.on_island": "You're on an island, where nobody tires or sinks.|The palm tree doesn't mind.",
  "look.sea_shark": "You see mostly shark.|This is no time for scenery!",
  "look.shark": "Three hundred teeth, all pleased to see you.|Swim for land.",
  "look.no_shark": "No shark in sight.|Just how it likes it.",
  "look.island": "There's the island!|The palm tree waves.",
  "look.no_island": "No island nearby.|That cloud doesn't count.",
  "look.bottom": "The crater floor. Far above is a dot of sky.|The volcano is asleep. Tiptoe.",
  "look.wreck": "The wreck of a balloon lies here.|Whoever could have done it?",
  "look.air1": "Level one. No ledges, and the floor is close.|On the wall: “Icarus was here”.",
  "look.air2": "Level two. A narrow ledge with a hook.|Just the place to leave things.",
  "look.air3": "Level three. A lookout with no hook.|For tourists.",
  "look.air4": "Level four. A wide ledge with a hook.|Nothing above but the jagged rim.",
  "look.narrow": "A narrow ledge, with a hook.|Standing room only. Breathe in.",
  "look.viewpoint": "The lookout. No hook.|A stunning view of the other wall.",
  "look.wide": "A wide ledge just under the sky, with a hook.|This is your stop.",

  ...SEA,
  ...VOLCANO,
  ...PUZZLE_LINES,
};
