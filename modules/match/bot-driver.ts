import type { View } from "../protocol/messages";
import type { Brain } from "./brain";
import type { Match } from "./match";
import type { Relay } from "./relay";
import type { Walker } from "./walker";

/** Connects a bot to a match. The bot reads the same views as a person, and its commands pass the same rules. */
export class BotDriver {
  readonly brain: Brain;
  readonly #match: Match;
  readonly #walker: Walker;
  #seq = 0;

  constructor(match: Match, walker: Walker, brain: Brain) {
    this.#match = match;
    this.#walker = walker;
    this.brain = brain;
  }

  see(viewText: string): void {
    this.brain.hear(JSON.parse(viewText) as View, this.#match.time);
  }

  /** Gives the bot one planning step, if it is due. */
  drive(relay: Relay): void {
    const { time } = this.#match;
    const play = this.brain.due <= time && this.brain.think(time);
    if (!play) return;
    const refusal = this.#match.play(this.#walker, play, ++this.#seq);
    if (refusal) this.brain.refused(refusal, time);
    else relay.send(this.#walker);
  }
}
