// Every npm script starts here, so each works on a fresh clone: install if need be, then run a TypeScript file.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = new URL("..", import.meta.url);

// `prepare` runs inside an install, and must not start another.
const installing = process.env.npm_lifecycle_event === "prepare" && process.env.npm_command !== "pack";
if (!installing && !existsSync(new URL("node_modules/tsx", root))) {
  console.error("Installing packages…");
  const { status } = spawnSync("npm", ["ci", "--include=dev", "--ignore-scripts"], {
    cwd: root,
    stdio: ["ignore", process.stderr, process.stderr],
  });
  if (status !== 0) process.exit(status ?? 1);
}

const { register } = await import("tsx/esm/api");
register();
const script = new URL(process.argv[2] ?? "", root);
process.argv.splice(1, 2, fileURLToPath(script));
await import(script.href);
