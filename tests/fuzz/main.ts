// `npm run fuzz`: the fuzz tests, with a new seed and many more inputs.
import { spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { refuseSwallowedFlags, runCommand, wholeNumber } from "../../host/command";
import { ROOT } from "../../host/paths";
import { findSdk, NO_SDK } from "../../scripts/sdk";

await runCommand(async () => {
  const options = { seed: { type: "string" }, scale: { type: "string" } } as const;
  refuseSwallowedFlags(Object.keys(options));
  const { values } = parseArgs({ options });
  const seed = wholeNumber("seed", values.seed, 2 ** 31 - 1) ?? randomInt(2 ** 31);
  const scale = wholeNumber("scale", values.scale, 100_000) || 50;
  console.log(`To repeat this run: npm run fuzz -- --seed ${seed} --scale ${scale}`);

  const suites = ["tests/fuzz"];
  if (findSdk()) suites.push("tests/xs/fuzz.test.ts");
  else console.warn(`SKIPPED: fuzzing the firmware itself. ${NO_SDK}`);
  const { status } = spawnSync(process.execPath, [join(ROOT, "node_modules/vitest/vitest.mjs"), "run", ...suites], {
    cwd: ROOT,
    stdio: "inherit",
    env: { ...process.env, FUZZ_SEED: String(seed), FUZZ_SCALE: String(scale) },
  });
  process.exitCode = status ?? 1;
});
