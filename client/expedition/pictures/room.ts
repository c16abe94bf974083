// A puzzle's room: walls, the hero, a door, and the puzzle's own furniture.
import type { Scene } from "../../../modules/expedition/wire";
import { heroArt } from "../../art/heroes";
import { CHANDELIER, DOORS, MOON, SPIDER, SUN, TORCHES } from "../art/props";
import type { RoomLook } from "../room-look";
import { solved } from "../scene";
import { FAR, type Brush } from "./brush";

export const ROOM = { width: 104, height: 56 };
export const FLOOR = 20;
export const DOOR_X = 38;

/** What a tall picture has room for, above the puzzle. */
function paintLoft(brush: Brush, night: boolean): void {
  brush.box("#6b6689", -1, -FAR, 2, FAR - 44);
  brush.put(CHANDELIER, 0, -38);
  const drop = 2 * brush.beat(700, 3);
  brush.box("#b9b4d080", 34, -FAR, 1, FAR - 42 + drop);
  brush.put(SPIDER, 34, -37 + drop);
  brush.box("#07040f", -45, -57, 22, 24);
  brush.box("#b9b4d0", -44, -56, 20, 22);
  brush.box(night ? "#151245" : "#62b4f0", -42, -54, 16, 18);
  brush.put(night ? MOON : SUN, -34, -41);
  brush.box("#6b6689", -46, -34, 24, 2);
}

function paintWalls(brush: Brush, high: number): void {
  const across = brush.pen.canvas.width / 2;
  for (let y = FLOOR - 7, row = 0; y > -high - 7; y -= 7, row++) {
    brush.band("#0003", y, 1);
    for (let x = -16 * Math.ceil(across / 16) + 8 * (row % 2); x < across; x += 16) brush.box("#0003", x, y + 1, 1, 6);
  }
  for (const side of [-1, 1]) brush.put(TORCHES[brush.beat(170 + 20 * side)], side * 48, -10);
}

export function paintRoom(
  brush: Brush,
  scene: Scene,
  { wall, outdoors, door = DOORS.wooden, furnish }: RoomLook,
): void {
  const high = brush.pen.canvas.height;
  // Spare height goes to the wall, which has more to look at than the floor.
  const spare = high - ROOM.height;
  brush.pen.translate(0, Math.round(spare * 0.35));
  brush.band(wall, -FAR, 2 * FAR);
  if (!outdoors) paintWalls(brush, high);
  brush.band("#3f2a3a", FLOOR);
  brush.band("#0005", FLOOR, 1);
  for (let y = FLOOR + 4; y < high; y += 5) brush.band("#0003", y, 1);
  if (spare > 32 && !outdoors) paintLoft(brush, !!scene.night);

  const won = solved(scene);
  if (door) brush.put(won ? DOORS.open : door, DOOR_X, FLOOR);
  furnish(brush, scene);
  const toiling = scene.busy === "working";
  const hop = won ? 3 * brush.beat(250) : 0;
  brush.put(heroArt(brush.slot, toiling ? 1 + brush.beat(120) : 0), -38, FLOOR + 3 - hop);
  if (toiling) brush.box("#8ff0ee", -30 + brush.beat(150, 3), FLOOR - 13 + brush.beat(150, 3), 1, 2);
}
