// What Duel paints over the maze. It is all on the canvas, since a CSS animation beside it would slow every frame.
import { rival } from "../../modules/shared/race";
import { TILE } from "../art/grounds";
import { heroArt } from "../art/heroes";
import { slotColour, sprite, stamp, type Art } from "../art/sprite";
import { exitArt, keyArt } from "../art/things";
import { me, view } from "../net/store";
import { colour, paintFootsteps, paintLead, paintRim, type Pen } from "../play/cues";
import { paintBurst } from "../play/motion";
import { reducedMotion } from "../ui/parts";
import { printArt, SPARK, USE_ART } from "./art";
import { alarm, scene, takesSparks } from "./scene";

/** The time between two beats of the alarm. */
export const BEAT_MS = 840;
const EFFECT_MS = 1100;

/** The rival runs along the top with their key or door. A dark band sets this apart from the real rival. */
const parade = (prize: () => Art) => (pen: Pen, half: number, progress: number) => {
  const who = rival(me());
  paintRim(pen, half, slotColour(who), 1 - progress);
  pen.fillStyle = colour("k");
  pen.globalAlpha = Math.min(0.85, 8 * progress, 8 - 8 * progress);
  pen.fillRect(-half, -half, 2 * half, 38);
  pen.fillStyle = slotColour(who);
  pen.fillRect(-half, 38 - half, 2 * half, 1);
  pen.globalAlpha = 1;
  const swing = 2 * progress - 1;
  // Quickly in, slowly past the middle, and quickly out.
  const x = (swing ** 3 + swing / 6) * half;
  pen.scale(2, 2);
  stamp(pen, sprite(heroArt(who, 1 + (Math.floor(progress * 12) % 2)), who), x / 2 - 8, 10 - half / 2);
  stamp(pen, sprite(prize(), who), x / 2 + 8, 10 - half / 2);
};

/** Each is given the picture's half side and its own progress, from 0 to 1. */
const EFFECTS = {
  rivalKey: parade(() => keyArt(rival(me()))),
  rivalDoor: parade(() => exitArt(rival(me()), true)),
  robbed: (pen, half, progress) => paintRim(pen, half, colour("r"), 1 - progress),
  spark: (pen, _, progress) => paintBurst(pen, colour("p"), progress * EFFECT_MS),
  rocket(pen, half, progress) {
    pen.fillStyle = colour("w");
    pen.globalAlpha = Math.max(0, 0.8 - 3 * progress);
    pen.fillRect(-half, -half, 2 * half, 2 * half);
    pen.globalAlpha = 1;
    paintBurst(pen, colour("o"), progress * EFFECT_MS);
    // The rocket has dropped the hero off, and flies on.
    const flown = progress ** 2 * half * 1.4;
    for (let puff = 1; puff < 9; puff++) {
      const [along, size] = [flown - 6 - 5 * puff, 6 - (puff >> 1)];
      pen.fillStyle = colour(puff < 3 ? "y" : puff < 6 ? "o" : "s");
      if (along > 0) pen.fillRect(Math.round(along) - 2, -Math.round(along) - 2 + (puff % 2) * 2, size, size);
    }
    pen.scale(2, 2);
    stamp(pen, sprite(USE_ART.rocket), 4 + flown / 2, -4 - flown / 2);
  },
  gust(pen, half, progress) {
    pen.fillStyle = colour("c");
    for (let streak = 0; streak < 18; streak++) {
      const x = (progress * (4 + (streak % 3)) - 1.4 - ((streak * 7) % 10) / 10) * half;
      pen.fillRect(Math.round(x), Math.round((streak / 9 - 0.95) * half), 14 + (streak % 4) * 6, 1);
    }
    pen.scale(2, 2);
    stamp(
      pen,
      sprite(USE_ART.gust),
      (progress - 0.5) * half * 1.2,
      3 * Math.sin(progress * 14),
      progress % 0.16 < 0.08,
    );
  },
} satisfies Record<string, (pen: Pen, half: number, progress: number) => void>;

export type Effect = keyof typeof EFFECTS;

let latest: { effect: Effect; at: number } | undefined;

export function startEffect(effect: Effect): void {
  latest = { effect, at: performance.now() };
}

/** A spark twinkles for a player who can take it, and is dull for one who cannot. */
function paintSparks(pen: Pen, now: number): void {
  const lit = takesSparks();
  for (const { kind, dx, dy } of view()?.things ?? []) {
    if (kind !== "spark" || !(dx || dy)) continue;
    const [x, y] = [dx * TILE, dy * TILE];
    if (lit) {
      const reach = 6 + (reducedMotion.matches ? 0 : Math.floor(now / 140) % 3);
      pen.fillStyle = colour("y");
      for (const side of [-reach, reach]) for (const end of [-reach, reach]) pen.fillRect(x + side, y + end, 1, 1);
    } else {
      stamp(pen, sprite(DULL_SPARK), x, y);
    }
  }
}

const DULL_SPARK = SPARK.replace(/[pv]/g, "S").replace(/[wy]/g, "s");

export function paint(pen: Pen, now: number): void {
  paintSparks(pen, now);
  // The rest is fixed to the screen: it does not scroll with the maze, and it shows beyond the map's edge.
  const half = pen.canvas.width / 2;
  pen.setTransform(1, 0, 0, 1, half, half);
  pen.globalCompositeOperation = "source-over";
  const { heard, lead } = scene();
  if (alarm()) paintRim(pen, half, colour("r"), reducedMotion.matches ? 0.7 : 1 - (0.6 * (now % BEAT_MS)) / BEAT_MS);
  // Hide the arrow once the key is in sight, or it would cover the key.
  if (lead && !view()?.things.some(({ kind, owner }) => kind === "key" && owner === me()))
    paintLead(pen, lead, now, colour("y"));
  if (heard) paintFootsteps(pen, half, heard, now, sprite(printArt(rival(me())), rival(me())), slotColour(rival(me())));
  const progress = latest ? (now - latest.at) / EFFECT_MS : 1;
  pen.imageSmoothingEnabled = false;
  if (latest && progress < 1 && !reducedMotion.matches) EFFECTS[latest.effect](pen, half, progress);
}
