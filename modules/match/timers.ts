/** A match's timers. They count milliseconds of play, so a pause stops them all. */
export class Timers {
  /** When the earliest one fires. */
  due = Infinity;
  readonly #timers: Timer[] = [];

  /** Makes a timer that is not set yet. Timers that are due together fire in the order in which they were made. */
  create(callback: () => void): Timer {
    const timer = new Timer(this, callback);
    this.#timers.push(timer);
    return timer;
  }

  fireDue(time: number): void {
    for (let index = 0, timer; (timer = this.#timers[index]); index++) {
      if (timer.at > time) continue;
      timer.set(Infinity);
      timer.callback();
    }
  }

  updateDue(): void {
    let due = Infinity;
    for (let index = 0, timer; (timer = this.#timers[index]); index++) if (timer.at < due) due = timer.at;
    this.due = due;
  }
}

/** Fires once, and can then be set again. */
export class Timer {
  at = Infinity;
  readonly callback: () => void;
  readonly #timers: Timers;

  constructor(timers: Timers, callback: () => void) {
    this.#timers = timers;
    this.callback = callback;
  }

  /** Replaces any earlier setting. Infinity cancels it. */
  set(at: number): void {
    if (at === this.at) return;
    this.at = at;
    this.#timers.updateDue();
  }
}
