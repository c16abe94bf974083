import type { Match } from "../match/match";
import type { Walker } from "../match/walker";
import type { Exit } from "../maze/types";
import type { Region, Thing } from "../protocol/things";
import { ofSlot } from "../shared/slots";
import { Guide, type GuideTimes } from "./guide";
import { Key } from "./key";

/** One of a race's two players. */
export class Racer {
  readonly walker: Walker;
  readonly key: Key;
  /** Set by the race, once both exist. */
  rival!: Racer;
  readonly exit: Exit;
  /** Stands on their own exit with their own key. */
  exitOpen = false;
  /** The fixture that was on the player's cell when they arrived there. */
  fixture: Thing | undefined;
  /** Has held their own key at some time. */
  keyFound = false;
  readonly guide: Guide;
  readonly standRegion: Region;

  constructor(match: Match, walker: Walker, guideTimes: GuideTimes) {
    const { maze } = match;
    const { slot } = walker;
    const start = ofSlot(maze.starts, slot);
    const stand = ofSlot(maze.stands, slot);
    walker.x = start.x;
    walker.y = start.y;
    this.walker = walker;
    this.key = new Key(match, slot, stand);
    this.exit = ofSlot(maze.exits, slot);
    this.guide = new Guide(match.hints ? guideTimes : undefined);
    this.standRegion = maze.regionAt(stand.x, stand.y);
  }

  get holdsOwnKey(): boolean {
    return this.walker.carrying === this.walker.slot;
  }
}
