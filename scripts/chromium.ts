// Finds a Chromium for the browser tests, or installs one.
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { UserError } from "../host/command";
import { findProgram, installAsRoot, run } from "./programs";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

export function findChromium(): string | undefined {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  return findProgram(NAMES) ?? [MAC_CHROME, chromium.executablePath()].find((path) => existsSync(path));
}

export function ensureChromium(): string {
  if (!findChromium()) installAsRoot("chromium");
  if (!findChromium()) run("npx", "playwright", "install", "--no-shell", "chromium");
  const path = findChromium();
  if (path) return path;
  throw new UserError("no Chromium was found, and none could be installed. Install one, or name it in CHROMIUM.");
}
