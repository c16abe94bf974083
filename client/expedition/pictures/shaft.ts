// The volcano in section: the shaft, its three ledges and the balloon.
import type { Berth, Scene } from "../../../modules/expedition/wire";
import type { Cell } from "../../../modules/protocol/things";
import { heroArt } from "../../art/heroes";
import { VISION } from "../../art/things";
import { BAG, BASKET, BURNER, FLAMES, HOOK, LIMP_BAG, TELESCOPE, WRECK } from "../art/balloon";
import { GULLS } from "../art/creatures";
import { FRAGMENT_ART } from "../art/items";
import { FAR, scatter, type Brush } from "./brush";
import { paintDaze, paintSky } from "./outdoors";

const LEVEL = 23;
const WALL = 46;
/** The floor is at 0, and up is negative. */
const RIM = -4 * LEVEL - 48;
export const SHAFT = { width: 2 * WALL + 16, height: -RIM + 20 };

/** `edge` is where a ledge ends, out in the shaft. */
const LEDGES: Partial<Record<Berth, { y: number; edge: number; hook?: true }>> = {
  narrow: { y: -2 * LEVEL, edge: 22, hook: true },
  viewpoint: { y: -3 * LEVEL, edge: -26 },
  wide: { y: -4 * LEVEL, edge: 15, hook: true },
};

/** Where the foot of the basket is. */
function mooring(berth: Berth): Cell {
  const ledge = LEDGES[berth];
  if (ledge) return { x: ledge.edge - 11 * Math.sign(ledge.edge), y: ledge.y + 3 };
  return berth === "bottom" ? { x: 0, y: 0 } : { x: -6, y: -Number(berth.slice(3)) * LEVEL };
}

function footing(berth: Berth): Cell {
  const ledge = LEDGES[berth];
  return ledge ? { x: ledge.edge + 13 * Math.sign(ledge.edge), y: ledge.y } : { x: -24, y: 0 };
}

function paintRock(brush: Brush, night: boolean): void {
  paintSky(brush, night, RIM + 8);
  if (!night) brush.put(GULLS[brush.beat(300)], ((brush.now / 90 + 150) % 260) - 130, RIM - 2);
  ["#4a2440", "#3d1b36", "#33142c", "#2b1022", "#3a1220"].forEach((shade, depth) =>
    brush.box(shade, -WALL - 4, RIM + 8 + depth * 27, 2 * WALL + 8, FAR),
  );
  for (let row = 0; row * 4 < -RIM; row++) {
    const y = RIM + row * 4;
    // The crater narrows to a jagged lip, and the mountain widens below it.
    const lip = Math.max(0, 34 - 11 * Math.abs(row - 1));
    for (const side of [-1, 1]) {
      const inner = WALL - lip + Math.floor(3 * scatter(row * 2 + side));
      const outer = WALL + 2 + row * 4;
      brush.box(row % 5 === 3 ? "#54301f" : "#653a26", side > 0 ? inner : -outer, y, outer - inner, 4);
      brush.box("#a9683a", side > 0 ? inner : -inner - 2, y, 2, 4);
      brush.box("#3f2218", side * (inner + 5 + (outer - inner - 10) * scatter(row + 70 * side)), y + 1, 3, 2);
    }
  }
  brush.band("#3f2218", 0);
  brush.box("#a9683a", -WALL, 0, 2 * WALL, 2);
  brush.band("#a3243f", 6);
  for (let wave = -20; wave < 20; wave++) brush.box("#ff8a2b", wave * 8 + 4 * brush.beat(500), 6, 4, 1);
  for (let ember = 0; ember < 9; ember++) {
    const rise = (brush.now / 60 + 120 * scatter(ember)) % 120;
    brush.box("#ff8a2b90", 70 * scatter(ember + 20) - 35 + 2 * Math.sin(rise / 6), -rise, 1, 1);
  }
}

function paintLedges(brush: Brush, { artifact, fragments }: Scene): void {
  for (let level = 1; level <= 4; level++) {
    for (let x = -WALL + 4; x < WALL - 2; x += 6) brush.box("#ffffff20", x, -level * LEVEL, 2, 1);
  }
  for (const { y, edge, hook } of Object.values(LEDGES)) {
    for (const [row, colour] of ["#f2c791", "#a9683a", "#653a26", "#653a26"].entries()) {
      const inner = Math.abs(edge) + Math.max(0, row - 1) * 5;
      brush.box(colour, edge > 0 ? inner : -WALL - 3, y + 2 * row, WALL + 3 - inner, 2);
    }
    if (hook) brush.put(HOOK, edge + 3, y);
  }
  const float = brush.beat(400);
  brush.put(TELESCOPE, -36, -3 * LEVEL, true);
  if (artifact) brush.put(VISION, 45, -2 * LEVEL - float);
  if (!fragments.includes("volcano")) brush.put(FRAGMENT_ART.volcano, 41, -4 * LEVEL - 1 - float);
}

function paintBalloon(brush: Brush, scene: Scene, { x, y }: Cell): void {
  const { burner, lidOpen, standing, tied, balloon = "bottom" } = scene;
  const burning = burner === "burning";
  const ledge = tied && LEDGES[balloon];
  if (ledge) {
    for (let knot = x + 8; knot < ledge.edge + 6; knot++) brush.box("#ffe14d", knot, y - 7 + (knot & 1), 1, 2);
  }
  for (const side of [-1, 1]) {
    for (let step = 0; step < 6; step++) brush.box("#f2c791", x + side * (8.5 - step) - 0.5, y - 8 - 3 * step, 1, 3);
  }
  if (!standing) brush.put(heroArt(brush.slot), x, y - 2);
  brush.put(BASKET, x, y);
  brush.put(burning ? BAG : LIMP_BAG, x, y - 23);
  brush.put(BURNER[lidOpen ? "open" : "shut"], x, y - 15);
  if (burning && lidOpen) brush.put(FLAMES[brush.beat(110)], x, y - 19);
}

/** A painter that remembers where the balloon was, so that it floats to where it is. */
export function shaftPainter(): (brush: Brush, scene: Scene) => void {
  let basket: Cell | undefined;
  let paintedAt = 0;
  return (brush, scene) => {
    const { balloon, standing, busy, tied } = scene;
    const target = balloon && mooring(balloon);
    const share = brush.now ? 1 - Math.exp((paintedAt - brush.now) / 220) : 1;
    const toward = (from: number, to: number) => from + (to - from) * share;
    basket = target && basket ? { x: toward(basket.x, target.x), y: toward(basket.y, target.y) } : target;
    paintedAt = brush.now;

    // A picture too low for the whole shaft follows the player.
    const hero = standing ? footing(standing) : (basket ?? footing("bottom"));
    const half = brush.pen.canvas.height / 2;
    const eye = Math.min(10 - half, Math.max(RIM - 10 + half, hero.y - 22));
    brush.pen.translate(0, -Math.round(eye));

    paintRock(brush, !!scene.night);
    paintLedges(brush, scene);
    if (scene.wreck) brush.put(WRECK, 29, 0);
    const sway = balloon === "bottom" || tied ? 0 : Math.sin(brush.now / 450);
    if (basket) paintBalloon(brush, scene, { x: Math.round(basket.x), y: Math.round(basket.y + sway) });
    if (!standing) return;
    const climbing = busy === "climbing";
    const art = heroArt(brush.slot, climbing ? 1 + brush.beat(250) : 0);
    brush.put(art, hero.x + (climbing ? 8 : 0), hero.y + (climbing ? 22 + brush.beat(500) : 0));
    paintDaze(brush, scene, hero.x, hero.y - 15);
  };
}
