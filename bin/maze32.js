#!/usr/bin/env node
// An installed package runs its compiled server. A checkout runs its sources, as `npm start` does.
import { existsSync } from "node:fs";
import "./node-version.js";

const launcher = new URL("../scripts/run.js", import.meta.url);
const server = new URL("../build/server.js", import.meta.url);

if (existsSync(launcher)) {
  process.argv.splice(2, 0, "scripts/start.ts");
  await import(launcher.href);
} else if (existsSync(server)) {
  await import(server.href);
} else {
  console.error("maze32: this copy was never built. Install it from git without --ignore-scripts, or from a tarball.");
  process.exitCode = 1;
}
