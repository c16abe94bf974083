import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../host/paths";
import { startSteppedFirmware } from "../support/firmware";
import { bothRoutes, race, seatSix } from "./table";

const OUT = join(ROOT, "build", "callgrind");

/**
 * Counts the instructions of a whole race under callgrind: sockets, heartbeats and garbage collection included. Each
 * request for `/health` ends a count, so two requests with nothing between them give the cost of that marker.
 */
export async function instructionsPerMove(mode, waiting) {
  rmSync(OUT, { recursive: true, force: true });
  mkdirSync(OUT, { recursive: true });
  const wrapper = ["valgrind", "--tool=callgrind", "--dump-before=xs_engine_heap", `--callgrind-out-file=${OUT}/out`];
  const firmware = await startSteppedFirmware({ wrapper, seed: 1 });
  try {
    const { players, map } = await seatSix(firmware, { mode }, waiting);
    const moves = bothRoutes(map);
    await firmware.health();
    await firmware.health();
    await race(firmware, players, moves);
    await firmware.health();
    // The first count ends at the boot log.
    const [marker, total] = [3, 4].map((part) =>
      Number(/^summary: (\d+)/m.exec(readFileSync(`${OUT}/out.${part}`, "utf8"))[1]),
    );
    return { instructions: Math.round((total - marker) / moves.length), moves: moves.length };
  } finally {
    await firmware.stop();
  }
}
