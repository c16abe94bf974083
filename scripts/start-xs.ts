// `npm run start:xs`: the firmware on XS, with the memory that it has on the chip.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { reachOf } from "../host/address";
import { runCommand, wholeNumber } from "../host/command";
import { greeting } from "../host/greeting";
import { probePort } from "../host/listen-errors";
import { readOptions, SHARED_HELP } from "../host/options";
import { VERSION } from "../modules/app";
import { freshRunner } from "./xs-build";
import { LISTENING, RUNNER_ADDRESS, runnerArguments } from "./xs-run";

const HELP = `Usage: npm run start:xs -- [options]

Builds the firmware for Linux and runs it with no display, as a board that has joined a network.

${SHARED_HELP}

For testing the firmware:
  --debug          run a debug build, which connects to xsbug (XSBUG_HOST, XSBUG_PORT)
  --memory N       give XS only N percent of its memory
  --clock-start MS what the firmware's clock reads at boot
  --clock-rate N   run that clock N times as fast, time-outs and rate limits included
  --clock-steps    move that clock on by the milliseconds in each line of standard input`;

const OWN = {
  debug: { type: "boolean" },
  memory: { type: "string" },
  "clock-start": { type: "string" },
  "clock-rate": { type: "string" },
  "clock-steps": { type: "boolean" },
} as const;

await runCommand(async () => {
  const { options, values } = readOptions(process.argv.slice(2), OWN);
  if (options.help) return console.log(HELP);
  if (options.version) return console.log(VERSION);
  const args = runnerArguments({
    ...options,
    memory: wholeNumber("memory", values.memory, 1000),
    clockStart: wholeNumber("clock-start", values["clock-start"], 2 ** 52),
    clockRate: wholeNumber("clock-rate", values["clock-rate"], 10000) || 1,
  });
  const runner = await freshRunner(values.debug ? "debug" : "release");
  // The SDK says only that binding failed, so Node is asked first, for the reason.
  if (options.port !== 0) await probePort(options.port, RUNNER_ADDRESS);

  const firmware = spawn(runner, args, { stdio: [values["clock-steps"] ? "inherit" : "ignore", "pipe", "inherit"] });
  for (const signal of ["SIGINT", "SIGTERM"] as const) process.on(signal, () => firmware.kill(signal));
  createInterface(firmware.stdout).on("line", (line) => {
    const port = LISTENING.exec(line)?.[1];
    console.log(port ? greeting(reachOf({ address: RUNNER_ADDRESS, port: Number(port) })) : line);
  });
  const [code, signal] = await once(firmware, "close");
  if (signal) console.error(`The firmware ended with ${signal}.`);
  process.exitCode = code ?? 1;
});
