// `npm run soak`: long runs against the firmware on XS.
import { parseArgs } from "node:util";
import { refuseSwallowedFlags, UserError, runCommand, wholeNumber } from "../../host/command";
import { LIMITS } from "../../modules/limits";
import { MODE_NAMES } from "../../modules/modes";
import { RACES } from "../support/races";
import { marathon, soak, soakHunt, WARM_UP } from "./runs";

const MOST_GROWTH = 1024;
/** The system heap also holds what the C library and GLib allocate once, at a time of their own. */
const MOST_SYSTEM_GROWTH = 16384;

function judge(what, { warm, last }) {
  const growth = last.xs.used - warm.xs.used;
  console.log(`${what}: no abort. Live XS heap ${warm.xs.used} → ${last.xs.used} bytes (${growth}).`);
  console.log(`  System heap ${warm.heap.allocated} → ${last.heap.allocated} bytes; longest queue ${last.mostQueued}.`);
  if (Math.abs(growth) > MOST_GROWTH) throw new UserError(`the live heap moved by more than ${MOST_GROWTH} bytes.`);
  if (last.heap.allocated - warm.heap.allocated > MOST_SYSTEM_GROWTH)
    throw new UserError(`the system heap grew by more than ${MOST_SYSTEM_GROWTH} bytes.`);
}

await runCommand(async () => {
  const text = { type: "string" } as const;
  const options = { mode: text, matches: text, moves: text, seed: text };
  refuseSwallowedFlags(Object.keys(options));
  const { values } = parseArgs({ options });
  const modes = MODE_NAMES.filter((mode) => mode === (values.mode ?? mode));
  const matches = wholeNumber("matches", values.matches, 1e6) ?? 1000;
  const moves = wholeNumber("moves", values.moves, 1e8) ?? (modes.includes("classic") ? 100_000 : 0);
  if (modes.length === 0) throw new UserError(`--mode takes one of ${MODE_NAMES.join(", ")}.`);
  if (matches % WARM_UP !== 0) throw new UserError(`--matches takes a multiple of ${WARM_UP}.`);
  if (moves % 20 !== 0) throw new UserError("--moves takes a multiple of 20.");

  const seed = wholeNumber("seed", values.seed, 2 ** 32 - 1);
  const onMatch = (played) => played % 100 === 0 && console.log(`${played} matches`);
  const load = ({ commands }) => `with ${LIMITS.webSockets} clients, ${commands} commands`;
  const races = modes.filter((mode) => RACES.includes(mode));
  if (matches > 0 && races.length > 0) {
    const run = await soak({ matches, modes: races, seed, onMatch });
    judge(`${matches} matches of ${races.join(", ")} ${load(run)}`, run);
  }
  if (matches > 0 && modes.includes("hunt")) {
    const run = await soakHunt({ rounds: matches, seed, onRound: onMatch });
    judge(`${matches} rounds of hunt ${load(run)}`, run);
  }
  if (moves > 0) {
    const run = await marathon(moves);
    judge(`One match of ${moves} moves, across 2^32 ms`, run);
    if (run.result.duration !== run.playMs)
      throw new UserError(`it lasted ${run.result.duration}, not ${run.playMs} ms.`);
    if (run.replay !== 200) throw new UserError(`its replay was answered with ${run.replay}.`);
  }
});
