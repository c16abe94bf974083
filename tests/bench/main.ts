// `npm run bench [-- NAME…]`: each figure beside its target. docs/performance.md gives the methods.
import { spawnSync } from "node:child_process";
import { UserError, runCommand } from "../../host/command";
import { LIMITS } from "../../modules/limits";
import { MODE_NAMES } from "../../modules/modes";
import { findSdk, NO_SDK } from "../../scripts/sdk";
import { botRows } from "./bot";
import { bytesPerMove } from "./bytes";
import { generatorRows } from "./generator";
import { latencies } from "./latency";
import { worstMoment } from "./memory";
import { instructionsPerMove } from "./move";

const whole = (count) => Math.round(count).toLocaleString("en");
const kib = (bytes) => (bytes / 1024).toFixed(1);
const skipped = (what, why) => [{ what, measured: `SKIPPED: ${why}`, target: "", met: undefined }];
const onXs = (what, rows) => () => (findSdk() ? rows(what) : skipped(what, NO_SDK));
const counted = (what, rows) =>
  onXs(what, () =>
    spawnSync("valgrind", ["--version"]).error ? skipped(what, "valgrind is not installed.") : rows(what),
  );

const moveBench = (title, mode, waiting, most) =>
  counted(title, async (what) => {
    const { instructions, moves } = await instructionsPerMove(mode, waiting);
    const measured = `${whole(instructions)} instructions, the mean of ${moves} moves`;
    return [{ what, measured, target: `≤ ${whole(most)}`, met: instructions <= most }];
  });

const BENCHES = {
  move: moveBench("One Classic move with six clients on XS", "classic", 0, 300_000),

  duel: moveBench("One Duel move with a full queue on XS", "duel", LIMITS.queue, 330_000),

  memory: onXs("XS memory at the worst moment", async (what) => {
    const rows = [];
    for (const mode of MODE_NAMES) {
      const { bytes, least } = await worstMoment(mode);
      const parts = Object.keys(bytes);
      const total = parts.reduce((sum, part) => sum + bytes[part], 0);
      const needed = parts.reduce((sum, part) => sum + (bytes[part] * least[part]) / 100, 0);
      const shares = parts.map((part) => `${part} ${least[part]}% of ${kib(bytes[part])}`).join(", ");
      rows.push({
        what: `${what}, ${mode}`,
        measured: `${kib(needed)} of ${kib(total)} KiB (${shares})`,
        target: "≤ 128 KiB, with 25% of each part free",
        met: total <= 128 * 1024 && parts.every((part) => least[part] <= 75),
      });
    }
    return rows;
  }),

  bot: counted("One thought of a bot on XS", () => botRows()),

  generator: () => generatorRows(),

  bytes: onXs("Bytes for one move", async (what) => {
    const { view, patch } = await bytesPerMove();
    const row = (whom, { median, p95 }, most) => ({
      what: `${what} to ${whom}`,
      measured: `median ${median}, 95th percentile ${p95}`,
      target: `≤ ${most}`,
      met: median <= most,
    });
    return [row("a player at radius 3", view, 300), row("an observer", patch, 150)];
  }),

  async latency() {
    const { game, relay, moves } = await latencies();
    const measured = `${(game / relay).toFixed(2)} × (medians of ${moves}: ${game.toFixed(2)} ms, relay ${relay.toFixed(2)} ms)`;
    return [
      { what: "Move to the last observer on Node", measured, target: "≤ 1.5 × a bare relay", met: game <= 1.5 * relay },
    ];
  },
};

await runCommand(async () => {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHES);
  if (!names.every((name) => Object.hasOwn(BENCHES, name))) {
    throw new UserError(`the benchmarks are ${Object.keys(BENCHES).join(", ")}.`);
  }
  for (const name of names) {
    for (const { what, measured, target, met } of await BENCHES[name]()) {
      console.log(`${met === undefined ? "skipped" : met ? "met    " : "MISSED "} ${what}\n        ${measured}`);
      if (target) console.log(`        target: ${target}`);
      if (met === false) process.exitCode = 1;
    }
  }
});
