import type { Clock } from "../modules/ports";

export const clock: Clock = {
  now: () => Math.floor(performance.now()),
  alarm(ring) {
    let timer: NodeJS.Timeout | undefined;
    return {
      set(delay) {
        clearTimeout(timer);
        timer = setTimeout(ring, delay);
      },
      clear: () => clearTimeout(timer),
    };
  },
};
