// Draws the square of a player who moves a step at a time.
import type { Scene, View } from "../../modules/protocol/messages";
import type { Cell, Direction, SeenThing, Slot } from "../../modules/protocol/things";
import { STEPS } from "../../modules/shared/geometry";
import { rival } from "../../modules/shared/race";
import { TILE } from "../art/grounds";
import { heroArt } from "../art/heroes";
import { slotColour, sprite, stamp, type Art } from "../art/sprite";
import { MARGIN, terrain } from "../art/terrain";
import { artOf, exitArt, keyArt } from "../art/things";
import type { Mode } from "../mode";
import { reducedMotion } from "../ui/parts";
import { Glider, paintBurst, paintShadow } from "./motion";
import { CENTRE, groundAt, wayOut } from "./square";
import { Viewport } from "./viewport";

const BUMP_MS = 160;
/** Says "this one is you" when the match begins and whenever an opponent is in sight. */
export const MARKER: Art = "xxx| .xx| ..x|";

const sideOf = ({ radius }: View) => (2 * radius + 1) * TILE + 2 * MARGIN;

export class Picture {
  private readonly viewport: Viewport;
  private readonly pen: CanvasRenderingContext2D;
  private readonly slot: Slot;
  private readonly mode: Mode;
  private readonly camera = new Glider();
  private readonly hero = new Glider();
  private opponents = new Map<Slot, Glider>();
  private view: View | undefined;
  private scene: Scene | undefined;
  private terrain: HTMLCanvasElement | undefined;
  private previous: HTMLCanvasElement | undefined;
  /** The last few terrains, to paint over: a new canvas costs more than all else that a step does. */
  private terrains: HTMLCanvasElement[] = [];
  /** The previous terrain, kept until its last row has slid off the screen. */
  private leaving: { image: HTMLCanvasElement; dir: Direction } | undefined;
  private paintedAt = 0;
  private bump = { at: -Infinity, x: 0, y: 0 };
  private lastBurst = { at: -Infinity, colour: "" };

  constructor(canvas: HTMLCanvasElement, slot: Slot, mode: Mode) {
    this.mode = mode;
    this.viewport = new Viewport(canvas);
    this.pen = this.viewport.pen;
    this.slot = slot;
    this.hero.facesWest = slot % 2 === 0;
  }

  show(view: View): void {
    this.view = view;
    this.previous = this.terrain;
    const inUse = [this.previous, this.leaving?.image].filter((it) => !!it);
    const spare = this.terrains.find((it) => !inUse.includes(it));
    this.terrain = terrain(view.walls, view.ground, 2 * view.radius + 1, this.mode.grounds, spare);
    this.terrains = [this.terrain, ...this.terrains.filter((it) => it !== spare)];
  }

  showScene(scene: Scene | undefined): void {
    this.scene = scene;
  }

  /** Follows the `show` of a view whose centre is one cell on. */
  stepped(dir: Direction): void {
    this.leaving = this.previous && { image: this.previous, dir };
    for (const glider of [this.camera, this.hero, ...this.opponents.values()]) glider.fallBehind(dir);
  }

  bumped(dir: Direction): void {
    this.bump = { at: performance.now(), x: STEPS[dir].dx, y: STEPS[dir].dy };
    if (STEPS[dir].dx) this.hero.facesWest = dir === "w";
  }

  burst(colour: string): void {
    this.lastBurst = { at: performance.now(), colour };
  }

  paint(destination: Cell, cooldown: number): void {
    const view = this.view;
    if (!view || !this.terrain) return;
    const pen = this.pen;
    const now = performance.now();
    const stride = (now - this.paintedAt) / Math.max(cooldown, 40);
    this.viewport.begin(sideOf(view), now - this.paintedAt);
    this.paintedAt = now;
    this.camera.follow(CENTRE, stride, now);
    this.hero.follow(destination, stride, now);
    if (!this.camera.x && !this.camera.y) this.leaving = this.previous = undefined;

    pen.translate(-Math.round(this.camera.x * TILE), -Math.round(this.camera.y * TILE));
    if (this.leaving) {
      const { dx, dy } = STEPS[this.leaving.dir];
      stamp(pen, this.leaving.image, -dx * TILE, -dy * TILE);
    }
    stamp(pen, this.terrain, 0, 0);
    // A key lies on top of whatever shares its cell.
    for (const keys of [false, true]) {
      for (const thing of view.things) if ((thing.kind === "key") === keys) this.paintThing(view, thing, now);
    }
    this.paintHeroes(view, stride, now);
    paintBurst(pen, this.lastBurst.colour, now - this.lastBurst.at);
    // The mode paints only where there is something to see.
    pen.globalCompositeOperation = "source-atop";
    this.mode.paint?.(pen, now);
    this.viewport.finish();
  }

