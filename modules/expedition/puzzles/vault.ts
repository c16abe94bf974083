import type { Cell, Thing } from "../../protocol/things";
import { frozen } from "../../shared/frozen";
import type { Argument } from "../actions";
import type { Challenge } from "../challenge";
import { randomFor } from "../random";
import type { Goal } from "../sites";
import type { ExpeditionPlayer } from "../player";
import type { Action, Scene, Verse } from "../wire";
import { Attempt } from "./attempt";
import { TRIALS, VAULT, vaultStages } from "./phases";
import { describeStage, goOn, isLastStage, skipStages } from "./stages";

/** Each is a story in three parts, first to last. */
export const POEMS = frozen<readonly (readonly [Verse, Verse, Verse])[]>([
  ["dawn", "noon", "dusk"],
  ["egg", "chick", "hen"],
  ["soup", "cutlet", "compote"],
  ["acorn", "oak", "stump"],
]);

/** Stands over the player's key. The three fragments, in the order of their verses, open the way to its four phases. */
export class Vault implements Challenge {
  /** The present phase. */
  attempt: Attempt;
  here = false;
  /** The verses that the player has earned. Scenes share the list, so it is replaced and never modified. */
  verses: readonly Verse[] = [];
  readonly #player: ExpeditionPlayer;
  readonly #poem: readonly Verse[];
  /** The outer door's secret: which trial's fragment bears each verse. */
  readonly #order: string;
  readonly #thing: Thing & Goal;

  constructor(player: ExpeditionPlayer) {
    const { match, walker, racer } = player;
    const { x, y } = racer.key.stand;
    const random = randomFor(match.seed, "vault");
    this.attempt = new Attempt(VAULT, random, player);
    this.#order = this.attempt.secret;
    this.#player = player;
    this.#poem = random.pick(POEMS);
    this.#thing = { kind: "vault", x, y, owner: walker.slot };
    match.add(this.#thing);
    racer.key.locked = true;
  }

  get open(): boolean {
    return !this.#player.racer.key.locked;
  }

  thingAt({ x, y }: Cell): Thing | undefined {
    const thing = this.#thing;
    return x === thing.x && y === thing.y && !this.open ? thing : undefined;
  }

  /** Reads out what is written on any fragment that has just been won. */
  readFragments(): void {
    const player = this.#player;
    for (let trial; (trial = player.fragments[this.verses.length]);) {
      const verse = this.#poem[this.#order.indexOf(String(TRIALS.indexOf(trial)))] as Verse;
      this.verses = this.verses.concat(verse);
      player.say("fragment", verse);
      if (this.verses.length === TRIALS.length) player.say("all_fragments");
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
    if (!this.here) return false;
    const player = this.#player;
    if (this.missing > 0) {
      if (action !== "look" && action !== "arrange" && action !== "hint") return false;
      player.say("vault.locked", this.missing);
      return true;
    }
    const next = action === "go_on" && goOn(this.attempt, vaultStages(player), player);
    if (next) this.attempt = next;
    else if (!this.attempt.act(action, arg)) return false;
    if (this.attempt.solved && isLastStage(this.attempt, vaultStages(player))) this.unlockKey();
    return true;
  }

  describe(scene: Scene): void {
    scene.at = "vault";
    if (this.missing > 0) this.attempt.describe(scene);
    else describeStage(this.attempt, vaultStages(this.#player), scene);
  }

  goals(): Goal[] {
    return [this.#thing];
  }

  skip(): void {
    this.attempt = skipStages(this.attempt, vaultStages(this.#player), this.#player);
    this.unlockKey();
  }

  private get missing(): number {
    return TRIALS.length - this.#player.fragments.length;
  }

  private unlockKey(): void {
    const { match, race, racer } = this.#player;
    racer.key.locked = false;
    this.here = false;
    this.#player.say("vault.solved");
    match.remove(this.#thing);
    race.pickUpKey(racer);
  }
}
