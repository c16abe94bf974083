export interface AlarmTarget<Cue extends string> {
  ring(cue: Cue): void;
}

interface ScheduledCue {
  readonly target: AlarmTarget<string>;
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
  readonly #alarms: ScheduledCue[] = [];

  /** A target has one alarm for each cue, so setting it again restarts it. */
  after<Cue extends string>(delay: number, target: AlarmTarget<Cue>, cue: NoInfer<Cue>): void {
    this.set({ target, cue, period: 0, at: this.now + delay });
  }

  every<Cue extends string>(period: number, target: AlarmTarget<Cue>, cue: NoInfer<Cue>): void {
    this.set({ target, cue, period, at: this.now + period });
  }

  /** Without a cue, cancels all of the target's alarms. */
  cancel<Cue extends string>(target: AlarmTarget<Cue>, cue?: NoInfer<Cue>): void {
    for (let alarm; (alarm = this.find(target, cue));) this.remove(alarm);
  }

  /** How long until an alarm rings, if it is set. */
  left<Cue extends string>(target: AlarmTarget<Cue>, cue: NoInfer<Cue>): number | undefined {
    const alarm = this.find(target, cue);
    return alarm && alarm.at - this.now;
  }

  /** Rings everything up to `now`, each at its own moment. */
  advance(now: number): void {
    for (let alarm; this.due <= now && (alarm = this.earliest());) {
      this.now = alarm.at;
      alarm.at += alarm.period;
      if (alarm.period) this.updateDue();
      else this.remove(alarm);
      alarm.target.ring(alarm.cue);
    }
    this.now = now;
  }

  private set(alarm: ScheduledCue): void {
    this.cancel(alarm.target, alarm.cue);
    this.#alarms.push(alarm);
    if (alarm.at < this.due) this.due = alarm.at;
  }

  private remove(alarm: ScheduledCue): void {
    this.#alarms.splice(this.#alarms.indexOf(alarm), 1);
    this.updateDue();
  }

  private find(target: AlarmTarget<string>, cue: string | undefined): ScheduledCue | undefined {
    const alarms = this.#alarms;
    for (let index = 0, alarm; (alarm = alarms[index]); index++) {
      if (alarm.target === target && (cue === undefined || alarm.cue === cue)) return alarm;
    }
    return undefined;
  }

  private earliest(): ScheduledCue | undefined {
    const alarms = this.#alarms;
    let earliest;
    for (let index = 0, alarm; (alarm = alarms[index]); index++)
      if (!earliest || alarm.at < earliest.at) earliest = alarm;
    return earliest;
  }

  private updateDue(): void {
    this.due = this.earliest()?.at ?? Infinity;
  }
}
