import type { Clock } from "../modules/ports";

export const clock: Clock = {
  now: () => Math.floor(performance.now()),
  timer(callback) {
    let timer: NodeJS.Timeout | undefined;
    return {
      set(delay) {
        clearTimeout(timer);
        timer = setTimeout(callback, delay);
      },
      clear: () => clearTimeout(timer),
    };
  },
};
