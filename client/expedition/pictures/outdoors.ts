// The sea and the corridors from the side, as observers see them.
import type { Scene } from "../../../modules/expedition/wire";
import type { Slot } from "../../../modules/protocol/things";
import { heroArt } from "../../art/heroes";
import type { Art } from "../../art/sprite";
import { exitArt } from "../../art/things";
import {
  DOLPHIN,
  FAT_FISH,
  FIN,
  FLYING_FISH,
  GULLS,
  riderArt,
  SHARK,
  SPOUTING_WHALE,
  swimmerArt,
} from "../art/creatures";
import { MOON, SUN } from "../art/props";
import { BUOY, PALM, SITE_ART } from "../art/sites";
import { FAR, scatter, type Brush } from "./brush";

export const OUTDOORS = { width: 96, height: 48 };

/** How a player looks in the water; on land, as usual. */
export function seafarer(slot: Slot, { at, dolphin, busy }: Scene, frame = 0): Art | undefined {
  if (busy === "whale") return SPOUTING_WHALE[frame % 2];
  if (at !== "sea") return undefined;
  return dolphin === "ridden" ? riderArt(slot, frame) : swimmerArt(slot, frame);
}

/** Stars go round the head of someone who has had a setback. */
export function paintDaze(brush: Brush, { busy }: Scene, x: number, y: number): void {
  if (busy !== "drowned" && busy !== "bitten" && busy !== "crashed") return;
  for (const star of [0, 1, 2]) {
    const angle = brush.now / 180 + star * 2.1;
    const [left, top] = [x + 7 * Math.cos(angle), y + 2 * Math.sin(angle)];
    brush.box("#ffe14d", left - 1, top, 3, 1);
    brush.box("#ffe14d", left, top - 1, 1, 3);
  }
}

export function paintSky(brush: Brush, night: boolean, horizon: number): void {
  const shades = night ? ["#0b0a2a", "#151245", "#221a5e"] : ["#3f8fe0", "#62b4f0", "#9ad8f5"];
  shades.forEach((shade, index) => brush.band(shade, index ? horizon - 22 + 8 * index : -FAR));
  for (let star = 0; night && star < 40; star++) {
    if (brush.beat(400, 7) === star % 7) continue;
    brush.box("#fff4dc", 240 * scatter(star) - 120, horizon - 4 - 50 * scatter(star + 50), 1, 1);
  }
}

/** Something that passes from right to left at `speed` pixels a second, and comes round again. */
const passing = (brush: Brush, speed: number, start: number) => 80 - (((brush.now * speed) / 1000 + start) % 160);

export function paintSea(brush: Brush, scene: Scene): void {
  const { night = false, at, dolphin, shark, busy } = scene;
  const speed = at === "island" ? 0 : dolphin === "ridden" || busy ? 45 : 14;
  const swell = brush.beat(350);
  paintSky(brush, night, 0);
  brush.put(night ? MOON : SUN, 34, -8);
  for (const gull of night ? [] : [0, 1]) {
    brush.put(GULLS[(swell + gull) % 2], -passing(brush, 9, 50 + 23 * gull), -8 - 6 * gull);
  }
  brush.band(night ? "#0a2050" : "#17699e", 0);
  brush.band(night ? "#07163a" : "#125488", 20);
  for (let wave = 0; wave < 26; wave++) {
    const x = passing(brush, speed + 3, 160 * scatter(wave));
    brush.box(night ? "#33579c" : "#7cc8ea", x, 1 + 40 * scatter(wave + 30), 4, 1);
  }

  if (at === "island") {
    for (const row of [0, 1, 2, 3]) {
      brush.box(row < 3 ? "#e8d39a" : "#a98a4e", -20 - 4 * row, 6 + 2 * row, 40 + 8 * row, 2);
    }
    brush.put(PALM, 12, 8);
    brush.put(heroArt(brush.slot), -6, 10);
  } else {
    brush.put(BUOY, passing(brush, speed, 40), 4 + swell);
    brush.put(seafarer(brush.slot, scene, swell), 0, 15 + swell);
  }
  if (dolphin === "near") brush.put(DOLPHIN, 28, (at === "island" ? 24 : 18) - swell, true);
  if (shark) brush.put(shark === "chasing" ? SHARK : FIN, shark === "chasing" ? -22 + 3 * swell : -36, 15);
  const leap = (brush.now % 4000) / 900;
  if (night || shark || at === "island" || leap <= 0 || leap >= 1) return;
  brush.put(brush.beat(4000) ? FAT_FISH : FLYING_FISH, -42 + 18 * leap, 24 - 14 * Math.sin(leap * Math.PI));
}

/** The hero on the run, and what they are running to. */
export function paintCorridor(brush: Brush, scene: Scene): void {
  const { night = false, goal, busy } = scene;
  const run = busy ? 0 : brush.now / 30;
  paintSky(brush, night, -6);
  brush.put(night ? MOON : SUN, 34, -12);
  brush.band(night ? "#1c4a3a" : "#2a7a3c", -6);
  brush.band(night ? "#2f7a55" : "#5cc455", -8, 3);
  for (let seam = -12; seam < 14; seam++) brush.box("#0004", 12 * seam - (run % 12), -5, 1, 13);
  brush.band("#14301f", 8);
  for (let tuft = 0; tuft < 12; tuft++) {
    brush.box("#1f4a2b", passing(brush, busy ? 0 : 33, 160 * scatter(tuft)), 10 + 30 * scatter(tuft + 9), 3, 1);
  }
  brush.put(heroArt(brush.slot, run ? 1 + brush.beat(130) : 0), -22, 14);
  paintDaze(brush, scene, -22, -1);
  for (const dot of [0, 1, 2]) brush.box(brush.beat(200, 3) === dot ? "#ffe14d" : "#fff4dc80", -6 + 6 * dot, 9, 2, 2);
  brush.put(goal ? SITE_ART[goal](scene.goalVariant) : exitArt(brush.slot, true), 26, 14);
}
