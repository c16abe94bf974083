// The board's own code over the fake in target/, with this process as a guest on both of its networks.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { networkInterfaces, tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished } from "vitest";
import { freshChipRunner } from "../../scripts/chip-tier";
import { Flash } from "./flash";

const side = (host) => ({ host, port: 80, url: `http://${host}` });
export const ON_ACCESS_POINT = side("192.0.2.1");
export const AT_HOME = side("192.168.1.32");
/** A second address of this process at home. A device that plays may not watch. */
export const OTHER_DEVICE = "192.168.1.34";

/** As release 1.0.0 stored it: the network «Дом» with its password, the access point's "ap secret", the PIN 0451. */
export const SAVED = Buffer.from(
  "0106d094d0bed0bc0b6b6f742d626567656d6f74096170207365637265740430343531b3be6ef6",
  "hex",
);
/** The same settings as the board writes them, in version 2. */
export const SAVED_AGAIN = Buffer.concat([
  Buffer.of(2),
  SAVED.subarray(1, -4),
  Buffer.from("000000000000fd4e920b", "hex"),
]);
export const SAVED_PIN = "0451";

const EXIT_RESTART = 75;
/** Only a hung board takes this long to have its bytes acknowledged. */
const DELIVERY_MS = 30_000;
/** The bound on the C stack in docs/BOARD_PASSPORT.md holds for the interpreter nested this deep. */
const INTERPRETER_DEPTH = 5;

if (Object.keys(networkInterfaces()).length > 0) throw new Error("Run these tests with `npm run test:chip`.");

export class Board {
  /** All that it has printed since it last started. */
  log = "";
  #folder = mkdtempSync(join(tmpdir(), "maze32-chip-"));
  flash = new Flash(this.#folder);
  /** Set by a test whose board meets errors that it must catch. */
  mayThrow = false;
  #variant;
  #child;
  #closed;
  #answers = [];
  #missingBytes = 0;

  /**
   * Boots a board that is off again when the test ends, and checks then that it is alive and has thrown nothing. Its
   * clock moves only by `step`. With `saved`, it has the settings above. Its heap is `missingBytes` smaller than
   * the estimate. `variant` is the board that the firmware is built for, and `prepare` is given its flash first.
   */
  static async boot({ saved = false, router = true, missingBytes = 0, variant = undefined, prepare = undefined } = {}) {
    const board = new Board();
    board.#missingBytes = missingBytes;
    board.#variant = variant;
    if (saved) board.flash.addRecord("wifi", SAVED);
    prepare?.(board.flash);
    onTestFinished(async () => {
      try {
        const { thrown, deepest } = await board.tell("look");
        if (!board.mayThrow) expect(thrown, board.log).toBe(0);
        expect(deepest).toBeLessThanOrEqual(INTERPRETER_DEPTH);
      } finally {
        await board.#powerOff();
        rmSync(board.#folder, { recursive: true });
      }
    });
    await board.#start(router);
    return board;
  }

  get settings() {
    return this.flash.record("wifi");
  }

  /** Gives one of target/bench.c's commands, and returns the state after it. */
  tell(command) {
    this.#child.stdin.write(`${command}\n`);
    return this.watch(new Promise((resolve) => this.#answers.push(resolve)));
  }

  /** Waits for `promise`, or fails with the board's last words. */
  watch(promise) {
    const death = this.#closed.then(() => Promise.reject(new Error(`The board is dead:\n${this.log}`)));
    return Promise.race([promise.catch((error) => Promise.race([death, sleep(200, error).then(raise)])), death]);
  }

  /** Moves the clock on, a tick of lwIP's at a time, and a little further if the radio has more to say. */
  async step(ms) {
    for (let left = ms; left > 0; left -= 250) await this.tell(`step ${Math.min(left, 250)}`);
    while (!(await this.tell("look")).settled) await this.tell("step 5");
  }

  /** Waits until all that was sent is acknowledged, which this computer does in its own time. Nobody may be stalled. */
  async deliver() {
    await expect.poll(() => this.tell("look"), { timeout: DELIVERY_MS }).toMatchObject({ sending: false });
  }

  async freeAtRest() {
    await this.deliver();
    return (await this.tell("look")).free;
  }

  /** Runs `work` while the XS task is busy, so that only lwIP's and the radio's run. */
  async whileBusy(work) {
    await this.tell("hold on");
    const result = await work();
    await this.tell("hold off");
    return result;
  }

  async powerCycle({ router = true, whileOff = undefined } = {}) {
    await this.#powerOff();
    whileOff?.(this.flash);
    await this.#start(router);
  }

  async abortAndRestart(cause) {
    this.#child.stdin.write(`abort ${cause}\n`);
    expect((await this.#closed)[0], this.log).toBe(EXIT_RESTART);
    await this.#start(true);
  }

  async #start(router) {
    const env = { ...process.env, ASAN_OPTIONS: "detect_leaks=0" };
    const args = [router ? "on" : "off", String(this.#missingBytes)];
    const child = spawn(await freshChipRunner(this.#variant), args, { cwd: this.#folder, env });
    [this.#child, this.#closed, this.#answers, this.log] = [child, once(child, "close"), [], ""];
    child.stdin.on("error", () => child.kill());
    child.stderr.on("data", (text) => (this.log += text));
    createInterface(child.stdout).on("line", (line) => {
      if (line.startsWith("state ")) this.#answers.shift()(JSON.parse(line.slice("state ".length)));
      else this.log += `${line}\n`;
    });
    await this.step(10);
  }

  async #powerOff() {
    this.#child.kill("SIGKILL");
    await this.#closed;
  }
}

function raise(error) {
  throw error;
}

export async function health({ url }) {
  return (await fetch(`${url}/health`)).json();
}
