import type { ModePart } from "./modes";

/** A player's number, from 1. A list that has an item for each player is in this order. */
export type Slot = number;
/** The creature that stands for a guest, from 1 to `HEROES`. No two people in the room have the same. */
export type Hero = number;
export type Direction = "n" | "e" | "s" | "w";
export type Bearing = Direction | "ne" | "se" | "sw" | "nw";

export interface Cell {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** The map is four regions across and two down, numbered row by row from the north-west. */
export type Region = "0" | "1" | "2" | "3" | "4" | "5" | "6" | "7";

/** What a cell's floor is: its region's, or one that a mode lays. */
export type Ground = Region | ModePart<"ground">;

/** A rectangle of one ground. A later area covers an earlier one. */
export interface Area extends Cell, Size {
  ground: Ground;
}

/** What is scattered over the map in every mode, and works on whoever steps on it. Each is a kind of event too. */
export type PickupKind = "compass" | "vision";

/** The things of every mode. */
export type CommonKind = "key" | "stand" | "exit" | "landmark" | PickupKind;

export type ThingKind = CommonKind | ModePart<"thing">;

interface Traits {
  owner?: Slot;
  /** An exit's outward move. */
  dir?: Direction;
  /** Which of its kind this is; a landmark has 16 looks, from 0. */
  variant?: number;
}

/** Something on the map, as observers see it. */
export interface Thing extends Traits, Cell {
  kind: ThingKind;
}

/** What can be seen of a player, in a mode that has such things. */
export interface Appearance {
  form?: ModePart<"form">;
  /** How many things they carry. */
  load?: number;
}

/** Something in a player's square, relative to the player. In a match of more than two, an opponent has an `owner`. */
export interface SeenThing extends Traits, Appearance {
  kind: ThingKind | "opponent";
  dx: number;
  dy: number;
}
