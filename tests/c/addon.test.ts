import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { buildAddon, C_FLAGS } from "../../host/addon";
import { loadMazeMaker } from "../../host/maze";
import { ROOT } from "../../host/paths";
import { classic } from "../../modules/classic/mode";

const FILE = join(ROOT, "build", "c", "strict.node");

afterEach(() => vi.unstubAllEnvs());

test("the addon builds with warnings as errors, and loads", () => {
  buildAddon(FILE, C_FLAGS);
  expect(loadMazeMaker(FILE)({ width: 16, height: 12, seed: 1, plan: classic.maze })).toMatchObject({ width: 16 });
});

test("a missing C compiler is named, with the way to get one", () => {
  vi.stubEnv("CC", "no-such-compiler");
  expect(() => buildAddon(FILE)).toThrow(/needs a C compiler.*"no-such-compiler".*build-essential/);
});
