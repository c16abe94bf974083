// `npm test`, `npm run test:all`, `npm run test:xs` and `npm run test:chip`.
import { freshAddon } from "../host/addon";
import { refuseSwallowedFlags, UserError, runCommand } from "../host/command";
import { chipObstacle, freshChipRunner } from "./chip-tier";
import { ensureChromium } from "./chromium";
import { freshPage, freshServer } from "./fresh";
import { findSdk, NO_SDK } from "./sdk";
import { lastWords, runQueues, summary } from "./test/runner";
import { CHIP, LONG, QUICK, XS, type Tier } from "./test/tiers";
import { freshRunner } from "./xs-build";

const CHOICES: Record<string, Tier[] | undefined> = {
  "": [QUICK],
  all: [QUICK, LONG, XS, CHIP],
  "all --rest": [LONG, XS, CHIP],
  xs: [XS],
  chip: [CHIP],
};

await runCommand(async () => {
  refuseSwallowedFlags(["rest"]);
  const chosen = CHOICES[process.argv.slice(2).join(" ")];
  if (!chosen) throw new UserError("the tests take only `npm run test:all -- --rest`. See docs/development.md.");
  const noXs = process.platform === "linux" ? !findSdk() && NO_SDK : "Off the chip, the firmware runs only on Linux.";
  const noChip = chosen.includes(CHIP) && (noXs || chipObstacle());
  const tiers = chosen.filter((tier) => !(tier === XS && noXs) && !(tier === CHIP && noChip));
  const skipped = [
    chosen.at(-1) === QUICK &&
      "SKIPPED the long runs, most browser tests, the installs and the firmware: `npm run test:all` has them.",
    chosen.includes(XS) && noXs && `SKIPPED every test on XS, so the firmware is UNTESTED. ${noXs}`,
    noChip && `SKIPPED the chip's own code, so it is UNTESTED. ${noChip}`,
  ].filter(Boolean);
  if (noXs && chosen[0] === XS) throw new UserError(noXs);
  if (tiers.length === 0) return console.log(skipped.join("\n"));

  // Built here, once, so that no two steps build the same file.
  if (tiers.some((tier) => tier !== CHIP)) process.env.CHROMIUM = ensureChromium();
  await freshAddon();
  await freshPage();
  await freshServer();
  if (tiers.includes(XS)) await freshRunner();
  if (tiers.includes(CHIP)) await freshChipRunner();

  const outcomes = await runQueues([tiers.flatMap((tier) => tier.waiting), tiers.flatMap((tier) => tier.working)]);
  const lines = [...lastWords(outcomes), ...summary(outcomes), ...skipped];
  const failed = outcomes.filter(({ passed }) => !passed).length;
  const verdict = failed ? `${failed} of ${outcomes.length} steps FAILED` : `${outcomes.length} steps passed`;
  console.log(`\n${lines.join("\n")}\n\n${verdict} in ${Math.round(process.uptime())} s.`);
  process.exitCode = failed ? 1 : 0;
});
