import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../../host/paths";
import { checkVersions, WANTED } from "../../../scripts/versions";

/** A folder that passes for both an SDK and an ESP-IDF of these versions. */
function installed(sdk, idf) {
  const folder = mkdtempSync(join(tmpdir(), "maze32-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "tools/cmake"), { recursive: true });
  writeFileSync(join(folder, "tools/VERSION"), `${sdk}\n`);
  const numbers = idf.slice(1).split(".");
  const lines = ["MAJOR", "MINOR", "PATCH"].map((part, at) => `set(IDF_VERSION_${part} ${numbers[at] ?? 0})\n`);
  writeFileSync(join(folder, "tools/cmake/version.cmake"), lines.join(""));
  return { sdk: folder, idf: folder };
}

test("the wanted versions pass, and so does a later patch release of ESP-IDF", () => {
  for (const idf of [WANTED.idf, "v6.0.10"]) {
    expect(() => checkVersions(installed(WANTED.sdk, idf), {})).not.toThrow();
  }
});

test("another SDK gets one sentence with what was found, what is wanted and how to select it", () => {
  const folders = installed("99.1.0", WANTED.idf);
  expect(() => checkVersions(folders, {})).toThrow(
    `the firmware needs Moddable SDK ${WANTED.sdk}, but ${folders.sdk} has 99.1.0: run \`git checkout ${WANTED.sdk}\` ` +
      "there and rebuild its tools, or set MAZE32_ANY_VERSION=1 to try anyway.",
  );
});

test("another ESP-IDF is named too, where the build uses one", () => {
  const { sdk, idf } = installed("99.1.0", "v5.4.1");
  expect(() => checkVersions({ sdk, idf }, {})).toThrow(
    /has 99\.1\.0.*\n.*needs ESP-IDF .* has v5\.4\.1: .*git checkout/,
  );
  expect(() => checkVersions({ sdk }, {})).toThrow(/^[^\n]*Moddable SDK[^\n]*$/);
});

test.each(["v6.0.0", "v6.0.1", "v6.1.2"])("ESP-IDF %s is refused, with every step to the wanted one", (version) => {
  const folders = installed(WANTED.sdk, version);
  expect(() => checkVersions(folders, {})).toThrow(
    `the firmware needs ESP-IDF v6.0.2, but ${folders.idf} has ${version}: run \`git fetch --tags\`, ` +
      "`git checkout v6.0.2`, `git submodule update --init --recursive` and `./install.sh esp32c6` there, " +
      "then `. ./export.sh` in a new shell, or set MAZE32_ANY_VERSION=1 to try anyway.",
  );
});

test("the SDK's own check recommends the wanted ESP-IDF", () => {
  expect(readFileSync(join(ROOT, "scripts/xs-build.mk"), "utf8")).toContain(`EXPECTED_ESP_IDF = ${WANTED.idf}\n`);
});

test("a folder that states no version is another version", () => {
  expect(() => checkVersions({ sdk: ROOT, idf: ROOT }, {})).toThrow(/has another.*\n.*has another/);
});

test("any version may be tried on request", () => {
  expect(() => checkVersions(installed("99.1.0", "v5.4"), { MAZE32_ANY_VERSION: "1" })).not.toThrow();
});

test.each(["README.md", "docs/flashing.md"])("%s says how to select the wanted versions", (file) => {
  const text = readFileSync(join(ROOT, file), "utf8");
  for (const tag of Object.values(WANTED)) expect(text).toContain(`\`git checkout ${tag}\``);
});
