import { ExpeditionBot } from "../../modules/expedition/bot/expedition-bot";
import { drawPuzzles } from "../../modules/expedition/puzzles/rooms";
import { Scheduler } from "../../modules/expedition/scheduler";
import type { PuzzleId } from "../../modules/expedition/wire";

/** A player for puzzles that are played outside a match. */
export function mutePlayer() {
  const nothing = () => undefined;
  return {
    say: nothing,
    find: nothing,
    makeBusy: nothing,
    has: () => false,
    grantsHint: () => true,
    clock: new Scheduler(),
  };
}

/** The first seed whose rooms begin with all these puzzles, on a map of any size. They must be of different tiers. */
export function seedWith(...wanted: PuzzleId[]) {
  for (let seed = 1; seed < 1000; seed++) {
    const drawn = drawPuzzles(seed, mutePlayer()).map(({ puzzle }) => puzzle.id);
    if (wanted.every((id) => drawn.includes(id))) return seed;
  }
  throw new Error(`No match draws ${wanted.join(" and ")}`);
}

/** The Expedition bot without its pauses, for driving a real client or a page. */
export class Pilot {
  scene;
  view;
  #brain;
  #time = 0;

  constructor(slot) {
    this.#brain = new ExpeditionBot({ slot, level: "hard", cooldown: 0, seed: slot });
  }

  /** Takes every message that the player is sent, in order. */
  hear(message) {
    if (message.t === "error") this.#brain.refused(message.code, this.#time);
    if (["view", "scene", "event"].includes(message.t)) this.#brain.hear(message, this.#time);
    if (message.t === "scene") this.scene = message.scene;
    if (message.t === "view") this.view = message;
  }

  /** The next command; ask only once the last has been answered. Undefined means wait for more messages. */
  next() {
    // A server does not repeat an unchanged view after a scene, and the brain makes up its mind on a view.
    if (this.view) this.#brain.hear(this.view, this.#time);
    while (this.#brain.due < Infinity) {
      this.#time = Math.max(this.#time, this.#brain.due);
      const play = this.#brain.think(this.#time);
      if (play) return play;
    }
    return undefined;
  }
}

/** Lets the bot's brain play through a protocol client, until the scene passes the test or the player is out. */
export async function fly(client, until, slot = 1) {
  const pilot = new Pilot(slot);
  for (let heard = 0; ;) {
    while (heard < client.log.length) pilot.hear(client.log[heard++]);
    if ((pilot.scene && until(pilot.scene)) || client.last("result")) return;
    const leaving = client.last("event")?.kind === "exit_open";
    client.forget();
    const play = pilot.next();
    // Single turns take no time, where a long wait takes seconds.
    if (play) await client.play(play.action === "wait" ? { t: "act", action: "wait" } : play);
    else await client.skipTo("scene");
    if (leaving) return;
  }
}
