import type { Maze, MazePlan } from "../maze/types";
import type { Settings } from "../protocol/commands";
import type { ErrorCode, GameEvent, Scene } from "../protocol/messages";
import type { Cell, Pair, Slot, Thing } from "../protocol/things";
import { frozen } from "../shared/frozen";
import type { BrainMaker } from "./brain";

export interface Player extends Cell {
  readonly slot: Slot;
  /** The owner of the carried key. */
  hand: Slot | null;
  /** Moves left of the vision effect. */
  vision: number;
  escaped: boolean;
}

export interface KeyState {
  /** Undefined while it is in a hand. */
  readonly lying: Cell | undefined;
  /** From the opponent's taking it until it is back with its owner or on its stand. The bare stand gives it away. */
  readonly theft: "unnoticed" | "noticed" | undefined;
}

/** What a mode may see of a match and do to it. */
export interface MatchApi {
  readonly maze: Maze;
  readonly seed: number;
  readonly players: Pair<Readonly<Player>>;
  readonly keys: Pair<KeyState>;
  /** Puts a thing on the map. `remove` takes the same object; to move it, remove it and add another. */
  add(thing: Thing): void;
  remove(thing: Thing): void;
  /** Takes a fixture off the map for good. */
  useUp(fixture: Thing): void;
  /** Takes a player somewhere without a step. Arriving counts: pick-ups and meetings happen. */
  carry(slot: Slot, to: Cell): void;
  /** Leaves the player's carried key, if any, on this cell. */
  loseKey(slot: Slot, at: Cell): void;
  /** Lets the player take a key that lies under them. */
  reach(slot: Slot): void;
  grantVision(slot: Slot): void;
  /** Tells this player and the observers. */
  tell(slot: Slot, event: Omit<GameEvent, "t" | "slot">): void;
  /** Shows this player and the observers the player's new scene, which must not be changed afterwards. */
  show(slot: Slot, scene: Scene): void;
}

/** With hints on, how long a player searches for the key, and then for the exit, before a guide appears. */
export interface GuideTimes {
  readonly keyGuideMs: number;
  readonly exitGuideMs: number;
}

/** The rules that a mode adds to the race. Times are milliseconds of play, so a pause freezes every timer. */
export interface ModeRules {
  /** Why the player cannot walk or drop just now, if they cannot. */
  hinders(slot: Slot, time: number): ErrorCode | undefined;
  cooldown(slot: Slot, usual: number): number;
  /** Whether this player's key is locked away from everyone. */
  guards(owner: Slot): boolean;
  /** Whether a key may be put down here. */
  holdsKeys(cell: Cell): boolean;
  /** After an accepted step, and its pick-up and meeting. */
  stepped(slot: Slot, time: number): void;
  /** A player has arrived on a fixture that the race has no rule for. */
  touched?(slot: Slot, fixture: Thing): void;
  /** After a command that did more than take a plain step, and after a key has gone home. */
  changed?(time: number): void;
  /** A refusal must change nothing. */
  act(slot: Slot, action: string, arg: string | number | undefined, time: number): ErrorCode | undefined;
  /** Where the mode openly points the player, in place of the race's own hints. */
  goal(slot: Slot): Cell | undefined;
  /** In place of the race's own. */
  guideTimes?(): GuideTimes;
  /** When `tick` is next needed; Infinity if never. `tick` is called with exactly this time, and must move it on. */
  due(): number;
  tick(time: number): void;
}

export type RulesMaker = (match: MatchApi) => ModeRules;

/** The bare race. A mode with few rules of its own starts from these. */
export const NO_RULES = frozen<ModeRules>({
  hinders: () => undefined,
  cooldown: (_slot, usual) => usual,
  guards: () => false,
  holdsKeys: () => true,
  stepped: () => undefined,
  act: () => "forbidden",
  goal: () => undefined,
  due: () => Infinity,
  tick: () => undefined,
});

/** All that the server knows of a mode. modules/modes.ts lists them. */
export interface ModeDescriptor {
  readonly rules: RulesMaker;
  readonly bot: BrainMaker;
  readonly maze: MazePlan;
  /** The lobby's settings, as far as Player 1 has not chosen any. */
  readonly defaults: Omit<Settings, "mode">;
  /** What the history keeps of one of this mode's scenes, if not all of it. */
  sceneToKeep?(scene: Scene): Scene;
  /** The events that the history's list counts, beside meetings: a theft that worked, and the use of an item. */
  readonly deeds?: { theft: GameEvent["kind"]; uses: readonly GameEvent["kind"][] };
  /** Whether this scene gives its player something to read or think over, so that a silence is not idleness. */
  inPanel?(scene: Scene): boolean;
}
