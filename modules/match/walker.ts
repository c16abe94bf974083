import type { PlayerSnapshot, ServerMessage } from "../protocol/messages";
import type { Appearance, Bearing, Region, Slot } from "../protocol/things";
import { SIGHT } from "../shared/sight";

/** One player in the maze. The mode's rules set most of these fields, and projection.ts puts them into messages. */
export class Walker implements PlayerSnapshot {
  x = 0;
  y = 0;
  /** The owner of the key in the player's hand. */
  carrying: Slot | null = null;
  /** How many more moves the player sees the larger square. */
  vision = 0;
  /** How many cells they see each way without it. */
  radius: number = SIGHT.radius;
  readonly slot: Slot;
  /** A `PlayerSnapshot`'s fields of the same names. */
  form: Appearance["form"];
  load: number | undefined;
  points: number | undefined;
  absent: true | undefined;
  /** The `seq` of the last accepted command. */
  ack = 0;
  /** The wait after each move, and the time at which the present wait ends. */
  cooldown: number;
  readyAt = 0;
  /** Has left the match, by finishing it or by quitting. Further commands are refused. */
  out = false;
  /** The room keeps this up to date, for a mode that plays on through a disconnect. */
  connected = true;
  /** The view's fields of the same names. */
  hint: Bearing | null = null;
  region: Region | undefined;
  /** Has something to read or work out, so the room allows a longer silence before its idle check. */
  thinking = false;
  /** The text of the player's latest `scene` message. */
  sceneText: string | undefined;
  /** Sent before the view in every snapshot, for a fact that the view does not show. */
  reminder: ServerMessage | undefined;

  constructor(slot: Slot, cooldown: number) {
    this.slot = slot;
    this.cooldown = cooldown;
  }
}
