// Loaded into the Node server with `--import`, so that the server itself has no hook. It does for Node what
// `--clock-steps` does for the firmware: each line of input moves the clock on by that many milliseconds,
// and a second number on the line is the rate at which it runs from then on.
import { createInterface } from "node:readline";

const real = { now: performance.now.bind(performance), setTimeout, clearTimeout };
const pending = new Set();
let [start, realStart, rate] = [0, 0, 1];

/** A timeout that is due by the moved clock, with as much of Node's `Timeout` as the server uses. */
class Timeout {
  #timer;
  #holdsProcess = true;

  constructor(action, ms) {
    this.action = action;
    this.due = performance.now() + ms;
    pending.add(this);
    this.schedule();
  }

  schedule() {
    real.clearTimeout(this.#timer);
    const wait = this.due - performance.now();
    if (wait > 0 && rate === 0) return;
    this.#timer = real.setTimeout(() => this.ring(), wait > 0 ? Math.ceil(wait / rate) : 0);
    if (!this.#holdsProcess) this.#timer.unref();
  }

  ring() {
    if (this.clear()) this.action();
  }

  /** Returns whether it was still pending. */
  clear() {
    real.clearTimeout(this.#timer);
    return pending.delete(this);
  }

  unref() {
    this.#holdsProcess = false;
    this.#timer?.unref();
    return this;
  }
}

performance.now = () => start + (real.now() - realStart) * rate;
globalThis.setTimeout = (action, ms = 0, ...args) => new Timeout(() => action(...args), ms);
globalThis.clearTimeout = (timer) => (timer instanceof Timeout ? timer.clear() : real.clearTimeout(timer));

createInterface(process.stdin).on("line", (line) => {
  const [ms, newRate = rate] = line.split(" ").map(Number);
  const now = performance.now() + ms;
  [start, realStart, rate] = [now, real.now(), newRate];
  for (const timer of [...pending].sort((a, b) => a.due - b.due)) if (timer.due <= now) timer.ring();
  for (const timer of pending) timer.schedule();
  console.log(`clock ${Math.floor(now)}`);
});
// A server that only prints its help must still end.
process.stdin.unref();
