import { BotDriver } from "../../modules/match/bot-driver";
import type { Brain } from "../../modules/match/brain";
import type { HistoryWriter } from "../../modules/match/history-writer";
import type { Match } from "../../modules/match/match";
import { Relay } from "../../modules/match/relay";
import { ofSlot } from "../../modules/shared/slots";

/**
 * Lets bots play a match, with no room and no real clock, until it ends or `limitMs` of play have passed. Returns its
 * duration. `history` is given what a recorder would be.
 */
export function playBots(
  match: Match,
  brains: readonly Brain[],
  limitMs: number,
  history?: Pick<HistoryWriter, "note" | "noteMove">,
): number {
  const bots = match.walkers.map((walker) => new BotDriver(match, walker, ofSlot(brains, walker.slot)));
  const relay = new Relay(
    match,
    {
      sendView: (slot, text) => ofSlot(bots, slot).see(text),
      sendToPlayer: (slot, _text, message) => ofSlot(brains, slot).hear(message, match.time),
      sendToObservers: () => undefined,
    },
    history,
  );
  relay.send();
  relay.flush();
  for (;;) {
    const time = Math.min(match.timers.due, ...brains.map(({ due }) => due));
    const end = Math.min(match.endsAt, limitMs);
    relay.flush();
    if (time >= end) return end;
    match.advance(time);
    relay.send();
    relay.flush();
    if (time < match.endsAt) for (const bot of bots) bot.drive(relay);
  }
}
