import { defineConfig } from "@playwright/test";
import { launchOptions } from "../support/chromium";

// Every test starts a server of its own, of the kind that MAZE32_SERVER names. The waits are long because they are
// only there to end a test that has failed: none of these measures speed.
export default defineConfig({
  globalSetup: "../support/setup.ts",
  outputDir: "../../test-results",
  timeout: 240_000,
  expect: { timeout: 30_000 },
  workers: 1,
  forbidOnly: !!process.env.CI,
  reporter: "list",
  use: { launchOptions, actionTimeout: 30_000, screenshot: "only-on-failure" },
});
