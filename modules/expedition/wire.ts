// Expedition on the wire. A player sends `act` with an `Action`, and is answered by `story` events that carry a
// `Line`, then by a `scene` if theirs has changed. Types only, so the page may import it.

import type { Berth, KeyPlace, PuzzleId } from "./places";
import type { Line } from "./story";

export type { Berth, KeyPlace, Line, PuzzleId };

declare module "../protocol/modes" {
  interface Modes {
    expedition: {
      thing: SiteKind;
      /** Shallow water, deep water and island. */
      ground: "w" | "d" | "i";
      /** `busy`: dazed, climbing or inside the whale. `aloft`: in the balloon or on a ledge, where one cannot walk. */
      refusal: "busy" | "aloft";
      line: Line;
      scene: Scene;
    };
  }
}

/** Things that only Expedition puts on the map. Each has an `owner`, and works for that player alone. */
export type SiteKind =
  /** Covers the owner's stand until it is opened. */
  | "vault"
  /** A pier on the beach, where a drowned swimmer wakes. */
  | "landing"
  | "whistle"
  /** On the far island; holds the sea's fragment. */
  | "chest"
  /** Chases its owner, a cell at a time. */
  | "shark"
  | "volcano"
  /** A pile that never runs out. `variant` is the size of a piece: 1 newspapers, 2 logs. */
  | "fuel"
  | "matches"
  /** A coil that never runs out. */
  | "rope"
  /** `variant` is 0, 1 or 2, easy to hard. */
  | "room"
  /** Holds a clue or an item for room `variant >> 1`, or nothing. Stepping on it searches it. */
  | "cache";

export type Trial = "sea" | "volcano" | "rooms";

export type Item =
  /** Everyone sets out with one, and no creature ever takes it. */
  | "sandwich"
  | "whistle"
  | "matches"
  /** Fuel of size 1. */
  | "newspaper"
  /** Fuel of size 2. */
  | "log"
  /** Ties the balloon to a hook, and is lost in a wreck. */
  | "rope"
  | "gate_key"
  | "oil"
  | "magnet"
  | "string"
  | "sock"
  | "rod"
  /** The cloakroom's two. The one that is chosen is kept, and helps in the vault. */
  | "boots"
  | "umbrella"
  | "bulb";

/**
 * What is written on a fragment. A match draws one row, and the vault wants it from left to right. The page's text
 * must imply that order without numbering it.
 */
// prettier-ignore
export type Verse =
  | "dawn" | "noon" | "dusk"
  | "egg" | "chick" | "hen"
  | "soup" | "cutlet" | "compote"
  | "acorn" | "oak" | "stump";

export type Pattern =
  | "examine"
  | "lock"
  | "combine"
  | "password"
  | "sequence"
  | "branch"
  | "timed"
  | "cipher"
  | "mirrors"
  | "resources"
  | "jugs"
  | "tower"
  | "slide"
  | "path"
  | "meta";

/** What has been done in a puzzle, for the page to draw. */
export type Mark =
  /** The puzzle's device has had its right answer. */
  | "cracked"
  /** The cloakroom's choice is made. */
  | "dressed"
  /** Only in stored matches: the cloakroom's corridor was tried with the wrong gear. */
  | "soaked"
  /** The puzzle's alarm is running. */
  | "armed"
  /** The gallery's bulb is in. */
  | "lit"
  | "solved";

export type SeaAction =
  | "look_shark"
  | "look_island"
  | "whistle"
  | "mount"
  | "dismount"
  | "look_dolphin"
  | "pet"
  | "talk"
  | "kiss"
  /** These three take an `Item` as `arg`. */
  | "offer_dolphin"
  | "offer_fish"
  | "offer_gulls";

export type VolcanoAction =
  /** One turn. With the `arg` `"event"`, turns pass by themselves until something happens or the player acts. */
  | "wait"
  /** Ends that, and takes no turn. */
  | "stop_waiting"
  | "board"
  | "leave"
  | "open_lid"
  | "close_lid"
  | "load"
  | "unload"
  | "light"
  | "land"
  | "tie"
  | "untie"
  | "steer"
  /** Picks up what lies on this ledge. */
  | "take"
  | "climb_down";

/** Actions that a puzzle's own panel sends, with an `arg`. */
export type PanelAction =
  /** 0 to 5: one of the study's things, or of the shelf's. */
  | "examine"
  /** Two items in either order, such as `"magnet,string"`. */
  | "combine"
  /** A string of four digits. */
  | "enter"
  /** 0 to 3: a shape, or a boiler's valve. */
  | "press"
  /** 0 to 31: the shift. Letter `n` of `letters` then reads as `(n - shift + 32) % 32`. */
  | "decode"
  /** The index in `grid` of a mirror. */
  | "turn"
  /** An index in `costs`. */
  | "strike"
  /** The three trials, first to last, such as `"rooms,sea,volcano"`. */
  | "arrange"
  /** 0 to 5: fill the small bucket, empty it, pour it into the large one; then the same three for the large one. */
  | "pour"
  /** Three times the tray to take from, plus the tray to put on. Trays are 0 to 2. */
  | "shift"
  /** 0 to 3: north, east, south, west. In the ballroom, a step back takes back the last one. */
  | "step";

