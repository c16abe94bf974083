// `npm run bench [-- NAME… --record --simulator PROGRAM]`. docs/performance.md gives the methods.
import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { refuseSwallowedFlags, UserError, runCommand } from "../../host/command";
import { findSdk, NO_SDK } from "../../scripts/sdk";
import { NO_RV32 } from "../c/rv32";
import { bytesRows } from "./bytes";
import { faultsOf, record, recordedFigures, tableOf } from "./figures";
import { generatorRows } from "./generator";
import { latencyRows } from "./latency";
import { memoryRows } from "./memory";
import { chipTurnRows, linuxTurnRows } from "./turns/turns";

/** `lacks` says what this computer would need. A `timed` figure depends on the computer, so only its bound is checked. */
function benchmarks(simulator) {
  const noSdk = !findSdk() && NO_SDK;
  const noValgrind = spawnSync("valgrind", ["--version"]).error && "valgrind is not installed.";
  const noSimulator = !simulator && "it needs --simulator.";
  return {
    turns: { unit: "x86-64 instructions", lacks: noSdk || noValgrind, rows: () => linuxTurnRows() },
    memory: { unit: "percent", lacks: noSdk, rows: (recorded) => memoryRows(recorded) },
    generator: { unit: "RISC-V instructions", lacks: NO_RV32, rows: () => generatorRows() },
    bytes: { unit: "bytes for a move", lacks: noSdk, rows: bytesRows },
    latency: { unit: "percent of a bare relay's time", timed: true, rows: latencyRows },
    "chip-turns": { unit: "RISC-V instructions", lacks: noSimulator, rows: () => chipTurnRows(simulator) },
    "chip-memory": { unit: "percent", lacks: noSimulator, rows: (recorded) => memoryRows(recorded, simulator) },
  };
}

await runCommand(async () => {
  const options = { record: { type: "boolean" }, simulator: { type: "string" } };
  refuseSwallowedFlags(Object.keys(options));
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const all = benchmarks(values.simulator && resolve(process.env.INIT_CWD ?? "", values.simulator));
  if (!positionals.every((name) => Object.hasOwn(all, name))) {
    throw new UserError(`the benchmarks are ${Object.keys(all).join(", ")}.`);
  }
  for (const name of positionals.length > 0 ? positionals : Object.keys(all)) {
    const { unit, lacks, timed, rows: measure } = all[name];
    if (lacks) {
      console.log(`SKIPPED ${name}: ${lacks}\n`);
      continue;
    }
    const recorded = recordedFigures()[name] ?? [];
    const rows = await measure(recorded);
    const faults = faultsOf(rows, timed || values.record ? [] : recorded);
    console.log(`${name}, in ${unit}\n\n${await tableOf(rows)}`);
    for (const fault of faults) console.log(`FAILED ${name}: ${fault}`);
    if (faults.length > 0) process.exitCode = 1;
    else if (values.record) await record(name, rows);
  }
});
