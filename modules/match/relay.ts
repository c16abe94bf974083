import type { GameEvent, Happening, SceneUpdate, View } from "../protocol/messages";
import type { Cell, Slot } from "../protocol/things";
import { ofSlot, rival, within } from "../shared/geometry";
import { sightRadius } from "../shared/sight";
import type { Match } from "./match";
import type { News, Note } from "./news";
import { patch, playerView } from "./projection";

export interface Listeners {
  /** A view may repeat the last one. A person must not be sent the repeat: its timing tells of unseen things. */
  toPlayer(slot: Slot, message: View | GameEvent | SceneUpdate): void;
  toObservers(happening: Happening): void;
  /** Whether a repeated view would be thrown away, so that one which must be a repeat need not be built. */
  dropsRepeats?(slot: Slot): boolean;
}

/** Tells everyone their share of what has just happened: after `actor`'s accepted command, or after a tick. */
export function relay(match: Match, listeners: Listeners, actor?: Slot): void {
  const news = match.takeNews();
  if (news) {
    // Indexed loops, because a step onto a pick-up is the dearest move, and an iterator costs XS several calls.
    const { notes } = news;
    for (let index = 0, note; (note = notes[index]); index++) {
      if (note.player) listeners.toPlayer(note.player, note.message);
    }
    const spared = actor && listeners.dropsRepeats?.(rival(actor)) && !showsToOpponent(match, news, actor);
    if (!spared || actor === 1) listeners.toPlayer(1, playerView(match, 1));
    if (!spared || actor === 2) listeners.toPlayer(2, playerView(match, 2));
    listeners.toObservers(patch(match, news));
    for (let index = 0, note; (note = notes[index]); index++) if (note.observers) listeners.toObservers(note.message);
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

/** Whether what a player has done may have changed the other's view. */
function showsToOpponent({ players }: Match, { notes, added, removed }: News, actor: Slot): boolean {
  const opponent = ofSlot(players, rival(actor));
  const reach = sightRadius(opponent.vision) + 1;
  const near = (cell: Cell): boolean => within(opponent, reach, cell);
  // A player who was carried may have set out from anywhere.
  const concerns = ({ player, message }: Note): boolean =>
    player === opponent.slot || (message.t === "event" && message.kind === "carried");
  return near(ofSlot(players, actor)) || notes.some(concerns) || added.some(near) || removed.some(near);
}
