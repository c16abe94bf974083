// Every npm script starts here, so each works on a fresh or outdated clone: install if need be, then run a TypeScript file.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import "../bin/node-version.js";

const root = new URL("..", import.meta.url);

/** @param {string} path */
function readJson(path) {
  const file = new URL(path, root);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
}

/** @param {string} cause */
function fail(cause) {
  console.error(`maze32: ${cause}`);
  process.exit(1);
}

// npm and the TypeScript loader both need one.
try {
  process.cwd();
} catch {
  fail("the current folder has been removed. Change to another.");
}

// An optional package may be another platform's.
const installed = Object.entries(readJson("package-lock.json").packages).every(
  ([path, { version, optional }]) => !path || optional || readJson(`${path}/package.json`)?.version === version,
);
if (!installed) {
  console.error("Installing packages…");
  // The npm that runs this script passes its own options on, and these would leave the clone without its tools.
  const overrides = ["--include=dev", "--global=false", "--dry-run=false"];
  const { error, status } = spawnSync("npm", ["ci", "--ignore-scripts", ...overrides], {
    cwd: root,
    stdio: ["ignore", process.stderr, process.stderr],
  });
  if (error) fail(`npm could not be run to install the packages (${error.message}).`);
  if (status !== 0) process.exit(status ?? 1);
}

const { register } = await import("tsx/esm/api");
register({ tsconfig: fileURLToPath(new URL("tsconfig.json", root)) });
const script = new URL(process.argv[2] ?? "", root);
process.argv.splice(1, 2, fileURLToPath(script));
await import(script.href);
