import type { Thing } from "../../protocol/things";
import type { Argument } from "../actions";
import type { Challenge } from "../challenge";
import { randomFor } from "../random";
import type { Goal } from "../sites";
import type { ExpeditionPlayer } from "../player";
import type { Action, Item, Scene } from "../wire";
import { Attempt, type PuzzlePlayer } from "./attempt";
import { TIERS } from "./catalogue";
import { BALLROOM, CELLAR, CLOAKROOM, PANTRY, ROOF } from "./inner";
import { describeStage, goOn, isLastStage, skipStages, type Stages } from "./stages";

const CACHES_PER_ROOM = 2;

/** The first puzzle of each room, easy to hard. They depend on the seed alone, so both players get the same. */
export function drawPuzzles(seed: number, player: PuzzlePlayer): Attempt[] {
  const random = randomFor(seed, "rooms");
  return TIERS.map((tier) => new Attempt(random.pick(tier), random, player));
}

/** A room's puzzles in order. The first is whichever the match drew, and has no entry. */
export function roomStages(room: number, player: Pick<PuzzlePlayer, "has">): Stages {
  if (room === 0) return [undefined, CLOAKROOM, player.has("umbrella") ? ROOF : CELLAR];
  return [undefined, room === 1 ? PANTRY : BALLROOM];
}

/** Three rooms, solved in any order. Finishing the last one wins the fragment. */
export class Rooms implements Challenge {
  /** The present puzzle of each room. */
  readonly attempts: Attempt[];
  /** How many rooms are finished. */
  solved = 0;
  readonly #player: ExpeditionPlayer;
  /** The room that the player stands in, or -1. */
  #room = -1;
  /** The unfinished room that the player was last in, which the guide helps with first; or -1. */
  #lastUnsolved = -1;
  /** A bit for each room that the player has seen, and for each that they have finished. */
  #seen = 0;
  #finished = 0;

  constructor(player: ExpeditionPlayer) {
    this.#player = player;
    this.attempts = drawPuzzles(player.match.seed, player);
  }

  get here(): boolean {
    return this.#room >= 0;
  }

  /** The player is in a room that has something left to do. */
  get inUnsolvedRoom(): boolean {
    return this.here && this.isOpen(this.#room);
  }

  /** The player's own items, followed by those that they carry for a room's puzzle. */
  withItems(own: readonly Item[]): readonly Item[] {
    let items = own;
    for (let room = 0, attempt; (attempt = this.attempts[room]); room++) {
      if (attempt.holdsItems) items = items.concat(attempt.items());
    }
    return items;
  }

  arrive(site: Thing | undefined): void {
    const variant = site?.variant ?? 0;
    this.#room = site?.kind === "room" ? variant : -1;
    if (this.inUnsolvedRoom) {
      this.#seen |= 1 << variant;
      this.#lastUnsolved = variant;
      if (!this.attempt?.solved) this.attempt?.look();
    }
    if (site?.kind === "cache") this.attempts[Math.floor(variant / CACHES_PER_ROOM)]?.search(variant % CACHES_PER_ROOM);
  }

  rejects(action: Action, arg: Argument): boolean {
    return this.attempt?.rejects(action, arg) ?? false;
  }

  act(action: Action, arg: Argument): boolean {
    const { attempt } = this;
    const room = this.#room;
    if (!attempt) return false;
    const next = action === "go_on" && goOn(attempt, this.stages(room), this.#player);
    if (next) this.attempts[room] = next;
    else if (!attempt.act(action, arg)) return false;
    if (attempt.solved && this.inUnsolvedRoom && isLastStage(attempt, this.stages(room))) this.finish(room);
    return true;
  }

  describe(scene: Scene): void {
    const { attempt } = this;
    if (!attempt) return;
    scene.at = "room";
    describeStage(attempt, this.stages(this.#room), scene);
  }

  /** A room first, so that the player knows what to look for; then its caches; then the room again. */
  goals(): Goal[] {
    const { sites } = this.#player;
    const goals: Goal[] = [];
    for (let room = 0, attempt; (attempt = this.attempts[room]); room++) {
      if (this.#lastUnsolved < 0 ? !this.isOpen(room) : room !== this.#lastUnsolved) continue;
      const caches = this.#seen & (1 << room) ? attempt.usefulCaches() : [];
      caches.forEach((cache) => goals.push(sites.find("cache", room * CACHES_PER_ROOM + cache)));
      if (caches.length === 0) goals.push(sites.find("room", room));
    }
    return goals;
  }

  skip(room: number): void {
    const attempt = this.attempts[room];
    if (!attempt || !this.isOpen(room)) return;
    this.attempts[room] = skipStages(attempt, this.stages(room), this.#player);
    this.finish(room);
  }

  private get attempt(): Attempt | undefined {
    return this.#room < 0 ? undefined : this.attempts[this.#room];
  }

  private stages(room: number): Stages {
    return roomStages(room, this.#player);
  }

  private isOpen(room: number): boolean {
    return !(this.#finished & (1 << room));
  }

  private finish(room: number): void {
    this.#finished |= 1 << room;
    if (room === this.#lastUnsolved) this.#lastUnsolved = -1;
    const left = this.attempts.length - ++this.solved;
    if (left > 0) this.#player.say("puzzle.rooms_left", left);
    else this.#player.win("rooms");
  }
}
