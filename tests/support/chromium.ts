// Which Chromium the tests drive, and how it is kept off the network.
import type { LaunchOptions } from "@playwright/test";
import { findChromium } from "../../scripts/chromium";
import { findHeadlessShell } from "../../scripts/test/headless-shell";

/** Browsers treat localhost as secure, which hides faults that players on a LAN would meet. */
export const PLAIN_HOST = "maze32.test";

export const launchOptions: LaunchOptions = {
  executablePath: findChromium(),
  // People's browsers keep a page that they leave, frozen but alive. Playwright would turn that off.
  ignoreDefaultArgs: ["--disable-back-forward-cache"],
  args: [
    `--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
    "--no-proxy-server",
    "--disable-audio-output",
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
};

/** The same in the headless shell, if there is one. It needs these flags to keep that cache and to measure text alike. */
export const lightLaunchOptions: LaunchOptions = {
  ...launchOptions,
  executablePath: findHeadlessShell() ?? launchOptions.executablePath,
  args: [...launchOptions.args, "--enable-bfcache", "--font-render-hinting=none"],
};

/** A server's address as a player on the LAN would have it. */
export function plainAddress(url: string, path = "/"): string {
  return `http://${PLAIN_HOST}:${new URL(url).port}${path}`;
}
