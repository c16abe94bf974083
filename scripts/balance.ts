// `npm run balance`
import { freshAddon } from "../host/addon";
import { runCommand } from "../host/command";
import { loadMazeMaker } from "../host/maze";
import { playBout } from "./balance/bout";
import { readOptions, USAGE } from "./balance/options";
import { report } from "./balance/report";
import { summarise } from "./balance/summary";

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`${text}\x1b[K\r`);
}

await runCommand(async () => {
  const options = readOptions(process.argv.slice(2));
  if (options.help) return console.log(USAGE);

  const makeMaze = loadMazeMaker(await freshAddon());
  const bouts = Array.from({ length: options.seeds }, (_, index) => {
    showProgress(`match ${index + 1} of ${options.seeds}`);
    return playBout(makeMaze, options.firstSeed + index, options);
  });
  showProgress("");

  const summary = summarise(bouts);
  const lengths = bouts.map(({ minutes }) => minutes);
  console.log(options.json ? JSON.stringify(summary) : report(summary, lengths));
});
