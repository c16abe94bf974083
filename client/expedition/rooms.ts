// How each puzzle looks. A new puzzle of a known pattern needs a row here and its words in the catalogue.
import type { Mark, PuzzleId, Scene } from "../../modules/expedition/wire";
import type { Art } from "../art/sprite";
import { keyArt } from "../art/things";
import { SHELF_ITEMS } from "../text/clues";
import { ATTENDANT, ROBOT } from "./art/creatures";
import { FRAGMENT_ART, ITEM_ART } from "./art/items";
import { ghostOf } from "./art/layers";
import * as art from "./art/props";
import { beamPath, cellOf, LAMP } from "./mirrors";
import { paintBuckets, paintCheeses, paintTiles } from "./pictures/boards";
import { FAR, type Brush } from "./pictures/brush";
import { DOOR_X, FLOOR } from "./pictures/room";
import type { Prop, RoomLook } from "./room-look";
import { TRIALS } from "./scene";
import { text } from "./text";

const props = (names: () => string[], arts: Art[]): Prop[] =>
  arts.map((art, index) => ({ name: () => names()[index] ?? "", art }));
const has = ({ marks }: Scene, mark: Mark) => !!marks?.includes(mark);

const CURIOS = props(() => text().curios, [art.RUG, art.CACTUS, art.PORTRAIT, art.CLOCK, art.AQUARIUM, art.BEAR]);
const SHAPES = props(() => text().shapes, art.SHAPES);
const TOOLS = props(() => text().tools, [art.HAMMER, art.DRILL, art.RAM]);
const LOST_PROPERTY = SHELF_ITEMS.map((item) => ({ name: () => text().items[item], art: ITEM_ART[item] }));
const VALVES = [1, 2, 3, 4].map((number) => ({ name: () => text().sequence.valve(number), art: art.VALVE }));

function paintGallery(brush: Brush, scene: Scene): void {
  const at = ({ x, y }: { x: number; y: number }) => [Math.round(8 * x) - 14, Math.round(8 * y) - 20] as const;
  brush.box("#d19a26", -20, -26, 45, 45);
  brush.box("#120d24", -19, -25, 43, 43);
  const path = beamPath(scene).map(at);
  for (const [index, [x, y]] of path.entries()) {
    const [toX, toY] = path[index + 1] ?? [x, y];
    brush.box("#ffe14d", Math.min(x, toX), Math.min(y, toY), Math.abs(toX - x) + 1, Math.abs(toY - y) + 1);
  }
  for (const [index, sign] of [...(scene.grid ?? "")].entries()) {
    const [x, y] = at(cellOf(index));
    if (sign === "*")
      for (const ring of [2, 1])
        brush.box(ring > 1 ? "#f5484f" : "#fff4dc", x - ring, y - ring, 2 * ring + 1, 2 * ring + 1);
    else if (sign !== ".")
      for (let dot = -2; dot <= 2; dot++) brush.box("#8ff0ee", x + dot, y + (sign === "/" ? -dot : dot), 1, 1);
  }
  const [x, y] = at(LAMP);
  brush.put(has(scene, "lit") ? art.LAMPS.lit : art.LAMPS.dark, x - 3, y + 5);
}

function paintVault(brush: Brush, { fragments }: Scene): void {
  brush.box("#07040f", -23, -23, 62, 43);
  brush.box("#b9b4d0", -22, -22, 60, 42);
  brush.box("#6b6689", -19, -19, 54, 37);
  for (const y of [-21, 18]) for (let x = -18; x < 36; x += 7) brush.box("#fff4dc", x, y, 1, 1);
  for (const y of [-14, 8]) brush.box("#d19a26", 34, y, 5, 6);
  brush.box("#ffe14d", -3, -16, 22, 15);
  brush.box("#231a42", -2, -15, 20, 13);
  brush.put(keyArt(brush.slot), 8, -5 - brush.beat(400));
  for (const [index, trial] of TRIALS.entries()) {
    brush.box("#231a42", -15 + 16 * index, 2, 14, 13);
    brush.put(fragments.includes(trial) ? FRAGMENT_ART[trial] : ghostOf(FRAGMENT_ART[trial]), -8 + 16 * index, 13);
  }
}

