// `npm run firmware`: builds for the ESP32-C6, and prints each image against its room in flash.
import { runCommand } from "../host/command";
import { buildAndReport, readFlags } from "./board/command";

const HELP = `Usage: npm run firmware -- [--debug] [--clean]

Builds the firmware for the ESP32-C6 with the Moddable SDK and ESP-IDF, and checks its size. Flashes nothing.

  --debug   the build that talks to xsbug
  --clean   build everything again`;

await runCommand(async () => {
  const flags = readFlags(["--debug", "--clean"], HELP);
  if (!flags) return;
  const { folder } = await buildAndReport({ debug: flags.includes("--debug"), clean: flags.includes("--clean") });
  console.log(`\nThe images are in ${folder}`);
});
