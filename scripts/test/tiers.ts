// What each tier of the tests runs. No test is in two tiers.
import type { Step } from "./runner";

export interface Tier {
  /** One queue, of steps whose many workers mostly wait for a server. */
  waiting: Step[];
  /** The other, which keeps the processor busy meanwhile. */
  working: Step[];
}

const playwright = (...args: string[]): string => ["playwright test --config tests/browser", ...args].join(" ");
const on = (server: "node" | "xs", steps: Step[]): Step[] =>
  steps.map((step) => ({ ...step, env: { MAZE32_SERVER: server } }));

/** The folders of tests that a step runs whole. Any other is in the quick tier, but for its tests tagged `long`. */
const OWN_STEP = "chip,package,xs";
const LINT_CACHE = "build/cache/eslint";
const typeCheck = (project: string, name = project): string =>
  `tsc -p ${project} --incremental --tsBuildInfoFile build/cache/tsc-${name}`;

export const QUICK: Tier = {
  waiting: on("node", [
    { name: "browser, the core, on Node", command: playwright("--project core") },
    { name: "black box, on Node", command: "vitest run tests/blackbox/ --tags-filter '!long' --maxWorkers 6" },
  ]),
  working: on("node", [
    { name: "format", command: "prettier --check --log-level warn --cache --cache-location build/cache/prettier ." },
    {
      name: "lint",
      // A circle may be broken in another file than the one that reported it, so a failure is never kept.
      command: `eslint --max-warnings 0 --cache --cache-location ${LINT_CACHE} . || { rm -f ${LINT_CACHE}; false; }`,
    },
    {
      name: "types",
      command: [typeCheck("modules"), typeCheck(".", "host"), typeCheck("client"), typeCheck("device")].join(" && "),
    },
    {
      name: "unit, C and fuzz tests",
      command: `vitest run --exclude 'tests/{blackbox,${OWN_STEP}}/**' --tags-filter '!long'`,
    },
  ]),
};

export const LONG: Tier = {
  waiting: on("node", [
    { name: "browser, the rest, on Node", command: playwright("--project rest") },
    { name: "browser, crowds, on Node", command: playwright("--project crowds") },
  ]),
  working: on("node", [
    {
      name: "long runs",
      command: `vitest run --exclude 'tests/{${OWN_STEP}}/**' --tags-filter long`,
    },
    { name: "installs", command: "vitest run tests/package/" },
  ]),
};

/** The firmware on XS under Linux. It needs the SDK, and so does the next. */
export const XS: Tier = {
  waiting: on("xs", [
    { name: "browser, on XS", command: playwright("--project core", "--project rest") },
    { name: "browser, crowds, on XS", command: playwright("--project crowds") },
  ]),
  working: on("xs", [{ name: "black box, on XS", command: "vitest run tests/blackbox/ tests/xs/" }]),
};

/** The chip's own code, in `device/c6/`. Its tests see no network but the board's, and take turns at its addresses. */
export const CHIP: Tier = {
  waiting: [],
  working: [
    {
      name: "the chip's own code",
      command: "unshare --map-root-user --net vitest run tests/chip/ --no-file-parallelism",
    },
  ],
};
