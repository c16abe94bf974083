// `npm run balance`
import { freshAddon } from "../host/addon";
import { runCommand } from "../host/command";
import { loadMazeMaker } from "../host/maze";
import type { ModeName } from "../modules/protocol/commands";
import { balanceHunt } from "./balance/hunt/balance";
import { readOptions, USAGE } from "./balance/options";
import type { Balance } from "./balance/options";
import { balanceRace } from "./balance/race";

/** The modes that are not races, and have figures of their own. */
const OWN_BALANCES: Partial<Record<ModeName, Balance>> = { hunt: balanceHunt };

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`${text}\x1b[K\r`);
}

await runCommand(async () => {
  const options = readOptions(process.argv.slice(2));
  if (options.help) return console.log(USAGE);

  const makeMaze = loadMazeMaker(await freshAddon());
  const seeds = Array.from({ length: options.seeds }, (_, index) => options.firstSeed + index);
  const balance = OWN_BALANCES[options.mode] ?? balanceRace;
  const { figures, text } = balance(makeMaze, seeds, options, (at, of) => showProgress(`match ${at} of ${of}`));
  showProgress("");
  console.log(options.json ? JSON.stringify(figures) : text);
});
