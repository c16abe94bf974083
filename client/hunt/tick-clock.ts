// The server's ticks on the page's own clock, worked out from when views arrive and which steers come in time.
import { ROUND } from "../../modules/shared/hunt";

/** How many views the clock remembers. The quickest of them shows the link without its jitter. */
const SAMPLES = 15;
/** How much sooner or later than usual a steer may arrive. */
const JITTER_MS = 45;
const NOTICE_MS = { first: 70, least: 10, most: 300 };
/** The most that one steer can change the estimate by, so that a single stall does not. */
const LESSON_MS = 20;

export class TickClock {
  private samples: number[] = [];
  /** When the view of tick 0 would have arrived, at its quickest. */
  private origin = 0;
  /** A steer that is sent this long before a tick's view is due will more likely than not count at that tick. */
  private notice = NOTICE_MS.first;

  heard(tick: number, now: number): void {
    this.samples = [...this.samples.slice(1 - SAMPLES), now - tick * ROUND.tickMs];
    this.origin = Math.min(...this.samples);
  }

  /** Learns from whether a steer that was sent at `sentAt` counted at this tick. */
  learn(tick: number, sentAt: number, counted: boolean): void {
    const surplus = this.viewDue(tick) - sentAt - this.notice;
    if (counted === surplus >= 0) return;
    // It grows more readily than it shrinks, since a missed turn is worse than a longer lead.
    const change = counted ? Math.max(-LESSON_MS, surplus / 8) : Math.min(LESSON_MS, surplus / 2);
    this.notice = Math.max(NOTICE_MS.least, Math.min(NOTICE_MS.most, this.notice + change));
  }

  viewDue(tick: number): number {
    return this.origin + tick * ROUND.tickMs;
  }

  /** The tick at which a steer that is sent now first counts: at best, most likely, and for sure. */
  reachedFrom(now: number) {
    const tickAfter = (delay: number) => Math.ceil((now + delay - this.origin) / ROUND.tickMs);
    return {
      earliest: tickAfter(this.notice - JITTER_MS),
      likely: tickAfter(this.notice),
      sure: tickAfter(this.notice + JITTER_MS),
    };
  }

  /** When the hero is shown to arrive where this tick puts them: the last moment for a sure steer out of that cell. */
  shownAt(tick: number): number {
    return this.viewDue(tick + 1) - this.notice - JITTER_MS;
  }
}
