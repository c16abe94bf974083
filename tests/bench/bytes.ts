import { percentile } from "../../scripts/balance/summary";
import { startSteppedFirmware } from "../support/firmware";
import { bothRoutes, race, seatSix } from "./table";

/** With the frame's header. */
function wireBytes(message) {
  const length = Buffer.byteLength(JSON.stringify(message));
  return length + (length < 126 ? 2 : 4);
}

const spread = (sizes) => ({ median: percentile(sizes, 50), worst: percentile(sizes, 100) });

/** The sizes of the views and patches of one race. */
export async function bytesRows() {
  const firmware = await startSteppedFirmware({ seed: 1 });
  try {
    const { players, observers, map } = await seatSix(firmware);
    await race(firmware, players, bothRoutes(map));
    await observers[0].settle();
    const views = players[0].log.filter(({ t, radius }) => t === "view" && radius === 3);
    const patches = observers[0].log.filter(({ t }) => t === "patch");
    return [
      { what: "To a player at radius 3", ...spread(views.map(wireBytes)), medianBound: 300 },
      { what: "To an observer", ...spread(patches.map(wireBytes)), medianBound: 150 },
    ];
  } finally {
    await firmware.stop();
  }
}
