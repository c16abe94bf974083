// The `maze32` command: the game on Node.
import { randomInt } from "node:crypto";
import { readFileSync } from "node:fs";
import { App, VERSION, type Shell } from "../modules/app";
import { storedBytes } from "../modules/history/files";
import { bytesSource } from "../modules/http/responses";
import { OWNER_LIMITS } from "../modules/limits";
import { RecentLog } from "../modules/owner/log";
import type { Log } from "../modules/ports";
import { SimulatedRadio } from "../modules/wifi/simulated/radio";
import { FileRecords } from "../modules/wifi/simulated/records";
import { freshAddon } from "./addon";
import { followReach, reachOf, type Reach } from "./address";
import { clock } from "./clock";
import { runCommand } from "./command";
import { changeOfNetwork, greeting } from "./greeting";
import { listenError } from "./listen-errors";
import { loadMazeMaker } from "./maze";
import { readOptions, SHARED_HELP, type ServerOptions } from "./options";
import { PAGE_FILE } from "./paths";
import { listen, type Listening } from "./server";
import { folderStore, openDataFolder } from "./storage";
import { allowDetaching, printer } from "./terminal";

const HELP = `Usage: maze32 [options]

Serves a two-player maze race to the browsers on your network.

  --host ADDRESS   address to listen on (default: all, so that phones can join)
${SHARED_HELP}`;

function openData({ data, firstBoot }: ServerOptions, log: Log): Pick<Shell, "files" | "records" | "storage" | "wifi"> {
  const folders = openDataFolder(data, firstBoot);
  const files = folderStore(folders.files);
  const records = new FileRecords(folderStore(folders.records), log);
  const radio = firstBoot ? new SimulatedRadio(clock, records) : undefined;
  return {
    files,
    records,
    storage: () => ({ used: storedBytes(files) }),
    wifi: radio && { radio, routes: [radio.route] },
  };
}

function heap(): object {
  const { heapUsed, rss } = process.memoryUsage();
  return { used: heapUsed, resident: rss, peakResident: Math.max(rss, process.resourceUsage().maxRSS * 1024) };
}

await runCommand(async () => {
  const { options, values } = readOptions(process.argv.slice(2), { host: { type: "string" } });
  if (options.help) return console.log(HELP);
  if (options.version) return console.log(VERSION);
  // An IPv6 address is in brackets wherever people copy it from.
  const host = (values.host as string | undefined)?.replace(/^\[(.*)\]$/, "$1") || undefined;

  const print = printer();
  const recentLog = new RecentLog(new Uint8Array(OWNER_LIMITS.logBytes), clock.now, print);
  const log: Log = (line) => recentLog.add(line);
  let server: Listening | undefined = undefined;
  let reach: Reach | undefined;
  const shell: Shell = {
    engine: "node",
    clock,
    random: () => randomInt(2 ** 32),
    log,
    recentLog,
    ...openData(options, log),
    makeMaze: loadMazeMaker(await freshAddon()),
    page: bytesSource(readFileSync(PAGE_FILE)),
    address: (radio) => (radio ? `http://${radio}` : (reach?.invitation ?? "")),
    health: () => ({ ...server?.health(), heap: heap(), resetReason: "command" }),
  };
  const app = new App(shell, options);
  app.start();
  server = await listen(app, { port: options.port, host }).catch((error: unknown) => {
    throw listenError(error, options.port, host);
  });
  reach = reachOf(server);
  followReach(server, reach, (next) => {
    reach = next;
    app.game.addressChanged();
    print(changeOfNetwork(next));
  });

  allowDetaching();
  // Nothing is waiting to be saved: the history is written as each match ends.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(0));
  print(`${greeting(reach)}\nStatus and settings are at /setup.`);
});
