// What each tier of the tests runs. No test is in two tiers on the same server.
import type { Step } from "./runner";

export interface TierStep extends Step {
  /** What it needs beyond Node: the SDK, or that and all that the chip's tier needs. */
  needs?: "sdk" | "chip";
}

export interface Tier {
  /** What a run without this tier has left out, for the line that says so. */
  holds: string;
  /** The longest first, so that the two lanes end together. */
  steps: TierStep[];
}

const onNode = (steps: TierStep[]): TierStep[] => steps.map((step) => ({ ...step, env: { MAZE32_SERVER: "node" } }));
const onXs = (steps: TierStep[]): TierStep[] =>
  steps.map((step) => ({ ...step, env: { MAZE32_SERVER: "xs" }, needs: "sdk" }));

/** Two of these at once would starve each other's pages. */
const browser = (name: string, project: string): Step => ({
  name: `browser, ${name}`,
  command: `playwright test --config tests/browser --project ${project}`,
  uses: "browser",
});

/** The folders of tests that a step runs whole. Any other is in the quick tier, but for its tests tagged `long`. */
const OWN_STEP = "chip,package,xs";
/** It needs a debug build, which compiles the whole engine again. */
const DEBUGGER = "tests/xs/debugger.test.ts";
const typeCheck = (project: string, name = project): string =>
  `tsc -p ${project} --incremental --tsBuildInfoFile build/cache/tsc-${name}`;

export const TIERS = {
  quick: {
    holds: "formatting, lint, types and the quick tests",
    steps: onNode([
      browser("the core, on Node", "core"),
      {
        name: "unit, C and fuzz tests",
        command: `vitest run --exclude 'tests/{blackbox,${OWN_STEP}}/**' --tags-filter '!long'`,
      },
      { name: "lint", command: "eslint --max-warnings 0 --cache --cache-location build/cache/eslint ." },
      { name: "black box, on Node", command: "vitest run tests/blackbox/ --tags-filter '!long' --maxWorkers 6" },
      {
        name: "types",
        command: [typeCheck("modules"), typeCheck(".", "host"), typeCheck("client"), typeCheck("device")].join(" && "),
      },
      { name: "circles of imports", command: "depcruise client device host modules scripts" },
      { name: "format", command: "prettier --check --log-level warn --cache --cache-location build/cache/prettier ." },
    ]),
  },
  browser: {
    holds: "the browser tests beyond the core",
    steps: onNode([browser("crowds, on Node", "crowds"), browser("the rest, on Node", "rest")]),
  },
  xs: {
    holds: "the firmware on XS",
    steps: onXs([
      {
        name: "black box, on XS",
        command: `vitest run tests/blackbox/ tests/xs/ --exclude ${DEBUGGER} --tags-filter '!long'`,
      },
      browser("the core, on XS", "core"),
    ]),
  },
  chip: {
    holds: "the chip's own code",
    steps: [
      {
        name: "the chip's own code",
        // Its tests see no network but the board's, and take turns at its addresses.
        command: "unshare --map-root-user --net vitest run tests/chip/ --no-file-parallelism",
        env: { MAZE32_SERVER: "chip" },
        needs: "chip",
      },
    ],
  },
  extra: {
    holds: "the long runs, the installs, the debugger, and the browser tests beyond the core on XS",
    steps: [
      ...onXs([
        { name: "the debugger", command: `vitest run ${DEBUGGER}` },
        browser("crowds, on XS", "crowds"),
        browser("the rest, on XS", "rest"),
      ]),
      ...onNode([
        { name: "long runs", command: `vitest run --exclude 'tests/{${OWN_STEP}}/**' --tags-filter long` },
        { name: "installs", command: "vitest run tests/package/" },
      ]),
    ],
  },
} satisfies Record<string, Tier>;

export type TierName = keyof typeof TIERS;
