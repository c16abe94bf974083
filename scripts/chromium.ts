// Finds a Chromium for the browser tests, or installs one.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { Complaint } from "../host/command";
import { findProgram } from "./programs";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

export function findChromium(): string | undefined {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  return findProgram(NAMES) ?? [MAC_CHROME, chromium.executablePath()].find((path) => existsSync(path));
}

function run(command: string, ...args: string[]): void {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  spawnSync(command, args, { stdio: ["ignore", "inherit", "inherit"], env });
}

export function ensureChromium(): string {
  // Root on Debian, as in CI, gets the system's package, which brings its libraries with it.
  if (!findChromium() && process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    run("apt-get", "update", "-qq");
    run("apt-get", "install", "-y", "-qq", "chromium");
  }
  if (!findChromium()) run("npx", "playwright", "install", "--no-shell", "chromium");
  const path = findChromium();
  if (path) return path;
  throw new Complaint("no Chromium was found, and none could be installed. Install one, or name it in CHROMIUM.");
}
