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
import { wifi } from "./wifi";

function start(): void {
  const files = new FlashFiles();
  const resetReason = chip.resetReason();
  guardSockets(CHIP.sockets, CHIP.floorBytes, CHIP.shareBytes);
  boot({
    options: { port: 80 },
    now: chip.now,
    random: chip.random,
    log: chip.log,
    heap: chip.heap,
    freeHeap: chip.freeHeap,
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
