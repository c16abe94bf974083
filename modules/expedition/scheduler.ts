export interface Sleeper<Cue extends string> {
  ring(cue: Cue): void;
}

interface Alarm {
  readonly sleeper: Sleeper<string>;
  readonly cue: string;
  readonly period: number;
  at: number;
}

/**
 * Things that happen after so many, or every so many. It does not know what it counts: each player has one for
 * milliseconds of play and one for turns. Alarms that fall together ring in the order in which they were set.
 */
export class Scheduler {
  now = 0;
  /** When the next alarm rings. */
  due = Infinity;
  readonly #alarms: Alarm[] = [];

  /** A sleeper has one alarm for each cue, so setting it again restarts it. */
  after<Cue extends string>(delay: number, sleeper: Sleeper<Cue>, cue: NoInfer<Cue>): void {
    this.set({ sleeper, cue, period: 0, at: this.now + delay });
  }

  every<Cue extends string>(period: number, sleeper: Sleeper<Cue>, cue: NoInfer<Cue>): void {
    this.set({ sleeper, cue, period, at: this.now + period });
  }

  /** Without a cue, cancels all of the sleeper's alarms. */
  cancel<Cue extends string>(sleeper: Sleeper<Cue>, cue?: NoInfer<Cue>): void {
    for (let alarm; (alarm = this.find(sleeper, cue));) this.#alarms.splice(this.#alarms.indexOf(alarm), 1);
    this.plan();
  }

  /** How long until an alarm rings, if it is set. */
  left<Cue extends string>(sleeper: Sleeper<Cue>, cue: NoInfer<Cue>): number | undefined {
    const alarm = this.find(sleeper, cue);
    return alarm && alarm.at - this.now;
  }

  /** Rings everything up to `now`, each at its own moment. */
  advance(now: number): void {
    for (let alarm; this.due <= now && (alarm = this.#alarms.find(({ at }) => at === this.due));) {
      this.now = alarm.at;
      if (alarm.period) alarm.at += alarm.period;
      else this.#alarms.splice(this.#alarms.indexOf(alarm), 1);
      this.plan();
      alarm.sleeper.ring(alarm.cue);
    }
    this.now = now;
  }

  private set(alarm: Alarm): void {
    this.cancel(alarm.sleeper, alarm.cue);
    this.#alarms.push(alarm);
    this.plan();
  }

  private find(sleeper: Sleeper<string>, cue: string | undefined): Alarm | undefined {
    return this.#alarms.find((alarm) => alarm.sleeper === sleeper && (cue === undefined || alarm.cue === cue));
  }

  private plan(): void {
    this.due = this.#alarms.reduce((soonest, { at }) => Math.min(soonest, at), Infinity);
  }
}
