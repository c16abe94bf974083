import { LIMITS } from "../limits";
import type { GameEvent, PlayerSnapshot, SceneUpdate } from "../protocol/messages";
import type { Slot } from "../protocol/things";
import { within } from "../shared/geometry";
import { sightRadius } from "../shared/sight";
import type { HistoryWriter } from "./history-writer";
import type { Match } from "./match";
import type { News } from "./news";
import { patchText, playerSnapshots, viewText, walkerText } from "./projection";
import type { Walker } from "./walker";

/** Whoever receives a match's messages. */
export interface Audience {
  /** The view may equal the last one. Do not send a person the repeat: its timing would reveal things out of sight. */
  sendView(slot: Slot, text: string): void;
  /** An event or a scene, both encoded and as an object. */
  sendToPlayer(slot: Slot, text: string, message: GameEvent | SceneUpdate): void;
  sendToObservers(text: string): void;
  /** The match's `robbed` has changed, which no event may come with. */
  robbedChanged?(): void;
}

/** Sends each player, the observers and the history their share of what has just happened in a match. */
export class Relay {
  /** Whether `sendMore` has work to do. */
  pending = false;
  /** The players who have yet to be sent their view of the latest news. */
  #awaitingViews: readonly Walker[] = [];
  /** News that has been sent and not recorded. Recording a scene costs as much as the rest of a command. */
  #unrecorded: { news: News; players: readonly PlayerSnapshot[]; time: number } | undefined;
  readonly #match: Match;
  readonly #audience: Audience;
  readonly #history: Pick<HistoryWriter, "note" | "noteMove"> | undefined;
  /** Each walker as the last patch had it. A step changes only one. */
  #walkerTexts: string[] = [];

  constructor(match: Match, audience: Audience, history?: Pick<HistoryWriter, "note" | "noteMove">) {
    this.#match = match;
    this.#audience = audience;
    this.#history = history;
  }

  /** Call this when play begins, after `actor`'s accepted command, and after `Match.advance`. */
  send(actor?: Walker): void {
    const { news, rules } = this.#match;
    if (actor && rules.ticking) return;
    if (this.pending) this.flush();
    if (news) this.sendNews(news);
    else if (actor) this.sendStep(actor);
  }

  /** Does the next part of what `send` has left for later turns of the event loop: the other views, and then the history. */
  sendMore(): void {
    if (this.#awaitingViews.length > 0) this.sendViews();
    else this.record();
    this.pending = this.#awaitingViews.length > 0 || !!this.#unrecorded;
  }

  /** Does all of it at once. Call this before the match changes again, and before storing it. */
  flush(): void {
    while (this.pending) this.sendMore();
  }

  private sendViews(): void {
    const match = this.#match;
    const walkers = this.#awaitingViews;
    this.#awaitingViews = walkers.slice(LIMITS.viewsPerTurn);
    for (let index = 0, walker; index < LIMITS.viewsPerTurn && (walker = walkers[index]); index++) {
      // A newcomer may have taken the slot meanwhile.
      if (walker === match.walkers[walker.slot - 1]) this.#audience.sendView(walker.slot, viewText(match, walker));
    }
  }

  private record(): void {
    const history = this.#history;
    if (!history || !this.#unrecorded) return;
    const { news, players, time } = this.#unrecorded;
    this.#unrecorded = undefined;
    history.note({ t: "patch", players, added: news.added, removed: news.removed }, time);
    for (let index = 0, item; (item = news.messages[index]); index++) {
      if (item.toObservers) history.note(item.message, time);
    }
  }

  private sendStep(actor: Walker): void {
    const match = this.#match;
    const audience = this.#audience;
    const { walkers } = match;
    audience.sendView(actor.slot, viewText(match, actor));
    for (let index = 0, other; (other = walkers[index]); index++) {
      // One cell beyond the square, because a step out of it changes the view too.
      if (other !== actor && within(other, sightRadius(other.vision, other.radius) + 1, actor)) {
        audience.sendView(other.slot, viewText(match, other));
      }
    }
    this.#walkerTexts[actor.slot - 1] = walkerText(actor);
    audience.sendToObservers(patchText(this.#walkerTexts));
    this.#history?.noteMove(actor, match.time);
  }

  /** Players get the events before the view that they lead to. Observers get the patch first. */
  private sendNews(news: News): void {
    const match = this.#match;
    const audience = this.#audience;
    const { walkers, time, rules } = match;
    match.news = undefined;
    for (let index = 0, item; (item = news.messages[index]); index++) {
      if (item.toPlayer) audience.sendToPlayer(item.toPlayer, item.text, item.message);
    }
    this.#awaitingViews = walkers.slice();
    // Between two ticks the walkers stand still, so the history needs no copy of them.
    const players = rules.ticking ? this.#awaitingViews : playerSnapshots(match);
    const texts = walkers.map(walkerText);
    // A tick has filled this turn of the event loop, and no step follows it.
    if (!rules.ticking) {
      this.sendViews();
      this.#walkerTexts = texts;
    }

    audience.sendToObservers(patchText(texts, news));
    for (let index = 0, item; (item = news.messages[index]); index++) {
      if (item.toObservers) audience.sendToObservers(item.text);
    }
    if (news.robbed) audience.robbedChanged?.();
    if (this.#history) this.#unrecorded = { news, players, time };
    this.pending = this.#awaitingViews.length > 0 || !!this.#unrecorded;
  }
}
