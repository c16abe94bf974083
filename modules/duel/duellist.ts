import type { Walker } from "../match/walker";
import type { Cell, Slot } from "../protocol/things";
import type { Racer } from "../race/racer";
import { Trail } from "./trail";
import type { Scene } from "./wire";

/** A racer, with what Duel keeps about them. */
export class Duellist {
  readonly racer: Racer;
  readonly walker: Walker;
  /** Set by the Duel, once both exist. */
  rival!: Duellist;
  readonly trail: Trail;
  /** When their last step stops sounding. */
  silentAt = 0;
  spark = false;
  gustsTaken = 0;
  /** Where their key was at the last beat, once they know that it is lost. */
  ledTo: Cell | undefined;
  lastScene: Scene | undefined;

  // These four are what the players have been told. They follow the race when the Duel next sends its news.
  carrying: Slot | null = null;
  keyFound = false;
  nearDoor = false;
  /** Has seen that their key was stolen, and does not have it back yet. */
  hunting = false;

  constructor(racer: Racer) {
    this.racer = racer;
    this.walker = racer.walker;
    this.trail = new Trail(racer.walker);
  }

  /** Whether a key has changed hands, or a chase has begun or ended, since the players were last told. */
  get hasNews(): boolean {
    return this.carrying !== this.walker.carrying || this.hunting !== (this.racer.key.theft === "noticed");
  }

  /** How far they have come, from 0 to 2, by what both players have been told. */
  get stage(): number {
    return Number(this.keyFound) + Number(this.nearDoor);
  }
}
