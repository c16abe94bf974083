import type { Cell, Thing } from "../../protocol/things";
import { sameCell } from "../../shared/geometry";
import type { SeededRandom } from "../../match/random";
import { randomFor } from "../random";
import type { TimerListener } from "../scheduler";
import type { ExpeditionPlayer } from "../player";
import { EXPEDITION } from "../tuning";
import type { SeaScene } from "../wire";
import { type Chart, isWater } from "./chart";

/** Shows a fin, then chases the swimmer a cell at a time until it bites or tires. */
export class Shark implements TimerListener<"chase" | "stroke"> {
  state: SeaScene["shark"];
  readonly #player: ExpeditionPlayer;
  readonly #chart: Chart;
  readonly #sea: TimerListener<"bite">;
  readonly #random: SeededRandom;
  #fin: Thing | undefined;
  #strokes = 0;

  constructor(player: ExpeditionPlayer, chart: Chart, sea: TimerListener<"bite">) {
    this.#player = player;
    this.#chart = chart;
    this.#sea = sea;
    this.#random = randomFor(player.match.seed, "shark");
  }

  /** One tick's chance to appear, which grows with the distance from land. */
  maybeAppear(): void {
    const player = this.#player;
    if (this.state) return;
    if (!this.#random.chance(this.#chart.strokesToLand(player.walker) * EXPEDITION.sharkChancePerCell)) return;
    const spawnCell = this.spawnCell();
    if (!spawnCell) return;
    this.state = "warning";
    this.#strokes = 0;
    this.swimTo(spawnCell);
    player.say("shark.warning");
    player.clock.after(EXPEDITION.sharkWarningMs, this, "chase");
  }

  /** The swimmer has reached land or a dolphin, or has outlasted it. */
  giveUp(): void {
    if (this.state) this.#player.say("shark.escaped");
    this.vanish();
  }

  vanish(): void {
    if (!this.state) return;
    this.state = undefined;
    this.swimTo(undefined);
    this.#player.clock.cancel(this);
  }

  onTimer(name: "chase" | "stroke"): void {
    const player = this.#player;
    if (name === "chase") {
      this.state = "chasing";
      player.say("shark.chases");
      player.clock.every(EXPEDITION.sharkStrokeMs, this, "stroke");
    } else if (this.#fin) {
      const next = this.closer(this.#fin);
      if (sameCell(next, player.walker)) this.#sea.onTimer("bite");
      else if (++this.#strokes < EXPEDITION.sharkStrokes) this.swimTo(next);
      else this.giveUp();
    }
  }

  /** It comes from the open sea, so that the way to land is clear. Ties are mirrored, as the players are. */
  private spawnCell(): Cell | undefined {
    const { x, y, slot } = this.#player.walker;
    const lead = slot === 1 ? EXPEDITION.sharkLead : -EXPEDITION.sharkLead;
    const around = [
      { x: x - lead, y },
      { x, y: y + lead },
      { x, y: y - lead },
      { x: x + lead, y },
    ];
    const chart = this.#chart;
    return around
      .filter((cell) => this.isWater(cell))
      .sort((a, b) => chart.strokesToLand(b) - chart.strokesToLand(a))[0];
  }

  private closer(from: Cell): Cell {
    const dx = this.#player.walker.x - from.x;
    const dy = this.#player.walker.y - from.y;
    const across = { x: from.x + Math.sign(dx), y: from.y };
    const along = { x: from.x, y: from.y + Math.sign(dy) };
    const ways = Math.abs(dx) >= Math.abs(dy) ? [across, along] : [along, across];
    return ways.find((cell) => this.isWater(cell)) ?? from;
  }

  private isWater(cell: Cell): boolean {
    return this.#chart.contains(cell) && isWater(this.#player.match.maze.groundAt(cell.x, cell.y));
  }

  private swimTo(cell: Cell | undefined): void {
    const { match, walker } = this.#player;
    if (this.#fin) match.remove(this.#fin);
    this.#fin = cell && { kind: "shark", x: cell.x, y: cell.y, owner: walker.slot };
    if (this.#fin) match.add(this.#fin);
  }
}
