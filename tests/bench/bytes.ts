import { percentile } from "../../scripts/balance/summary";
import { startSteppedFirmware } from "../support/firmware";
import { bothRoutes, race, seatSix } from "./table";

/** With the frame's header. */
function wireBytes(message) {
  const length = Buffer.byteLength(JSON.stringify(message));
  return length + (length < 126 ? 2 : 4);
}

const spread = (sizes) => ({ median: percentile(sizes, 50), p95: percentile(sizes, 95) });

/** The sizes of the views and patches of one race. */
export async function bytesPerMove() {
  const firmware = await startSteppedFirmware({ seed: 1 });
  try {
    const { players, observers, map } = await seatSix(firmware);
    await race(firmware, players, bothRoutes(map));
    await observers[0].settle();
    return {
      view: spread(players[0].log.filter(({ t, radius }) => t === "view" && radius === 3).map(wireBytes)),
      patch: spread(observers[0].log.filter(({ t }) => t === "patch").map(wireBytes)),
    };
  } finally {
    await firmware.stop();
  }
}