const VAULT_WALL = "#2b2150";

export const ROOMS: Record<PuzzleId, RoomLook> = {
  study: {
    wall: "#24483a",
    props: CURIOS,
    furnish(brush, scene) {
      brush.box("#a9683a", -44, -7, 88, 2);
      CURIOS.forEach((curio, index) => brush.put(curio.art, 14.5 * index - 36, -8));
      brush.put(art.COUNTER, 0, FLOOR);
      if (has(scene, "cracked")) brush.put(art.BIG_BUTTON, 0, FLOOR - 7);
    },
  },
  gate: {
    wall: "#3a3550",
    door: art.DOORS.barred,
    furnish(brush, scene) {
      for (const [index, item] of (["gate_key", "oil"] as const).entries()) {
        const found = scene.items.includes(item) || has(scene, "solved");
        brush.put(found ? ITEM_ART[item] : ghostOf(ITEM_ART[item]), 14 * index - 7, FLOOR - 7);
      }
      brush.put(art.COUNTER, 0, FLOOR);
      if (!has(scene, "solved")) brush.put(art.PADLOCK, DOOR_X + (scene.busy ? brush.beat(90) : 0), FLOOR - 4);
    },
  },
  well: {
    wall: "#1d4650",
    furnish(brush, scene) {
      brush.put(art.WELL, 0, FLOOR + 1);
      if (scene.items.includes("rod")) brush.put(ITEM_ART.rod, -25, FLOOR - 2 - brush.beat(400));
    },
  },
  safe: {
    wall: "#55303a",
    furnish(brush, scene) {
      brush.put(art.SAFE, scene.jammed ? brush.beat(80) : 0, FLOOR + 1);
      brush.put(scene.jammed ? art.PADLOCK : art.CACTUS, 0, FLOOR - 16);
    },
  },
  organ: {
    wall: "#382466",
    props: SHAPES,
    furnish(brush) {
      brush.put(art.ORGAN, 0, FLOOR + 1);
      art.SHAPES.forEach((shape, index) => brush.put(shape, 14 * index - 21, -5 - ((brush.beat(400) + index) % 2)));
    },
  },
  cloakroom: {
    wall: "#5a3050",
    furnish(brush, scene) {
      brush.box("#a9683a", -20, -16, 40, 2);
      for (const [index, item] of (["boots", "umbrella"] as const).entries()) {
        const worn = scene.items.includes(item);
        brush.put(ITEM_ART[item], worn ? -24 : 24 * index - 12, worn ? FLOOR + 3 : -5);
      }
      brush.put(ATTENDANT, 0, FLOOR - 5 + brush.beat(900));
      brush.put(art.COUNTER, 0, FLOOR + 1);
      if (has(scene, "soaked")) brush.box("#4a8cff", -48, FLOOR + 3, 20, 2);
    },
  },
  boiler: {
    wall: "#4d2a1e",
    props: VALVES,
    numbered: true,
    furnish(brush, scene) {
      const steaming = has(scene, "armed") && !has(scene, "cracked");
      brush.box("#b9b4d0", -2, -11, 4, 16);
      brush.band("#b9b4d0", -12, 2);
      brush.band("#6b6689", -10, 1);
      VALVES.forEach((valve, index) => brush.put(valve.art, 18 * index - 27, -5));
      brush.put(art.BOILER, steaming ? brush.beat(70) : 0, FLOOR + 1);
      if (!steaming) return;
      const drift = brush.beat(120, 6);
      for (const side of [-1, 1]) brush.put(art.STEAM, side * (13 + drift), 10 - 2 * drift);
      if (brush.beat(600)) brush.band("#f5484f20", -FAR, 2 * FAR);
    },
  },
  scroll: {
    wall: "#54401c",
    furnish(brush) {
      brush.put(art.SCROLL, 0, FLOOR - 10 - brush.beat(600));
      brush.put(art.COUNTER, 0, FLOOR);
    },
  },
  gallery: {
    wall: "#1f2d55",
    furnish(brush, scene) {
      const lit = has(scene, "lit");
      for (const x of [-18, 18]) brush.put(art.PORTRAIT, x, -8);
      if (lit) brush.box("#ffe14d", -16, FLOOR - 10, has(scene, "solved") ? 44 : 16, 1);
      brush.put(art.COUNTER, -18, FLOOR);
      brush.put(lit ? art.LAMPS.lit : art.LAMPS.dark, -18, FLOOR - 6);
      brush.put(art.MIRROR, 4, FLOOR);
      brush.put(art.TARGET, 20, FLOOR - 5);
    },
    exhibit: paintGallery,
  },
  robot: {
    wall: "#30363f",
    props: TOOLS,
    furnish(brush, scene) {
      const swing = has(scene, "solved") ? 0 : brush.beat(350);
      brush.put(ROBOT, 6, FLOOR + 1);
      brush.put(art.HAMMER, 17 + swing, FLOOR - 6 - swing);
    },
  },
  cellar: { wall: "#1b3a4a", furnish: paintBuckets },
  roof: {
    wall: "#27305e",
    outdoors: true,
    tiles: { "#": art.CHIMNEY, "*": art.HATCH },
    furnish(brush) {
      for (const x of [-12, 14]) brush.put(art.CHIMNEY, x, FLOOR);
      for (let drop = 0; drop < 14; drop++)
        brush.box("#8ff0ee", 7 * drop - 46, ((17 * drop + 4 * brush.beat(60, 12)) % 48) - 28, 1, 3);
      brush.put(ITEM_ART.umbrella, -36, FLOOR - 11);
    },
    exhibit: paintTiles,
  },
  pantry: { wall: "#4a3520", furnish: paintCheeses },
  ballroom: {
    wall: "#4d2350",
    tiles: { "#": art.COLUMN, "*": art.HATCH },
    furnish(brush) {
      for (const x of [-18, 0, 18]) brush.put(art.COLUMN, x, FLOOR);
      brush.put(art.CHANDELIER, 0, -10);
    },
    exhibit: paintTiles,
  },
  vault: { wall: VAULT_WALL, door: "", furnish: paintVault },
  shelf: {
    wall: VAULT_WALL,
    door: art.DOORS.barred,
    props: LOST_PROPERTY,
    furnish(brush, scene) {
      brush.box("#b9b4d0", -42, -7, 84, 2);
      LOST_PROPERTY.forEach((thing, index) => brush.put(thing.art, 14 * index - 35, -8));
      brush.put(has(scene, "solved") ? art.BATTERY : ghostOf(art.BATTERY), 0, FLOOR);
    },
  },
  bolts: {
    wall: VAULT_WALL,
    door: art.DOORS.barred,
    props: TOOLS,
    furnish(brush, { strength = 0, items }) {
      for (let bolt = 0; bolt < Math.min(6, strength / 10); bolt++)
        brush.box("#ffe14d", DOOR_X - 10, FLOOR - 3 - 3 * bolt, 20, 1);
      brush.put(art.BATTERY, 0, FLOOR);
      brush.put(art.DRILL, 18 + (strength ? brush.beat(80) : 0), FLOOR - 6);
      if (items.includes("boots")) brush.put(ITEM_ART.boots, -22, FLOOR + 2);
    },
  },
  motto: {
    wall: VAULT_WALL,
    door: art.DOORS.barred,
    windowless: true,
    furnish: (brush) => brush.put(art.SCROLL, 0, FLOOR - 12),
  },
  chimes: {
    wall: VAULT_WALL,
    door: "",
    props: SHAPES,
    furnish(brush, { alarm, items }) {
      art.SHAPES.forEach((shape, index) => brush.put(shape, 13 * index - 22, -5 - ((brush.beat(400) + index) % 2)));
      brush.box("#07040f", DOOR_X - 10, FLOOR - 25, 20, 25);
      brush.put(keyArt(brush.slot), DOOR_X, FLOOR - 6 - brush.beat(400));
      // The shutter comes down a pixel for each of the last seconds.
      brush.box("#b9b4d0", DOOR_X - 10, FLOOR - 25, 20, alarm ? Math.max(2, 25 - alarm) : 2);
      if (items.includes("umbrella")) brush.put(ITEM_ART.umbrella, DOOR_X - 12, FLOOR);
    },
  },
};
