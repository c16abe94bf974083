import type { Exit, Maze } from "../maze/types";
import type { Cell, Region, Slot } from "../protocol/things";
import { ofSlot } from "../shared/geometry";
import { Guide } from "./guide";
import type { Player } from "./mode";

/** A player, with the bookkeeping that a mode has no need to see. */
export class MatchPlayer implements Player {
  readonly slot: Slot;
  readonly stand: Cell;
  readonly standRegion: Region;
  readonly exit: Exit;
  readonly guide = new Guide();
  x: number;
  y: number;
  hand: Slot | null = null;
  vision = 0;
  /** The sequence number of the last accepted command. */
  ack = 0;
  /** When the cooldown ends. */
  restedAt = 0;
  onCompass = false;
  exitOpen = false;
  escaped = false;

  constructor(slot: Slot, maze: Maze) {
    const start = ofSlot(maze.starts, slot);
    this.slot = slot;
    this.stand = ofSlot(maze.stands, slot);
    this.standRegion = maze.regionAt(this.stand.x, this.stand.y);
    this.exit = ofSlot(maze.exits, slot);
    this.x = start.x;
    this.y = start.y;
  }
}
