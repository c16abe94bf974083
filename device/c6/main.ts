// The firmware's entry on the board.
import { boot } from "../boot";
import { chip } from "./chip";
import { datagrams } from "./datagrams";
import { FlashFiles } from "./files";
import { ChipRadio } from "./radio";
import { records } from "./records";
import { wifi } from "./wifi";

export default function main(): void {
  const files = new FlashFiles();
  const resetReason = chip.resetReason();
  chip.allowBreakpoints();
  boot({
    options: { port: 80 },
    now: chip.now,
    random: chip.random,
    log: chip.log,
    heap: chip.heap,
    records,
    files,
    storage: () => files.usage(),
    radio: (clock) => ({ radio: new ChipRadio(wifi, datagrams, clock, resetReason === "power-on"), routes: [] }),
    resetReason,
  });
}
