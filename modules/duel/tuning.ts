import { frozen } from "../shared/frozen";

/** Duel's numbers. Times are milliseconds, and a distance in cells is the radius of a square. */
export const DUEL = frozen({
  /** Cells within which a walking rival is heard, and how long a step sounds. */
  earshot: 10,
  stepSoundsMs: 1000,
  /** While the players are in earshot, or one is led to a key, their bearings are taken this often. */
  bearingMs: 400,

  /** Cells from their door at which a player with their key is near it, and beyond which they no longer are. */
  nearDoor: 7,
  strayedFromDoor: 12,

  /** Cells that a rocket flies: as a rule, and when the rival has the crown. */
  rocket: 5,
  rocketFromBehind: 12,
  /** Cells short of a door at which it lands, so that the alarm comes before the win. */
  rocketShortOfDoor: 4,

  /** Steps that a gust blows a key back: as a rule, and when its owner is near their door. */
  gust: 15,
  gustNearDoor: 30,
  /** Gusts that one player must bear in a match. More would keep a leader from the door for ever. */
  gusts: 2,

  /** The guides come sooner than in Classic: nobody should be lost for long at a party. */
  keyGuideMs: 150000,
  exitGuideMs: 90000,

  /** How long the bot takes to press a button. */
  botReactionMs: 600,
} as const);
