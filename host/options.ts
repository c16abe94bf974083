// The command line of both servers.
import { join, resolve } from "node:path";
import { parseArgs, type ParseArgsConfig } from "node:util";
import { LIMITS } from "../modules/limits";
import type { Size } from "../modules/protocol/things";
import type { GameOptions } from "../modules/room/state";
import { TUNING } from "../modules/tuning";
import { refuseSwallowedFlags, UserError, wholeNumber } from "./command";
import { refuseBlockedPort } from "./listen-errors";
import { inHome } from "./paths";

export interface ServerOptions extends GameOptions {
  port: number;
  data: string;
  firstBoot: boolean;
  help: boolean;
  version: boolean;
}

const { smallestMap: least, largestMap: most } = LIMITS;
const SIZES = `even numbers from ${least.width}x${least.height} to ${most.width}x${most.height}`;

export const SHARED_HELP = `  --port N         port to listen on; 0 takes any free one (default 8080)
  --seed N         use this maze seed for every match (default: a random one each time)
  --size WxH       the full map: ${SIZES} (the default)
  --cooldown MS    least time between a player's moves (default ${TUNING.cooldownMs})
  --break MS       wait before the next match while somebody is in the queue (default ${LIMITS.breakMs})
  --data DIR       where history and settings are kept (default: maze32 in $XDG_DATA_HOME or ~/.local/share)
  --first-boot     behave as a new board, with Wi-Fi setup over a simulated radio
  --version        show the version
  --help           show this text`;

const SHARED = {
  port: { type: "string" },
  seed: { type: "string" },
  size: { type: "string" },
  cooldown: { type: "string" },
  break: { type: "string" },
  data: { type: "string" },
  "first-boot": { type: "boolean" },
  version: { type: "boolean", short: "v" },
  help: { type: "boolean", short: "h" },
} as const;

/** Reads the shared options. A server's own, which it describes in `own`, are left as typed in `values`. */
export function readOptions(
  args: string[],
  own: ParseArgsConfig["options"] = {},
): { options: ServerOptions; values: Record<string, unknown> } {
  refuseSwallowedFlags(Object.keys({ ...own, ...SHARED }));
  let values;
  try {
    ({ values } = parseArgs({ args, options: { ...own, ...SHARED } }));
  } catch (error) {
    throw new UserError(`${(error as Error).message.replace(/\.?(\n[^]*)?$/, ".")} Try --help.`);
  }
  if (values.data === "") throw new UserError("--data takes a folder.");
  const options = {
    port: wholeNumber("port", values.port, 65535) ?? 8080,
    seed: wholeNumber("seed", values.seed, 2 ** 32 - 1),
    size: mapSize(values.size),
    cooldown: wholeNumber("cooldown", values.cooldown, 60000),
    breakMs: wholeNumber("break", values.break, 600000),
    // A computer that has no place for data can still show the help.
    data: values.help || values.version ? "" : dataFolder(values.data),
    firstBoot: values["first-boot"] === true,
    help: values.help === true,
    version: values.version === true,
  };
  refuseBlockedPort(options.port);
  return { options, values };
}

/** A shell leaves `~` as it is after `=` or in quotes, and npm runs a script away from where it was typed. */
function dataFolder(typed: string | undefined): string {
  const remedy = "Give --data a full path.";
  if (typed === undefined) return fullPath(join(process.env.XDG_DATA_HOME || inHome(".local/share", remedy), "maze32"));
  if (/^~[^/]/.test(typed)) throw new UserError(`--data takes ~/… or a full path, not ${JSON.stringify(typed)}.`);
  return typed.startsWith("~") ? inHome(typed.slice(1), remedy) : fullPath(typed);
}

function fullPath(path: string): string {
  try {
    return resolve(process.env.INIT_CWD ?? "", path);
  } catch {
    throw new UserError("the current folder has been removed. Change to another, or give --data a full path.");
  }
}

function mapSize(typed: string | undefined): Size | undefined {
  if (typed === undefined) return undefined;
  // A Russian keyboard gives х, and the docs' own typography ×.
  const [, width = NaN, height = NaN] = /^(\d+)\s*[x×х*]\s*(\d+)$/i.exec(typed.trim())?.map(Number) ?? [];
  const fits = width >= least.width && width <= most.width && height >= least.height && height <= most.height;
  if (fits && width % 2 === 0 && height % 2 === 0) return { width, height };
  throw new UserError(`--size takes WxH, ${SIZES}, not ${JSON.stringify(typed)}.`);
}
