// Draws the maze round a hero who never stops. The hero stays in the middle, and everything else slides past.
import type { Appearance, Cell, Direction, Slot } from "../../modules/protocol/things";
import { STEPS } from "../../modules/shared/geometry";
import { isMinotaur, worth } from "../../modules/shared/hunt";
import { TILE } from "../art/grounds";
import { sprite, stamp } from "../art/sprite";
import { CROWN } from "../art/things";
import { colour, type Pen } from "../play/cues";
import { paintShadow } from "../play/motion";
import { MARKER } from "../play/picture";
import { Viewport } from "../play/viewport";
import { reducedMotion } from "../ui/parts";
import { DOOR, KEY, loadArt, numberArt, playerArt, TURN_ARROWS } from "./art";
import { Crowd } from "./crowd";
import { paintEffect, paintHints, shake } from "./effects";
import { Follower } from "./follower";
import { cellOf, type HuntView, type Prediction } from "./prediction";
import { SeenTerrain } from "./seen-terrain";
import { soleLeader } from "./status";

const DANGER_GLOW = "#f5484f38";
const PREY_GLOW = "#fff4dc24";
const BUBBLE_DOTS = 16;
/** How far from the hero's middle the arrow of their turn is. */
const ARROW_PX = 14;

interface Figure extends Appearance {
  slot: Slot;
  shown: Follower;
  facesWest: boolean;
}

/** A ring of dots round a runner who cannot be caught. */
function paintBubble(pen: Pen, x: number, y: number, time: number): void {
  for (let dot = 0; dot < BUBBLE_DOTS; dot++) {
    const angle = (2 * Math.PI * dot) / BUBBLE_DOTS + time / 300;
    pen.fillStyle = colour(dot % 2 ? "c" : "w");
    pen.fillRect(x + Math.round(12 * Math.cos(angle)) - 1, y + Math.round(12 * Math.sin(angle)) - 2, 2, 2);
  }
}

/** A light round whoever matters most to the player, so that they are the first thing seen whatever their colour. */
function paintGlow(pen: Pen, x: number, y: number, fill: string): void {
  pen.fillStyle = fill;
  for (const [long, short] of [
    [17, 8],
    [15, 12],
    [12, 9],
  ] as const) {
    pen.fillRect(x - long, y - 2 - short, 2 * long, 2 * short);
    pen.fillRect(x - short, y - 2 - long, 2 * short, 2 * long);
  }
}

export class Picture {
  private readonly viewport: Viewport;
  private readonly terrain = new SeenTerrain();
  private readonly crowd = new Crowd();
  private readonly hero: Figure;
  private readonly prediction: Prediction;
  private view: HuntView;
  private paintedAt = 0;

  constructor(canvas: HTMLCanvasElement, slot: Slot, view: HuntView, prediction: Prediction) {
    this.viewport = new Viewport(canvas);
    this.prediction = prediction;
    this.view = view;
    this.hero = { slot, shown: new Follower(cellOf(view.status), performance.now()), facesWest: false };
    this.show(view);
  }

  show(view: HuntView): void {
    this.view = view;
    this.hero.form = view.status.form;
    this.hero.load = view.status.load;
    this.terrain.see(view);
    this.crowd.see(view, this.prediction.clock, performance.now());
  }

  paint(now: number): void {
    const { view, hero, viewport } = this;
    const { pen } = viewport;
    const { wish, route } = this.prediction;
    hero.shown.follow(route, now);
    if (wish === "e" || wish === "w") hero.facesWest = wish === "w";
    for (const opponent of this.crowd.opponents) opponent.shown.follow(opponent.route, now);

    // Half a cell less than the view each way, since the hero is seldom in the view's middle.
    viewport.begin(2 * view.radius * TILE, now - this.paintedAt);
    this.paintedAt = now;
    pen.translate(shake(now), 0);
    // Whatever loops stands still at this time.
    const time = reducedMotion.matches ? 0 : now;
    this.paintGround(time);
    paintHints(pen, view, now);
    // A Minotaur is drawn over the runners, and the hero over all.
    for (const minotaurs of [false, true]) {
      for (const it of this.crowd.opponents) if (isMinotaur(it.form) === minotaurs) this.paintFigure(it, time);
    }
    pen.globalAlpha = view.status.absent ? 0.5 : 1;
    this.paintFigure(hero, time);
    pen.globalAlpha = 1;
    this.paintWish(wish);
    paintEffect(pen, now);
    viewport.finish();
  }

  /** Rounded from the hero, or two players who run side by side would tremble. */
  private onScreen({ x, y }: Cell): Cell {
    const { shown } = this.hero;
    return { x: Math.round((x - shown.x) * TILE), y: Math.round((y - shown.y) * TILE) };
  }

  private paintGround(time: number): void {
    const { pen } = this.viewport;
    const { things, status } = this.view;
    const middle = this.onScreen(cellOf(status));
    if (this.terrain.image) stamp(pen, this.terrain.image, middle.x, middle.y);
    // Keys and doors are no use to a Minotaur, and must not be taken for prey.
    pen.globalAlpha = isMinotaur(status.form) ? 0.35 : 1;
    const bob = 1.5 * Math.sin(time / 200);
    for (const { kind, dx, dy } of things) {
      const [x, y] = [middle.x + dx * TILE, middle.y + dy * TILE];
      if (kind === "key") {
        paintShadow(pen, x, y);
        stamp(pen, sprite(KEY), x, y + bob - 1);
      } else if (kind === "door") {
        stamp(pen, sprite(DOOR), x, y - 1);
        if (status.load) stamp(pen, sprite(numberArt(`+${worth(status.load, status.tick)}`, "g")), x, y + bob - 14);
      }
    }
    pen.globalAlpha = 1;
  }

  private paintFigure({ slot, form, load, shown, facesWest }: Figure, time: number): void {
    const { pen } = this.viewport;
    const { x, y } = this.onScreen(shown);
    const running = shown.going && time ? 1 + (Math.floor(time / 90) % 2) : 0;
    const frame = form === "stunned" ? Math.floor(time / 150) % 3 : running;
    const top = y - (running === 1 ? 2 : 1) - (isMinotaur(form) ? 1 : 0);
    const hunting = isMinotaur(this.hero.form);
    if (hunting && form === "runner") paintGlow(pen, x, y, PREY_GLOW);
    if (!hunting && isMinotaur(form) && form !== "stunned") paintGlow(pen, x, y, DANGER_GLOW);
    paintShadow(pen, x, y + 1);
    stamp(pen, sprite(playerArt(slot, form, frame), slot), x, top, facesWest);
    if (form === "safe") paintBubble(pen, x, y, time);
    const pile = load ? sprite(loadArt(load)) : undefined;
    if (pile) stamp(pen, pile, x, top - 6 - pile.height / 2, facesWest);
    if (slot === soleLeader()) stamp(pen, sprite(CROWN), x, top - 9 - (pile ? pile.height - 1 : 0));
  }

  /** A turn that is still to come is an arrow. Until the first one, a marker says "this one is you". */
  private paintWish(wish: Direction | undefined): void {
    const { pen } = this.viewport;
    if (!wish) return stamp(pen, sprite(MARKER, this.hero.slot), 0, -16);
    if (wish === this.hero.shown.going) return;
    stamp(pen, sprite(TURN_ARROWS[wish]), STEPS[wish].dx * ARROW_PX, STEPS[wish].dy * ARROW_PX);
  }
}
