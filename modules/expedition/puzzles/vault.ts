import type { Cell, Thing } from "../../protocol/things";
import { frozen } from "../../shared/frozen";
import { ofSlot } from "../../shared/geometry";
import type { Argument } from "../actions";
import type { Challenge } from "../challenge";
import { SeededRandom } from "../random";
import type { Goal } from "../sites";
import type { ExpeditionPlayer } from "../player";
import type { Action, Scene, Trial, Verse } from "../wire";
import { Attempt } from "./attempt";
import { Slots } from "./devices";
import type { Puzzle } from "./puzzle";
import { order } from "./secrets";

export const TRIALS = frozen<readonly Trial[]>(["sea", "volcano", "rooms"]);

/** Each is a story in three parts, first to last. */
export const POEMS = frozen<readonly (readonly [Verse, Verse, Verse])[]>([
  ["dawn", "noon", "dusk"],
  ["egg", "chick", "hen"],
  ["soup", "cutlet", "compote"],
  ["acorn", "oak", "stump"],
]);

export const VAULT = frozen<Puzzle>({
  id: "vault",
  pattern: "meta",
  deal: (random) => order(random, TRIALS.length),
  device: new Slots(TRIALS),
  missMs: 4000,
  steps: [{ on: "cracked", sets: ["solved"] }],
});

/** Stands over the player's key until the three fragments are put in the order of their verses. */
export class Vault implements Challenge {
  readonly attempt: Attempt;
  here = false;
  readonly #player: ExpeditionPlayer;
  readonly #poem: readonly Verse[];
  /** The verses that the player has earned. */
  readonly #verses: Verse[] = [];
  readonly #thing: Thing & Goal;
  #open = false;

  constructor(player: ExpeditionPlayer) {
    const { match, onMap } = player;
    const { x, y } = ofSlot(match.maze.stands, onMap.slot);
    const random = new SeededRandom(match.seed, "vault");
    this.attempt = new Attempt(VAULT, random, player);
    this.#player = player;
    this.#poem = random.pick(POEMS);
    this.#thing = { kind: "vault", x, y, owner: onMap.slot };
    match.add(this.#thing);
  }

  get open(): boolean {
    return this.#open;
  }

  thingAt({ x, y }: Cell): Thing | undefined {
    const thing = this.#thing;
    return x === thing.x && y === thing.y && !this.#open ? thing : undefined;
  }

  /** Reads out what is written on any fragment that has just been won. */
  readFragments(): void {
    const player = this.#player;
    for (const trial of player.fragments.slice(this.#verses.length)) {
      const verse = this.#poem[this.attempt.secret.indexOf(String(TRIALS.indexOf(trial)))] as Verse;
      this.#verses.push(verse);
      player.say("fragment", verse);
      if (this.#verses.length === TRIALS.length) player.say("all_fragments");
    }
  }

  arrive(site: Thing | undefined): void {
    this.here = site?.kind === "vault";
    this.act("look", undefined);
  }

  rejects(action: Action, arg: Argument): boolean {
    return this.here && this.attempt.rejects(action, arg);
  }

  act(action: Action, arg: Argument): boolean {
    if (!this.here || (action !== "look" && action !== "arrange")) return false;
    if (this.missing > 0) this.#player.say("vault.locked", this.missing);
    else this.attempt.act(action, arg);
    if (this.attempt.solved) this.swingOpen();
    return true;
  }

  describe(scene: Scene): void {
    scene.verses.push(...this.#verses);
    if (!this.here) return;
    scene.at = "vault";
    if (this.missing === 0) scene.offers.push(...this.attempt.offers());
    this.attempt.describe(scene);
  }

  goal(): Goal {
    return this.#thing;
  }

  skip(): void {
    this.attempt.skip();
    this.swingOpen();
  }

  private get missing(): number {
    return TRIALS.length - this.#player.fragments.length;
  }

  private swingOpen(): void {
    const { match, onMap } = this.#player;
    this.#open = true;
    this.here = false;
    match.remove(this.#thing);
    match.reach(onMap.slot);
  }
}