export type PuzzleAction =
  | PanelAction
  | "push_button"
  | "unlock"
  | "pick"
  | "fish"
  | "listen"
  | "take_boots"
  | "take_umbrella"
  /** From a solved puzzle to the next one of this room or vault. */
  | "go_on"
  /** Puts the device back as it was found. */
  | "restart"
  | "pull_lever"
  | "slam_hatch"
  | "fit_bulb";

/**
 * `look` describes the present situation; `guide` points the view's guide at the next unfinished trial; `hint` asks
 * for a stronger hint, and takes no turn.
 */
export type Action = "look" | "guide" | "hint" | SeaAction | VolcanoAction | PuzzleAction;

/** Present while `at` is `sea` or `island`. */
export interface SeaScene {
  /** Stretch boundaries crossed since land, 0 to 3. The fourth drowns. */
  tired?: number;
  dolphin?: "near" | "ridden" | "resting";
  shark?: "warning" | "chasing";
}

/** Present while `at` is `volcano`. */
export interface VolcanoScene {
  /** Absent from its destruction until the next one arrives. */
  balloon?: Berth;
  /** Where the player stands; absent while aboard. Walking is refused unless this is `bottom`. */
  standing?: Berth;
  lidOpen?: true;
  /** What is in the burner. The bag is inflated while it is `burning`. */
  burner?: "fuel" | "burning" | "ash";
  /** Which piece it is, while that is `fuel`. */
  loaded?: "newspaper" | "log";
  /** Turns of fire left. */
  fire?: number;
  /** Turns until the balloon next moves, 1 to 3; absent while it is tied, or cold on the ground. */
  clock?: number;
  tied?: true;
  /** A wreck lies at the bottom. */
  wreck?: true;
  /** The narrow ledge still holds its vision pick-up. */
  artifact?: true;
  /** Turns are passing by themselves. */
  waiting?: true;
}

/** An action that is on offer, `walk` for "follow the guide", or `pause` for "nothing can be done just now". */
export type Advice = Action | "walk" | "pause";

/** Present in a trial that is played standing still. */
export interface HintScene {
  /** The strongest hint unlocked, 1 to 3: the line `PUZZLE.hint1` or `volcano.hint1`, and so on. */
  hint?: number;
  /** With the third hint: what to do next. A device's action takes its `arg` from `answer`. */
  advice?: Advice;
}

/** Present while `at` is `room` or `vault`. Walking away is always allowed, and progress is kept. */
export interface PuzzleScene {
  puzzle?: PuzzleId;
  pattern?: Pattern;
  marks?: Mark[];
  /** This puzzle's place, from 1, among the `stages` of its room or vault. */
  stage?: number;
  stages?: number;
  /** Partial progress: `done` out of `total` (picks, presses, valves). */
  done?: number;
  total?: number;
  /** The `value` of `PUZZLE.hint3` as things stand, once that hint is unlocked. */
  answer?: string;
  /** What the caches, or the vault's own wall, have told so far: the latest `value` of the line `PUZZLE.clue`. */
  clue?: string;
  /** A sign for each thing in a row, once one is examined: `.` not yet, `x` cold, `~` warm, `*` the hiding place. */
  tried?: string;
  /** The keypad is shut after three misses. */
  jammed?: true;
  /** Seconds until the alarm, rounded up. */
  alarm?: number;
  /** The ciphered word: 0 is А and 31 is Я, without Ё. */
  letters?: number[];
  /** Five rows of five: `.` floor, `/` and `\` mirrors, `*` the target. The lamp shines east into index 10. */
  grid?: string;
  /** The indices in `grid` that the beam passes, in order, once the lamp is lit. */
  beam?: number[];
  /** The robot's charge, the door's strength left, and each tool's (hammer, drill, ram) cost and force. */
  charge?: number;
  strength?: number;
  costs?: readonly number[];
  forces?: readonly number[];
  /** What the small and the large bucket hold, what they can hold, and the amount that is wanted in either. */
  levels?: readonly number[];
  sizes?: number[];
  wanted?: number;
  /** The tray of each cheese, smallest first. */
  trays?: readonly number[];
  /** A square, row by row: `.` a tile, `#` an obstacle, `*` the way out. */
  tiles?: string;
  /** Indices in `tiles`. The player is on the last, and has used up those before it. */
  trail?: readonly number[];
}

/** What a player knows of their own trials. It is sent whole whenever it changes, which a plain step never does. */
export interface Scene extends SeaScene, VolcanoScene, PuzzleScene, HintScene {
  /** Absent in the corridors. */
  at?: "sea" | "island" | "volcano" | "room" | "vault";
  /** The actions that make sense here. Any other `Action` is answered too. */
  offers: Action[];
  items: readonly Item[];
  /** The trials won, in the order of winning, and what is written on each one's fragment. */
  fragments: readonly Trial[];
  verses: readonly Verse[];
  /** Puzzle rooms solved, 0 to 3. */
  rooms: number;
  /**
   * What the view's `guide` points at. `island` is a resting place, and at sea `landing` is a beach. Absent once the
   * vault is open: the guide then leads to the player's key, and with that in hand to the exit.
   */
  goal?: SiteKind | "island";
  /** The `variant` of that site, if it is not 0. */
  goalVariant?: number;
  night?: true;
  /** Why the player can do nothing but look for a few seconds. */
  busy?: "drowned" | "bitten" | "crashed" | "whale" | "climbing" | "working";
}
