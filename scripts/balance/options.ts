import { parseArgs } from "node:util";
import { refuseSwallowedFlags, UserError, wholeNumber } from "../../host/command";
import type { MazeMaker } from "../../modules/maze/types";
import { MODE_NAMES, MODES } from "../../modules/modes";
import type { BotLevel } from "../../modules/protocol/commands";
import { TUNING } from "../../modules/tuning";
import type { Terms } from "./bout";

export const USAGE = `Plays matches between bots on the real rules, and prints the figures that docs/balance.md explains.

Usage: npm run balance -- [options]

  --seeds N        how many matches to play (default 1000)
  --first-seed N   the first match's seed; the rest follow it (default 1)
  --json           print one line of JSON instead
  --mode NAME      ${MODE_NAMES.join(", ")} (default classic)
  --players N      how many bots play, in a mode that seats more than two (default: the fewest)
  --help

Only for a race between two:

  --map NAME       short, medium or full (default: the mode's own)
  --no-hints       as with the lobby's hints switched off
  --no-items       the same mazes, less the pick-ups that are the mode's own
  --levels A,B     each bot's level: easy, normal or hard (default normal,normal)`;

export interface Options extends Terms {
  players: number;
  seeds: number;
  firstSeed: number;
  json: boolean;
  help: boolean;
}

/** Plays each seed, and returns the figures for `--json` and the same as text. */
export type Balance = (
  makeMaze: MazeMaker,
  seeds: readonly number[],
  options: Options,
  progress: (match: number, matches: number) => void,
) => { figures: object; text: string };

const LAST_SEED = 0xffffffff;
const MOST_SEEDS = 100000;

const FLAGS = {
  seeds: { type: "string" },
  "first-seed": { type: "string" },
  json: { type: "boolean", default: false },
  mode: { type: "string", default: "classic" },
  players: { type: "string" },
  map: { type: "string" },
  "no-hints": { type: "boolean" },
  "no-items": { type: "boolean" },
  levels: { type: "string" },
  help: { type: "boolean", short: "h", default: false },
} as const;

const RACE_FLAGS = ["map", "no-hints", "no-items", "levels"] as const;

function oneOf<Name extends string>(option: string, text: string, names: readonly Name[]): Name {
  const name = names.find((candidate) => candidate === text);
  if (name) return name;
  throw new UserError(`--${option} takes one of ${names.join(", ")}, not "${text}".`);
}

export function readOptions(args: string[]): Options {
  refuseSwallowedFlags(Object.keys(FLAGS));
  let values;
  try {
    ({ values } = parseArgs({ args, options: FLAGS }));
  } catch (error) {
    throw new UserError(`${(error as Error).message.split("\n")[0]} (try --help)`);
  }
  const seeds = wholeNumber("seeds", values.seeds, MOST_SEEDS) ?? 1000;
  if (seeds === 0) throw new UserError("--seeds must be at least 1.");
  const [first = "", ...rest] = (values.levels ?? "normal").split(",");
  const level = (text: string): BotLevel => oneOf("levels", text, ["easy", "normal", "hard"]);
  const mode = oneOf("mode", values.mode, MODE_NAMES);
  const { min, max } = MODES[mode].players;
  const players = wholeNumber("players", values.players, max) ?? min;
  if (players < min) throw new UserError(`--players must be at least ${min} in ${mode}.`);
  const misplaced = max > 2 && RACE_FLAGS.find((flag) => flag in values);
  if (misplaced) throw new UserError(`--${misplaced} is only for a race between two, which ${mode} is not.`);
  return {
    players,
    seeds,
    firstSeed: wholeNumber("first-seed", values["first-seed"], LAST_SEED - seeds + 1) ?? 1,
    json: values.json,
    help: values.help,
    mode,
    size: TUNING.maps[oneOf("map", values.map ?? MODES[mode].defaults.map, ["short", "medium", "full"])],
    cooldown: TUNING.cooldownMs,
    hints: !values["no-hints"],
    items: !values["no-items"],
    levels: [level(first), level(rest.length ? rest.join(",") : first)],
  };
}
