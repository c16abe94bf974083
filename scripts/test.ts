// `npm test`, `npm run test:all` and `npm run test:xs`.
import { freshAddon } from "../host/addon";
import { Complaint, runCommand } from "../host/command";
import { ensureChromium } from "./chromium";
import { freshPage, freshServer } from "./fresh";
import { findSdk, NO_SDK } from "./sdk";
import { runQueues, summary } from "./test/runner";
import { CHIP, LONG, QUICK, XS, type Tier } from "./test/tiers";
import { freshRunner } from "./xs-build";

const CHOICES: Record<string, Tier[] | undefined> = {
  "": [QUICK],
  all: [QUICK, LONG, XS, CHIP],
  "all --rest": [LONG, XS, CHIP],
  xs: [XS],
};

await runCommand(async () => {
  const chosen = CHOICES[process.argv.slice(2).join(" ")];
  if (!chosen) throw new Complaint("the tests take only `npm run test:all -- --rest`. See docs/development.md.");
  const noXs = process.platform === "linux" ? !findSdk() && NO_SDK : "Off the chip, the firmware runs only on Linux.";
  const tiers = chosen.filter((tier) => !noXs || (tier !== XS && tier !== CHIP));
  if (noXs && tiers.length === 0) throw new Complaint(noXs);

  // Built here, once, so that no two steps build the same file.
  process.env.CHROMIUM = ensureChromium();
  await freshAddon();
  await freshPage();
  await freshServer();
  if (tiers.includes(XS)) await freshRunner();

  const outcomes = await runQueues([tiers.flatMap((tier) => tier.waiting), tiers.flatMap((tier) => tier.working)]);
  const lines = summary(outcomes);
  if (!chosen.includes(XS)) {
    lines.push(
      "SKIPPED the long runs, most browser tests, the installs and the firmware: `npm run test:all` has them.",
    );
  } else if (noXs) {
    lines.push(`SKIPPED every test on XS, so the firmware is UNTESTED. ${noXs}`);
  }
  const failed = outcomes.filter(({ passed }) => !passed).length;
  const verdict = failed ? `${failed} of ${outcomes.length} steps FAILED` : `${outcomes.length} steps passed`;
  console.log(`\n${lines.join("\n")}\n\n${verdict} in ${Math.round(process.uptime())} s.`);
  process.exitCode = failed ? 1 : 0;
});
