// Imported before anything that an old Node would fail on. npm only warns of `engines`.
import { readFileSync } from "node:fs";

const { engines } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
const oldest = engines.node.replace(">=", "");
const running = process.versions.node;

if (running.localeCompare(oldest, "en", { numeric: true }) < 0) {
  console.error(`maze32: Node ${oldest} or later is needed, and this is ${running}.`);
  process.exit(1);
}
