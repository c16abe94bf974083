import Timer from "timer";
import { CHIP } from "../../modules/limits";

/**
 * The SDK feeds the task watchdog only when its event loop wakes, and lets an idle loop sleep for 9 s of the watchdog's
 * 10. A slow timer before such a sleep would restart the chip. A timer that does nothing keeps every sleep short, and a
 * loop that is stuck still starves the watchdog.
 */
export function keepWatchdogFed(): void {
  Timer.set(() => undefined, CHIP.wakeMs, CHIP.wakeMs);
}
