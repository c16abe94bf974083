import { setImmediate as nextPoll } from "node:timers/promises";
import { percentile } from "../../../scripts/balance/summary";
import { startSteppedFirmware } from "../../support/firmware";

export const COLLECTION = "A garbage collection";

const longest = (turns) => turns.reduce((worst, turn) => (turn.instructions > worst.instructions ? turn : worst));

/** A stepped firmware that is asked for one thing at a time. Of each, the longest turn that it caused is kept. */
export class Meter {
  firmware;
  #counter;
  #samples = new Map();
  /** A kind that the log has named, which outranks what was asked: any turn may start or end a match. */
  #logged;
  #mode;
  /** For each name that `addUp` was given, the sum of the turns in each second. */
  #sums = new Map();
  /** The sums that turns are being added to, and the time of the first second's start. */
  #adding;

  static async start(counter, options) {
    const meter = new Meter();
    const onLine = (line) => counter.options.onLine?.(line) || meter.#read(line);
    const env = { ...counter.options.env, MAZE32_RANDOM: "1" };
    meter.firmware = await startSteppedFirmware({ ...options, ...counter.options, env, onLine });
    meter.#counter = counter;
    return meter;
  }

  /** Waits until the clients have heard all that was sent, and the firmware their answers. Returns the turns so far. */
  async #drain() {
    for (let turns = []; ;) {
      await nextPoll();
      await nextPoll();
      await this.firmware.step(0);
      const more = this.#counter.take();
      if (more.length === 0) return turns;
      turns = turns.concat(more);
    }
  }

  /**
   * Does `work`, and returns what that returns. `kind` is a name, or a function that gives one afterwards. With a
   * `laterKind`, only the first turn is of `kind`.
   */
  async count(kind, work, laterKind = undefined) {
    const result = await work();
    const all = await this.#drain();
    if (this.#adding) this.#add(all);
    for (const turn of all) if (turn.collection) this.#keep(COLLECTION, [turn]);
    const turns = all.filter(({ collection }) => !collection);
    if (laterKind) this.#keep(laterKind, turns.splice(1));
    this.#keep(this.#logged ?? (typeof kind === "function" ? kind() : kind), turns);
    this.#logged = undefined;
    return result;
  }

  /** Does `work` without counting it. */
  async skip(work) {
    const result = await work();
    await this.#drain();
    this.#logged = undefined;
    return result;
  }

  /** Does `work`, and adds up all the turns that it counts, and the collections, for each second of the firmware's clock. */
  async addUp(what, work) {
    this.#adding = { seconds: [], origin: this.firmware.now };
    this.#sums.set(what, this.#adding.seconds);
    await work();
    this.#adding = undefined;
  }

  /** Does `work` without adding it to the second. */
  async apart(work) {
    const adding = this.#adding;
    this.#adding = undefined;
    await work();
    this.#adding = adding;
  }

  /** For each kind, the median and the worst of its longest turns. For each sum, its mean and its worst second. */
  summary() {
    const rows = (samples, middle) =>
      [...samples].map(([what, turns]) => {
        const { instructions: worst, ms } = longest(turns);
        return { what, ...middle(turns.map(({ instructions }) => instructions)), worst, ms: ms && Math.round(ms) };
      });
    return [
      ...rows(this.#samples, (counts) => ({ median: percentile(counts, 50) })),
      ...rows(this.#sums, (counts) => ({ mean: Math.round(counts.reduce((a, b) => a + b) / counts.length) })),
    ];
  }

  #add(turns) {
    const { seconds, origin } = this.#adding;
    const sum = (seconds[Math.floor((this.firmware.now - origin) / 1000)] ??= { instructions: 0 });
    for (const { instructions, ms } of turns) {
      sum.instructions += instructions;
      if (ms) sum.ms = (sum.ms ?? 0) + ms;
    }
  }

  #keep(kind, turns) {
    if (turns.length === 0) return;
    if (!this.#samples.has(kind)) this.#samples.set(kind, []);
    this.#samples.get(kind).push(longest(turns));
  }

  #read(line) {
    const [, event, mode] = /match \d+ (starts|ended): (\w+)/.exec(line) ?? [];
    if (event === "starts") this.#mode = mode;
    if (event) this.#logged = `A match's ${event === "starts" ? "start" : "end"}, ${this.#mode}`;
    return false;
  }
}
