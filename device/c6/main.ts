// The firmware's entry on the board.
import { CHIP } from "../../modules/limits";
import { boot } from "../boot";
import { aborts } from "./aborts";
import { chip } from "./chip";
import { datagrams } from "./datagrams";
import { FlashFiles } from "./files";
import { ChipRadio } from "./radio";
import { NvsRecords } from "./records";
import { guardSockets } from "./sockets";
import { keepWatchdogFed } from "./watchdog";
import { wifi } from "./wifi";

function start(): void {
  keepWatchdogFed();
  const files = new FlashFiles();
  const resetReason = chip.resetReason();
  boot({
    options: { port: 80 },
    now: chip.now,
    random: chip.random,
    log: chip.log,
    heap: chip.heap,
    freeHeap: chip.freeHeap,
    prepareSockets: ({ floorBytes, shareBytes }) => guardSockets(CHIP.sockets, floorBytes, shareBytes),
    records: new NvsRecords(),
    files,
    storage: () => files.usage(),
    radio: (clock) => ({ radio: new ChipRadio(wifi, datagrams, clock, resetReason === "power-on"), routes: [] }),
    resetReason,
    abort: aborts.takeLast(),
  });
}

export default function main(): void {
  try {
    start();
  } finally {
    aborts.watch();
  }
}