  private paintThing(view: View, thing: SeenThing, now: number): void {
    const { kind, owner, dx, dy } = thing;
    const way = kind === "exit" && !dx && !dy ? wayOut(view, this.slot) : undefined;
    if (way) this.paintDaylight(way, now);
    const art = way ? exitArt(this.slot, true) : artOf(thing, this.mode.things);
    if (!art || kind === "opponent") return;
    const floats = (kind === "key" || kind === "vision") && !reducedMotion.matches;
    if (floats) paintShadow(this.pen, dx * TILE, dy * TILE);
    stamp(this.pen, sprite(art, owner), dx * TILE, dy * TILE + (floats ? 1.5 * Math.sin(now / 200) - 1 : 0));
  }

  /** A gap in the border, with light pouring through it. */
  private paintDaylight(way: Direction, now: number): void {
    const pen = this.pen;
    const { dx, dy } = STEPS[way];
    const drift = reducedMotion.matches ? 0 : Math.floor(now / 70) % 6;
    pen.save();
    pen.transform(dx, dy, -dy, dx, 0, 0);
    pen.fillStyle = "#ffe14d";
    for (let band = 0; band < 8; band++) {
      pen.globalAlpha = 1 - band / 8;
      pen.fillRect(6 + band * 7, -7 - band * 2, 7, 14 + band * 4);
    }
    pen.globalAlpha = 1;
    pen.fillStyle = "#07040f";
    for (let row = 0; row < 6; row++) pen.fillRect(15 + drift + row, row - 6, 1, 12 - 2 * row);
    pen.restore();
  }

  private paintHeroes(view: View, stride: number, now: number): void {
    const pen = this.pen;
    const slot = this.slot;
    const look = (who: Slot, frame: number, known: { scene?: Scene; ground?: string }) =>
      sprite(this.mode.look?.(who, frame, known) ?? heroArt(who, frame), who);
    const before = this.opponents;
    this.opponents = new Map();
    // Players in one cell stand shoulder to shoulder.
    let apart = 0;
    // In a match of two, the opponent comes without an `owner`.
    for (const { kind, owner = rival(slot), dx, dy } of view.things) {
      if (kind !== "opponent") continue;
      const there = { x: dx, y: dy };
      const opponent = before.get(owner) ?? Object.assign(new Glider(), there);
      this.opponents.set(owner, opponent);
      const aside = dx || dy ? 0 : owner > slot ? 4 : -4;
      apart ||= -aside;
      opponent.follow(there, stride, now);
      const image = look(owner, opponent.frame(now), { ground: groundAt(view, dx, dy) });
      stamp(pen, image, opponent.x * TILE + aside, opponent.y * TILE - 1, opponent.facesWest);
    }

    const hero = this.hero;
    const bump = (now - this.bump.at) / BUMP_MS;
    const lunge = bump < 1 && !reducedMotion.matches ? 4 * Math.sin(bump * Math.PI) : 0;
    const frame = hero.frame(now);
    // Rounded from the camera, or the two roundings would make the hero tremble.
    const place = (axis: "x" | "y") =>
      Math.round(this.camera[axis] * TILE) +
      Math.round((hero[axis] - this.camera[axis]) * TILE + lunge * this.bump[axis]);
    const x = place("x") + apart;
    const y = place("y");
    const hop = frame === 1 ? 2 : 1;
    paintShadow(pen, x, y + 1);
    stamp(pen, look(slot, frame, { scene: this.scene }), x, y - hop, hero.facesWest);
    if (view.carrying) stamp(pen, sprite(keyArt(view.carrying), view.carrying), x, y - 12 - hop, hero.facesWest);
    else if (this.opponents.size || !view.ack) stamp(pen, sprite(MARKER, slot), x, y - 14);
    if (lunge) {
      pen.fillStyle = slotColour(slot);
      const { x: dx, y: dy } = this.bump;
      for (const side of [-1, 1]) {
        const spread = side * Math.round(4 + 6 * bump);
        pen.fillRect(x + dx * 5 + dy * spread - 1, y + dy * 5 + dx * spread - 1, 2, 2);
      }
    }
  }
}
