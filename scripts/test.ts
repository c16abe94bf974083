// `npm test`, `npm run test:all`, `npm run test:xs` and `npm run test:chip`.
import { freshAddon } from "../host/addon";
import { refuseSwallowedFlags, UserError, runCommand } from "../host/command";
import { chipObstacle } from "./chip-tier";
import { ensureChromium } from "./chromium";
import { freshPage, freshServer } from "./fresh";
import { findSdk, NO_SDK } from "./sdk";
import { tryToInstallHeadlessShell } from "./test/headless-shell";
import { chooseTiers, planSteps } from "./test/plan";
import { failureOutput, runSteps, summary } from "./test/runner";

await runCommand(async () => {
  refuseSwallowedFlags(["rest"]);
  const chosen = chooseTiers(process.argv.slice(2));
  const noSdk =
    process.platform !== "linux" ? "Off the chip, the firmware runs only on Linux." : findSdk() ? undefined : NO_SDK;
  if (noSdk && chosen.join() === "xs") throw new UserError(noSdk);
  const { steps, skipped } = planSteps(chosen, (need) => noSdk ?? (need === "chip" ? chipObstacle() : undefined));
  if (steps.length === 0) return console.log(skipped.join("\n"));

  if (steps.some(({ uses }) => uses === "browser")) {
    ensureChromium();
    tryToInstallHeadlessShell();
  }
  // Built here, so that no two steps build the same file. A step builds its own firmware, while the other lane works.
  await freshAddon();
  await freshPage();
  await freshServer();

  const outcomes = await runSteps(steps);
  const lines = [...failureOutput(outcomes), ...summary(outcomes), ...skipped];
  const failed = outcomes.filter(({ passed }) => !passed).length;
  const verdict = failed ? `${failed} of ${outcomes.length} steps FAILED` : `${outcomes.length} steps passed`;
  console.log(`\n${lines.join("\n")}\n\n${verdict} in ${Math.round(process.uptime())} s.`);
  process.exitCode = failed ? 1 : 0;
});
