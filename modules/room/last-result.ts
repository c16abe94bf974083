import type { MissedResult, Result } from "../protocol/messages";
import type { Slot } from "../protocol/things";
import { SLOTS } from "../shared/geometry";
import type { Seating } from "./seating";
import type { Session } from "./sessions";

/**
 * How the last match ended, and which of its players may not know. A connection can be dead for seconds before that is
 * noticed, so a player counts as told only once they have been heard from since.
 */
export class LastResult {
  readonly result: Result;
  readonly endedAt: number;
  readonly #players: MissedResult["players"];
  #owed: { session: Session; slot: Slot; sentAt: number }[] = [];

  constructor(result: Result, players: MissedResult["players"], seating: Seating, now: number) {
    this.result = result;
    this.endedAt = now;
    this.#players = players;
    for (const slot of SLOTS) {
      const session = seating.at(slot)?.session;
      if (session) this.#owed.push({ session, slot, sentAt: now });
    }
  }

  get owed(): boolean {
    return this.#owed.length > 0;
  }

  /** Lets off whoever has been heard from, on a connection that was sent the result. */
  review(): void {
    for (const { session, sentAt } of this.#owed) {
      const { connection } = session;
      if (connection && !connection.behind && connection.heardAt > sentAt) this.letOff(session);
    }
  }

  letOff(session: Session | undefined): void {
    this.#owed = this.#owed.filter((debt) => debt.session !== session);
  }

  /** The message for a session that is being told the whole state afresh, if it may have missed the result. */
  resend(session: Session, slotNow: Slot | null, now: number): MissedResult | undefined {
    const debt = this.#owed.find((owed) => owed.session === session);
    if (!debt) return undefined;
    debt.sentAt = now;
    // A client that knows only `result` holds `winner` against its present slot, and must not be misled.
    const t = debt.slot === slotNow ? "result" : "past_result";
    return { ...this.result, t, slot: debt.slot, players: this.#players };
  }
}
