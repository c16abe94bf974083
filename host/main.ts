// The `maze32` command: the game on Node.
import { randomInt } from "node:crypto";
import { readFileSync } from "node:fs";
import { App, type Shell } from "../modules/app";
import { bytesSource } from "../modules/http/responses";
import { SimulatedRadio } from "../modules/wifi/simulated/radio";
import { FileRecords } from "../modules/wifi/simulated/records";
import { freshAddon } from "./addon";
import { greeting, publicAddress } from "./address";
import { clock } from "./clock";
import { runCommand } from "./command";
import { loadMazeMaker } from "./maze";
import { listenError, readOptions, SHARED_HELP, type ServerOptions } from "./options";
import { PAGE_FILE } from "./paths";
import { listen, type Listening } from "./server";
import { folderStore, openDataFolder } from "./storage";

const HELP = `Usage: maze32 [options]

Serves a two-player maze race to the browsers on your network.

  --host ADDRESS   address to listen on (default: all, so that phones can join)
${SHARED_HELP}`;

function openData({ data, firstBoot }: ServerOptions): Pick<Shell, "files" | "wifi"> {
  const folders = openDataFolder(data, firstBoot);
  const files = folderStore(folders.files);
  if (!firstBoot) return { files };
  const records = new FileRecords(folderStore(folders.records), console.log);
  const radio = new SimulatedRadio(clock, records);
  return { files, wifi: { radio, records, routes: [radio.route] } };
}

await runCommand(async () => {
  const { options, values } = readOptions(process.argv.slice(2), { host: { type: "string" } });
  if (options.help) return console.log(HELP);
  // An IPv6 address is in brackets wherever people copy it from.
  const host = (values.host as string | undefined)?.replace(/^\[(.*)\]$/, "$1") || undefined;

  let server: Listening | undefined = undefined;
  const shell: Shell = {
    engine: "node",
    clock,
    random: () => randomInt(2 ** 32),
    log: console.log,
    ...openData(options),
    makeMaze: loadMazeMaker(await freshAddon()),
    page: bytesSource(readFileSync(PAGE_FILE)),
    address: (radio) => (radio ? `http://${radio}` : publicAddress(server?.port ?? options.port, host)),
    health: () => ({ ...server?.health(), heap: { used: process.memoryUsage().heapUsed } }),
  };
  const app = new App(shell, options);
  app.start();
  server = await listen(app, { port: options.port, host }).catch((error: unknown) => {
    throw listenError(error, options.port, host);
  });

  // Nothing is waiting to be saved: the history is written as each match ends.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(0));
  console.log(greeting(server.port, host));
});
