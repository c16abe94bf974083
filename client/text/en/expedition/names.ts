import type * as russian from "../../ru/expedition/names";

export const ITEM_NAMES: typeof russian.ITEM_NAMES = {
  sandwich: "sandwich",
  whistle: "whistle",
  matches: "matches",
  newspaper: "newspaper",
  log: "log",
  rope: "rope",
  gate_key: "rusty key",
  oil: "oil can",
  magnet: "magnet",
  string: "string",
  sock: "sock",
  rod: "fishing rod",
  boots: "boots",
  umbrella: "umbrella",
  bulb: "light bulb",
};

export const TRIAL_NAMES: typeof russian.TRIAL_NAMES = { sea: "Sea", volcano: "Volcano", rooms: "Rooms" };

/** Each three must fall into order for somebody who has never seen a Russian lunch, or read Pushkin. */
export const VERSES: typeof russian.VERSES = {
  dawn: "The rooster yells, the sun gets up",
  noon: "Sun overhead, shadow underfoot",
  dusk: "The sun is down, the lamps are lit",
  egg: "I lie in my shell and make plans",
  chick: "I'm yellow and fluffy and say cheep",
  hen: "I cluck and remember my youth",
  soup: "Dinner starts with me and a spoon",
  cutlet: "Spoons down! I'm the main event",
  compote: "I'm dessert. There's always room",
  acorn: "I'm tiny, wear a cap, fear squirrels",
  oak: "I'm tall and mighty and full of owls",
  stump: "My rustling is over. People sit on me",
};

export const GOALS: typeof russian.GOALS = {
  vault: "Open the vault",
  landing: "Go to the jetty",
  whistle: "Find the whistle",
  chest: "Make for the chest",
  island: "Swim to the island",
  shark: "Shark! Get ashore!",
  volcano: "Go to the volcano",
  fuel: "Find a log",
  matches: "Find the matches",
  rope: "Find the rope",
  room: "Go to the room",
  cache: "Search the stash",
};

export const DESTINATIONS: typeof GOALS = {
  vault: "To the vault",
  landing: "To the jetty",
  whistle: "After the whistle",
  chest: "To the chest",
  island: "To the island",
  shark: "Fleeing a shark",
  volcano: "To the volcano",
  fuel: "After fuel",
  matches: "After matches",
  rope: "After the rope",
  room: "To a puzzle",
  cache: "To a stash",
};

export const BUSY: typeof russian.BUSY = {
  drowned: "Being wrung out…",
  bitten: "Being patched up…",
  crashed: "Being reassembled…",
  whale: "Travelling by whale…",
  climbing: "Climbing down…",
  working: "Huffing and puffing…",
};

export const ACTION_NAMES: typeof russian.ACTION_NAMES = {
  look: "Look around",
  guide: "Change goal",
  hint: "Hint",

  look_shark: "Any sharks?",
  look_island: "Any islands?",
  whistle: "Whistle",
  mount: "Hop on",
  dismount: "Hop off",
  look_dolphin: "Admire dolphin",
  pet: "Pat",
  talk: "Chat",
  kiss: "Smooch",
  offer_dolphin: "Treat the dolphin",
  offer_fish: "Treat the fish",
  offer_gulls: "Treat the gulls",

  wait: "Wait",
  stop_waiting: "Stop waiting",
  board: "Climb in",
  leave: "Climb out",
  open_lid: "Open lid",
  close_lid: "Close lid",
  load: "Load fuel",
  unload: "Unload fuel",
  light: "Light it",
  land: "Dock",
  tie: "Tie up",
  untie: "Untie",
  steer: "Steer",
  take: "Take it",
  climb_down: "Climb down",

  examine: "Examine",
  combine: "Combine",
  enter: "Enter",
  press: "Press",
  decode: "Read aloud",
  turn: "Turn",
  strike: "Strike",
  arrange: "Open",
  pour: "Pour",
  shift: "Move",
  step: "Step",
  restart: "Start again",
  push_button: "Push the button",
  unlock: "Unlock",
  pick: "Pick the lock",
  fish: "Fish it out",
  listen: "Listen",
  take_boots: "Boots, to the cellar",
  take_umbrella: "Umbrella, to the roof",
  go_on: "Next",
  pull_lever: "Pull lever",
  slam_hatch: "Seal hatch",
  fit_bulb: "Fit the bulb",
};

export const STUDY_NAMES: typeof russian.STUDY_NAMES = ["rug", "cactus", "portrait", "clock", "fish tank", "bear"];
export const SHAPE_NAMES: typeof russian.SHAPE_NAMES = ["circle", "triangle", "square", "cross"];
export const WAY_NAMES: typeof russian.WAY_NAMES = ["up", "right", "down", "left"];
export const BUCKET_NAMES: typeof russian.BUCKET_NAMES = ["small bucket", "big bucket"];
export const BUCKET_ACTIONS: typeof russian.BUCKET_ACTIONS = ["Fill", "Empty", "Pour over"];
export const TOOL_NAMES: typeof russian.TOOL_NAMES = ["hammer", "drill", "ram"];
