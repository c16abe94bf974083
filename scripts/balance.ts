// `npm run balance`
import { ADDON_FILE, loadMazeMaker } from "../host/maze";
import { buildAddon } from "./addon";
import { playDuel } from "./balance/duel";
import { readOptions, USAGE, type Options } from "./balance/options";
import { report } from "./balance/report";
import { summarise } from "./balance/summary";

function balance(options: Options): string {
  buildAddon(ADDON_FILE);
  const makeMaze = loadMazeMaker();
  const duels = Array.from({ length: options.seeds }, (_, index) => {
    if (process.stderr.isTTY) process.stderr.write(`match ${index + 1} of ${options.seeds}\x1b[K\r`);
    return playDuel(makeMaze, options.firstSeed + index, options);
  });
  if (process.stderr.isTTY) process.stderr.write("\x1b[K");
  const summary = summarise(duels);
  const lengths = duels.map(({ minutes }) => minutes);
  return options.json ? JSON.stringify(summary) : report(summary, lengths);
}

try {
  const options = readOptions(process.argv.slice(2));
  console.log(options.help ? USAGE : balance(options));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
