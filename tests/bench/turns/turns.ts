import { Evening } from "./evening";
import { Meter } from "./meter";

/** Plays the evening, and returns a row for each kind of turn. `options` are those of `startSteppedFirmware`. */
export async function countTurns(counter, options = {}) {
  const meter = await Meter.start(counter, { seed: 1, firstBoot: true, ...options });
  try {
    await meter.firmware.watch(() => Evening.play(meter));
    return meter.summary();
  } finally {
    await meter.firmware.stop();
  }
}
