import type { SiteKind } from "./expedition";

export type Slot = 1 | 2;
export type Pair<T> = readonly [T, T];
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

/** What a cell's floor is: its region's, or Expedition's shallow water, deep water or island. */
export type Ground = Region | "w" | "d" | "i";

/** A rectangle of one ground. A later area covers an earlier one. */
export interface Area extends Cell, Size {
  ground: Ground;
}

export type ThingKind = "key" | "stand" | "exit" | "compass" | "vision" | "landmark" | SiteKind;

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

/** Something in a player's square, relative to the player. */
export interface SeenThing extends Traits {
  kind: ThingKind | "opponent";
  dx: number;
  dy: number;
}
