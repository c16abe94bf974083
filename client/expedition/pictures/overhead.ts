// What Expedition paints over the player's square: buoys, creatures and the night.
import type { ServerMessage, View } from "../../../modules/protocol/messages";
import type { Direction } from "../../../modules/protocol/things";
import { DIRECTIONS, STEPS } from "../../../modules/shared/geometry";
import { TILE } from "../../art/grounds";
import type { Art } from "../../art/sprite";
import { me, view } from "../../net/store";
import { groundAt } from "../../play/square";
import { play } from "../../sound";
import { reducedMotion } from "../../ui/parts";
import { DOLPHIN, FAT_FISH, FLYING_FISH, GULLS } from "../art/creatures";
import { BUOY, PALM } from "../art/sites";
import { scene } from "../journal";
import { PLOP } from "../tunes";
import { Brush, FAR, scatter } from "./brush";
import { paintDaze } from "./outdoors";
import { isWater, waterBeside } from "./waters";

const LEAP_MS = 900;
const FISH: Partial<Record<string, Art>> = { "fish.flying": FLYING_FISH, "fish.fat": FAT_FISH };

let leaps: { art: Art; dx: number; dy: number; at: number }[] = [];

export function watchForFish(message: ServerMessage): void {
  const art = message.t === "event" && FISH[message.line ?? ""];
  if (!art) return;
  const spot = Number(message.value);
  leaps = [...leaps.slice(-3), { art, dx: (spot % 5) - 2, dy: Math.floor(spot / 5) - 2, at: performance.now() }];
  play(PLOP);
}

/** Surf along each side of an island's cell that meets the water, and a palm on its north-east corner. */
function paintShore(brush: Brush, square: View, dx: number, dy: number): void {
  const wet = (dir: Direction) => isWater(groundAt(square, dx + STEPS[dir].dx, dy + STEPS[dir].dy));
  for (const { dx: x, dy: y } of DIRECTIONS.filter(wet).map((dir) => STEPS[dir])) {
    for (let wave = 0; wave < 5; wave++) {
      const [out, along] = [TILE / 2 + ((wave + brush.beat(450)) % 2), 4 * wave - 8];
      const [width, height] = x ? [2, 4] : [4, 2];
      brush.box(
        "#d9f6ff",
        dx * TILE + (x ? x * out : along) - width / 2,
        dy * TILE + (y ? y * out : along) - height / 2,
        width,
        height,
      );
    }
  }
  if (wet("n") && wet("e")) brush.put(PALM, dx * TILE + 6, dy * TILE - 5);
}

/** Stretches are shallow and deep by turns, so a line of buoys runs wherever the two meet. */
function paintWater(brush: Brush, square: View, night: boolean): void {
  const half = TILE / 2;
  const bob = brush.beat(450);
  for (let dy = -square.radius; dy <= square.radius; dy++) {
    for (let dx = -square.radius; dx <= square.radius; dx++) {
      const here = groundAt(square, dx, dy);
      if (here === "i") paintShore(brush, square, dx, dy);
      if (!isWater(here)) continue;
      const across = here === "w" ? "d" : "w";
      const [x, y] = [dx * TILE, dy * TILE];
      if (groundAt(square, dx + 1, dy) === across) {
        for (const knot of [-5, -1, 3]) brush.box("#fff4dc", x + half, y + knot, 1, 2);
        brush.put(BUOY, x + half + 0.5, y + half + 2 + bob);
      }
      if (groundAt(square, dx, dy + 1) === across) {
        for (const knot of [-5, -1, 3]) brush.box("#fff4dc", x + knot, y + half, 2, 1);
        brush.put(BUOY, x + half + 0.5, y + half + 2 + bob);
      }
      const glint = scatter(brush.beat(500, 1000) + 31 * dx + 97 * dy);
      if (glint < 0.15 && (dx || dy)) brush.box(night ? "#ffe14d" : "#d9f6ff", x - 7 + 90 * glint, y - 5, 2, 1);
    }
  }
}

function paintFish(brush: Brush, square: View, now: number): void {
  for (const { art, dx, dy, at } of leaps) {
    if (now - at > LEAP_MS || !isWater(groundAt(square, dx, dy))) continue;
    const flown = reducedMotion.matches ? 0.5 : (now - at) / LEAP_MS;
    brush.box("#d9f6ff", dx * TILE + (flown < 0.5 ? -11 : 5), dy * TILE + 6, 6, 1);
    brush.put(art, dx * TILE - 8 + 16 * flown, dy * TILE + 6 - 12 * Math.sin(flown * Math.PI));
  }
}

function paintGulls(brush: Brush): void {
  for (const gull of [0, 1]) {
    const x = ((brush.now / 35 + 170 + 19 * gull) % 420) - 210;
    brush.put(GULLS[(brush.beat(260) + gull) % 2], x, -46 + 9 * gull + 4 * Math.sin(x / 20));
  }
}

/** Moonlight over everything, and a lantern's ring round the player. */
function paintNight({ pen }: Brush): void {
  const gloom = pen.createRadialGradient(0, 0, TILE, 0, 0, 3.5 * TILE);
  gloom.addColorStop(0, "#ffd27a14");
  gloom.addColorStop(0.3, "#1a0c5c70");
  gloom.addColorStop(1, "#0c0438a8");
  pen.fillStyle = gloom;
  pen.fillRect(-FAR, -FAR, 2 * FAR, 2 * FAR);
}

export function paintOverhead(pen: CanvasRenderingContext2D, now: number): void {
  const square = view();
  if (!square) return;
  const brush = new Brush(pen, me(), reducedMotion.matches ? 0 : now);
  const { at, night = false, dolphin } = scene();
  if (/[wd]/.test(square.ground)) paintWater(brush, square, night);
  paintFish(brush, square, now);
  const wet = dolphin === "near" && waterBeside(square);
  if (wet) brush.put(DOLPHIN, wet.dx * TILE, wet.dy * TILE + 4 - 2 * brush.beat(400), wet.dx > 0);
  if (night) paintNight(brush);
  else if (at === "sea" || at === "island") paintGulls(brush);
  paintDaze(brush, scene(), 0, -11);
}
