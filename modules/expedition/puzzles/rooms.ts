import type { Thing } from "../../protocol/things";
import type { Argument } from "../actions";
import type { Challenge } from "../challenge";
import { SeededRandom } from "../random";
import type { Goal } from "../sites";
import type { ExpeditionPlayer } from "../player";
import type { Action, Scene } from "../wire";
import { Attempt, type PuzzlePlayer } from "./attempt";
import { TIERS } from "./catalogue";

const CACHES_PER_ROOM = 2;

/** A match's three puzzles, easy to hard. They depend on the seed alone, so both players get the same. */
export function drawPuzzles(seed: number, player: PuzzlePlayer): Attempt[] {
  const random = new SeededRandom(seed, "rooms");
  return TIERS.map((tier) => new Attempt(random.pick(tier), random, player));
}

/** Three rooms, solved in any order. The last one gives up the fragment. */
export class Rooms implements Challenge {
  readonly attempts: readonly Attempt[];
  readonly #player: ExpeditionPlayer;
  /** The room that the player stands in. */
  #room: Attempt | undefined;
  /** The room that the player last worked in, which the guide helps with first. */
  #favourite: Attempt | undefined;
  /** A bit for each room that the player has seen. */
  #seen = 0;

  constructor(player: ExpeditionPlayer) {
    this.#player = player;
    this.attempts = drawPuzzles(player.match.seed, player);
  }

  get here(): boolean {
    return this.#room !== undefined;
  }

  arrive(site: Thing | undefined): void {
    const variant = site?.variant ?? 0;
    this.#room = site?.kind === "room" ? this.attempts[variant] : undefined;
    if (this.#room) this.#seen |= 1 << variant;
    if (this.#room?.solved === false) this.#room.look();
    if (site?.kind === "cache") this.attempts[Math.floor(variant / CACHES_PER_ROOM)]?.search(variant % CACHES_PER_ROOM);
  }

  rejects(action: Action, arg: Argument): boolean {
    return this.#room?.rejects(action, arg) ?? false;
  }

  act(action: Action, arg: Argument): boolean {
    const room = this.#room;
    const wasSolved = room?.solved;
    if (!room?.act(action, arg)) return false;
    if (action !== "look") this.#favourite = room;
    if (room.solved && !wasSolved) this.reward();
    return true;
  }

  describe(scene: Scene): void {
    scene.rooms = this.attempts.length - this.unsolved().length;
    for (const attempt of this.attempts) scene.items.push(...attempt.items());
    if (!this.#room) return;
    scene.at = "room";
    scene.offers.push(...this.#room.offers());
    this.#room.describe(scene);
  }

  /** The room first, so that the player knows what to look for; then its caches; then the room again. */
  goal(): Goal {
    const { sites } = this.#player;
    const next = this.#favourite?.solved === false ? this.#favourite : this.unsolved()[0];
    const room = next ? this.attempts.indexOf(next) : 0;
    const cache = next && this.#seen & (1 << room) ? next.nextCache() : -1;
    return cache < 0 ? sites.find("room", room) : sites.find("cache", room * CACHES_PER_ROOM + cache);
  }

  skip(room: number): void {
    const attempt = this.attempts[room];
    if (!attempt || attempt.solved) return;
    attempt.skip();
    this.reward();
  }

  private unsolved(): Attempt[] {
    return this.attempts.filter((attempt) => !attempt.solved);
  }

  private reward(): void {
    const left = this.unsolved().length;
    if (left > 0) this.#player.say("puzzle.rooms_left", left);
    else this.#player.win("rooms");
  }
}
