import type { Scene } from "../../modules/expedition/wire";
import type { Art } from "../art/sprite";
import type { Brush } from "./pictures/brush";

export interface Prop {
  name(): string;
  art: Art;
}

export interface RoomLook {
  wall: string;
  /** A wooden one if not given, and none if empty. */
  door?: Art;
  /** It has a sky in place of walls. */
  outdoors?: true;
  /** What the device's buttons are, in the order of their `arg`. */
  props?: Prop[];
  /** Its keys are told apart by their numbers. */
  numbered?: true;
  /** Its cipher wheel does not spell the word out. */
  windowless?: true;
  /** What stands on each kind of tile. */
  tiles?: Partial<Record<string, Art>>;
  furnish(brush: Brush, scene: Scene): void;
  /** What observers see in place of the furniture, since they are not shown the device. */
  exhibit?(brush: Brush, scene: Scene): void;
}
