import { defineConfig } from "vitest/config";

export default defineConfig({
  cacheDir: "build/vitest",
  test: {
    include: ["tests/**/*.test.ts"],
    globalSetup: "tests/support/setup.ts",
    // No test measures speed, so these only have to outlast a slow machine.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { requireAssertions: true, poll: { timeout: 30_000 } },
  },
});
