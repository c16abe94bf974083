import type { GameEvent, Happening, SceneUpdate, View } from "../protocol/messages";
import type { Slot } from "../protocol/things";
import { ofSlot, rival, SLOTS, within } from "../shared/geometry";
import { sightRadius } from "../shared/sight";
import type { Match } from "./match";
import { patch, playerView } from "./projection";

export interface Listeners {
  /** A view may repeat the last one. A person must not be sent the repeat: its timing tells of unseen things. */
  toPlayer(slot: Slot, message: View | GameEvent | SceneUpdate): void;
  toObservers(happening: Happening): void;
}

/** Tells everyone their share of what has just happened: after `actor`'s accepted command, or after a tick. */
export function relay(match: Match, listeners: Listeners, actor?: Slot): void {
  const news = match.takeNews();
  if (news) {
    for (const { message, player } of news.notes) if (player) listeners.toPlayer(player, message);
    for (const slot of SLOTS) listeners.toPlayer(slot, playerView(match, slot));
    listeners.toObservers(patch(match, news));
    for (const { message, observers } of news.notes) if (observers) listeners.toObservers(message);
  } else if (actor) {
    listeners.toPlayer(actor, playerView(match, actor));
    // A plain step concerns the opponent only if it began or ended in their square.
    const opponent = ofSlot(match.players, rival(actor));
    if (within(opponent, sightRadius(opponent.vision) + 1, ofSlot(match.players, actor))) {
      listeners.toPlayer(opponent.slot, playerView(match, opponent.slot));
    }
    listeners.toObservers(patch(match, undefined));
  }
}
