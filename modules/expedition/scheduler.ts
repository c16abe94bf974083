export interface TimerListener<Name extends string> {
  onTimer(name: Name): void;
}

interface ScheduledTimer {
  readonly listener: TimerListener<string>;
  readonly name: string;
  readonly period: number;
  at: number;
}

/**
 * One-shot and repeating timers, in any unit: each player has one scheduler for milliseconds of play and one for turns.
 * Timers that are due together fire in the order in which they were set.
 */
export class Scheduler {
  now = 0;
  /** When the next timer fires. */
  due = Infinity;
  readonly #timers: ScheduledTimer[] = [];

  /** A listener has one timer of each name, so setting it again restarts it. */
  after<Name extends string>(delay: number, listener: TimerListener<Name>, name: NoInfer<Name>): void {
    this.set({ listener, name, period: 0, at: this.now + delay });
  }

  every<Name extends string>(period: number, listener: TimerListener<Name>, name: NoInfer<Name>): void {
    this.set({ listener, name, period, at: this.now + period });
  }

  /** Without a name, cancels all of the listener's timers. */
  cancel<Name extends string>(listener: TimerListener<Name>, name?: NoInfer<Name>): void {
    for (let timer; (timer = this.find(listener, name));) this.remove(timer);
  }

  /** How long until a timer fires, if it is set. */
  left<Name extends string>(listener: TimerListener<Name>, name: NoInfer<Name>): number | undefined {
    const timer = this.find(listener, name);
    return timer && timer.at - this.now;
  }

  /** Fires every timer that is due by `now`, each at its own time. */
  advance(now: number): void {
    for (let timer; this.due <= now && (timer = this.earliest());) {
      this.now = timer.at;
      timer.at += timer.period;
      if (timer.period) this.updateDue();
      else this.remove(timer);
      timer.listener.onTimer(timer.name);
    }
    this.now = now;
  }

  private set(timer: ScheduledTimer): void {
    this.cancel(timer.listener, timer.name);
    this.#timers.push(timer);
    if (timer.at < this.due) this.due = timer.at;
  }

  private remove(timer: ScheduledTimer): void {
    this.#timers.splice(this.#timers.indexOf(timer), 1);
    this.updateDue();
  }

  private find(listener: TimerListener<string>, name: string | undefined): ScheduledTimer | undefined {
    const timers = this.#timers;
    for (let index = 0, timer; (timer = timers[index]); index++) {
      if (timer.listener === listener && (name === undefined || timer.name === name)) return timer;
    }
    return undefined;
  }

  private earliest(): ScheduledTimer | undefined {
    const timers = this.#timers;
    let earliest;
    for (let index = 0, timer; (timer = timers[index]); index++) {
      if (!earliest || timer.at < earliest.at) earliest = timer;
    }
    return earliest;
  }

  private updateDue(): void {
    this.due = this.earliest()?.at ?? Infinity;
  }
}
