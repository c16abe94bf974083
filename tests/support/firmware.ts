import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { freshRunner } from "../../scripts/xs-build";
import { LISTENING, runnerArguments } from "../../scripts/xs-run";
import { STEPPED } from "./clock";

/**
 * Starts the firmware with a clock that moves only by `step`, so that a run takes the same course on any computer.
 * Takes the `RunOptions` of scripts/xs-run.ts, and:
 * - `wrapper`, a command such as valgrind;
 * - `runner`, another executable with the same command line, and `env`, which is added to its environment;
 * - `onLine`, which is called with every line of standard output, and keeps it out of the log by returning true.
 * Without `data` it gets an empty folder, which `stop` removes.
 */
export async function startSteppedFirmware({ wrapper = [], runner, env, onLine, ...options } = {}) {
  const executable = runner ?? (await freshRunner());
  const data = options.data ?? mkdtempSync(join(tmpdir(), "maze32-"));
  const args = runnerArguments({ port: 0, firstBoot: false, clockRate: 0, ...options, data });
  const [command, ...rest] = [...wrapper, executable, ...args];
  const child = spawn(command, rest, { env: { ...process.env, ...env } });
  const lines = [];
  let heard;
  let stopping = false;
  child.stdin.on("error", () => child.kill());
  child.stderr.on("data", (text) => lines.push(String(text)));
  createInterface(child.stdout).on("line", (line) => {
    const taken = onLine?.(line) === true;
    if (STEPPED.test(line) || LISTENING.test(line)) heard(line);
    else if (!taken) lines.push(line);
  });
  const closed = once(child, "close");
  const death = new Promise((_, reject) => {
    const report = (how) =>
      stopping || reject(new Error(`The firmware ended (${how}):\n${lines.slice(-40).join("\n")}`));
    closed.then(([code, signal]) => report(signal ?? code), report);
  });
  let fail;
  death.catch((error) => fail?.(error));
  const nextLine = () =>
    child.exitCode === null && child.signalCode === null
      ? new Promise<string>((resolve, reject) => ([heard, fail] = [resolve, reject]))
      : death;

  const port = Number(LISTENING.exec(await nextLine())[1]);
  const url = `http://127.0.0.1:${port}`;
  let steps = Promise.resolve();
  const firmware = {
    engine: "xs",
    port,
    url,
    data,
    /** The clock, as of the last step. */
    now: options.clockStart ?? 0,
    log: () => lines.join("\n"),
    /** Runs `work`, and fails at once, with the firmware's last words, if it aborts meanwhile. */
    watch: (work) =>
      Promise.race([
        death,
        work().catch((error) => Promise.race([death, sleep(500).then(() => Promise.reject(error))])),
      ]),
    health: async () => (await fetch(`${url}/health`)).json(),
    /** Moves the clock on, and waits until the firmware is idle: no timer is due and no socket is ready. */
    step: (ms) =>
      (steps = steps.then(async () => {
        const answer = nextLine();
        child.stdin.write(`${ms}\n`);
        firmware.now = Number(STEPPED.exec(await answer)[1]);
      })),
    async stop() {
      stopping = true;
      child.kill();
      await closed;
      if (options.data === undefined) rmSync(data, { recursive: true, force: true });
    },
  };
  await firmware.step(1);
  return firmware;
}

/** Sends a `move`, `drop` or `act` at once, with no regard for the real clock, and returns its `view` or `error`. */
export function playNow(client, intent) {
  const seq = client.command(intent);
  return client.next((message) => (message.t === "view" ? message.ack : message.t === "error" && message.seq) === seq);
}
