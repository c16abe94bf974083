// `npm test` runs every tier that this machine can; `npm run test:xs` runs the firmware's alone.
import { spawnSync } from "node:child_process";
import { delimiter, join } from "node:path";
import { Complaint, runCommand } from "../host/command";
import { ROOT } from "../host/paths";
import { ensureChromium } from "./chromium";
import { findSdk, NO_SDK } from "./sdk";
import { freshRunner } from "./xs-build";

const PLAYWRIGHT = "playwright test --config tests/browser/playwright.config.ts";

const NODE_TIER = {
  format: "prettier --check --log-level warn .",
  lint: "eslint --max-warnings 0 .",
  types: ["modules", ".", "client", "device"].map((project) => `tsc -p ${project}`).join(" && "),
  "unit, C and fuzz tests": "vitest run --exclude 'tests/{blackbox,package,xs}/**'",
  "black box, on Node": "vitest run tests/blackbox/",
  "browser, on Node": PLAYWRIGHT,
  "installed package": "vitest run tests/package/",
};

const XS_TIER = {
  "black box, on XS": "vitest run tests/blackbox/ tests/xs/",
  "browser, on XS": PLAYWRIGHT,
};

const report: string[] = [];

/** Runs every step, also after a failure, so that one run shows all that is wrong. */
function runTier(steps: Record<string, string>, server: "node" | "xs"): void {
  const PATH = join(ROOT, "node_modules", ".bin") + delimiter + process.env.PATH;
  const env = { ...process.env, PATH, MAZE32_SERVER: server };
  for (const [name, command] of Object.entries(steps)) {
    console.log(`\n=== ${name}: ${command}`);
    const start = performance.now();
    const { status } = spawnSync(command, { cwd: ROOT, env, shell: true, stdio: "inherit" });
    if (status !== 0) process.exitCode = 1;
    report.push(
      `${status === 0 ? "ok     " : "FAILED "} ${name} (${Math.round((performance.now() - start) / 1000)} s)`,
    );
  }
}

await runCommand(async () => {
  const xsOnly = process.argv[2] === "xs";
  const noXs = process.platform === "linux" ? !findSdk() && NO_SDK : "Off the chip, the firmware runs only on Linux.";
  if (xsOnly && noXs) throw new Complaint(noXs);
  process.env.CHROMIUM = ensureChromium();

  if (!xsOnly) runTier(NODE_TIER, "node");
  if (noXs) {
    report.push(`SKIPPED every test on XS, so the firmware is UNTESTED. ${noXs}`);
  } else {
    await freshRunner();
    runTier(XS_TIER, "xs");
  }
  console.log(`\n${report.join("\n")}`);
});
