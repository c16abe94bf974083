// Builds the firmware for the SDK's `lin` target, as a program that needs no display.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fingerprint } from "../host/build-cache";
import { UserError } from "../host/command";
import { ROOT } from "../host/paths";
import { freshPage } from "./fresh";
import { findSdk, NO_SDK, type Sdk } from "./sdk";
import { checkVersions } from "./versions";

export const OUT = join(ROOT, "build", "xs");
const BUILD_STEPS = ["scripts/xs-build.mk", "scripts/xs-compile.js", "scripts/bytecode.ts"];
const SOURCES = ["manifest.json", "device", "modules", "build/page.pack", ...BUILD_STEPS];
const RUNNER = "maze32-xs";

/** `chip` is the board's own code, over the fake of ESP-IDF in tests/chip/target/. */
const TARGETS = {
  release: { flags: ["-p", "lin"], bin: "mc/release", sources: [], link: [] },
  debug: { flags: ["-d", "-p", "lin"], bin: "mc/debug", sources: [], link: [] },
  chip: {
    flags: ["-p", "lin/chip"],
    bin: "chip/release",
    sources: ["tests/chip/target"],
    link: ["-fsanitize=address"],
  },
};

type Kind = keyof typeof TARGETS;

/** Returns the path of an up-to-date runner. Any number of callers may run at once. Only `chip` has a `board`. */
export async function freshRunner(kind: Kind = "release", board?: string): Promise<string> {
  if (process.platform !== "linux") throw new UserError("the firmware runs on a desktop only under Linux.");
  const sdk = findSdk();
  if (!sdk) throw new UserError(NO_SDK);
  checkVersions({ sdk: sdk.root });
  await freshPage();

  // Each build has a folder of its own, so that a new one never changes a file that is running.
  const name = `${kind}-${fingerprint([...SOURCES, ...TARGETS[kind].sources]).slice(0, 16)}`;
  const folder = join(OUT, board ? `${name}-${board}` : name);
  if (!existsSync(folder))
    await exclusively(() => {
      if (existsSync(folder)) return;
      const outdated = readdirSync(OUT).filter((old) => old.startsWith(`${kind}-`) && !old.startsWith(name));
      build(sdk, kind, board, folder);
      for (const old of outdated) rmSync(join(OUT, old), { recursive: true });
    });
  return join(folder, RUNNER);
}

/** The system holds the lock, so it is released even if this process is killed. */
async function exclusively(work: () => unknown): Promise<void> {
  mkdirSync(OUT, { recursive: true });
  const holder = spawn("flock", [join(OUT, "lock"), "sh", "-c", "echo; cat"]);
  const released = once(holder, "exit");
  await Promise.race([once(holder.stdout, "data"), released]);
  try {
    work();
  } finally {
    // The pipe closes only when the event loop turns, and the caller may go on to block it.
    holder.stdin.end();
    await released;
  }
}

function build(sdk: Sdk, kind: Kind, board: string | undefined, folder: string): void {
  const { flags, bin, link } = TARGETS[kind];
  console.error(`Building the firmware for lin (${kind})…`);
  const run = (command: string, args: string[], cwd: string): string[] => {
    const { status, stdout, stderr, error } = spawnSync(command, args, { cwd, env: sdk.env, encoding: "utf8" });
    const lines = `${stdout}${stderr}`.split("\n").filter((line) => !line.startsWith("# "));
    if (status === 0) return lines;
    throw new UserError(`${command} failed.\n${error?.message ?? lines.join("\n")}`);
  };
  // Without `-t build`, a debug build would end every simulator on this computer.
  const output = run(
    "mcconfig",
    [...flags, "-m", "-t", "build", "-o", OUT, ...(board ? [`board=${board}`] : [])],
    ROOT,
  );
  const warnings = output.filter((line) => /: (not frozen|no const)$/.test(line));
  if (warnings.length > 0) {
    // Otherwise the next build would skip the step that warns, and pass.
    rmSync(join(OUT, "tmp/lin", bin, "maze32/mc.xs.c"));
    throw new UserError(
      `these would take RAM on the chip; see "Writing for XS" in docs/architecture.md.\n${warnings.join("\n")}`,
    );
  }

  const draft = `${folder}.draft`;
  mkdirSync(draft, { recursive: true });
  copyFileSync(join(OUT, "bin/lin", bin, "maze32/mc.so"), join(draft, "mc.so"));
  // The SDK makes only a library, and `main` is inside it.
  run(process.env.CC ?? "cc", [...link, "-L.", "-l:mc.so", "-Wl,-rpath,$ORIGIN", "-o", RUNNER], draft);
  renameSync(draft, folder);
}
