import type { Cell, Thing } from "../../protocol/things";
import { sameCell } from "../../shared/geometry";
import { Luck } from "../luck";
import type { Sleeper } from "../scheduler";
import type { Traveller } from "../traveller";
import { EXPEDITION } from "../tuning";
import type { SeaScene } from "../wire";
import { type Chart, isWater } from "./chart";

/** Shows a fin, then chases the swimmer a cell at a time until it bites or tires. */
export class Shark implements Sleeper<"chase" | "stroke"> {
  state: SeaScene["shark"];
  readonly #traveller: Traveller;
  readonly #chart: Chart;
  readonly #sea: Sleeper<"bite">;
  readonly #luck: Luck;
  #fin: Thing | undefined;
  #strokes = 0;

  constructor(traveller: Traveller, chart: Chart, sea: Sleeper<"bite">) {
    this.#traveller = traveller;
    this.#chart = chart;
    this.#sea = sea;
    this.#luck = new Luck(traveller.stage.seed, "shark");
  }

  /** One tick's chance to appear, which grows with the distance from land. */
  prowl(): void {
    const traveller = this.#traveller;
    if (this.state) return;
    if (!this.#luck.strikes(this.#chart.strokesToLand(traveller.player) * EXPEDITION.sharkChancePerCell)) return;
    const lair = this.lair();
    if (!lair) return;
    this.state = "warning";
    this.#strokes = 0;
    this.swimTo(lair);
    traveller.say("shark.warning");
    traveller.clock.after(EXPEDITION.sharkWarningMs, this, "chase");
  }

  /** The swimmer has reached land or a dolphin, or has outlasted it. */
  giveUp(): void {
    if (this.state) this.#traveller.say("shark.escaped");
    this.vanish();
  }

  vanish(): void {
    if (!this.state) return;
    this.state = undefined;
    this.swimTo(undefined);
    this.#traveller.clock.cancel(this);
  }

  ring(cue: "chase" | "stroke"): void {
    const traveller = this.#traveller;
    if (cue === "chase") {
      this.state = "chasing";
      traveller.say("shark.chases");
      traveller.clock.every(EXPEDITION.sharkStrokeMs, this, "stroke");
    } else if (this.#fin) {
      const next = this.closer(this.#fin);
      if (sameCell(next, traveller.player)) this.#sea.ring("bite");
      else if (++this.#strokes < EXPEDITION.sharkStrokes) this.swimTo(next);
      else this.giveUp();
    }
  }

  /** It comes from the open sea, so that the way to land is clear. Ties are mirrored, as the players are. */
  private lair(): Cell | undefined {
    const { x, y, slot } = this.#traveller.player;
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
    const dx = this.#traveller.player.x - from.x;
    const dy = this.#traveller.player.y - from.y;
    const across = { x: from.x + Math.sign(dx), y: from.y };
    const along = { x: from.x, y: from.y + Math.sign(dy) };
    const ways = Math.abs(dx) >= Math.abs(dy) ? [across, along] : [along, across];
    return ways.find((cell) => this.isWater(cell)) ?? from;
  }

  private isWater(cell: Cell): boolean {
    return this.#chart.contains(cell) && isWater(this.#traveller.stage.maze.groundAt(cell.x, cell.y));
  }

  private swimTo(cell: Cell | undefined): void {
    const { stage, player } = this.#traveller;
    if (this.#fin) stage.remove(this.#fin);
    this.#fin = cell && { kind: "shark", x: cell.x, y: cell.y, owner: player.slot };
    if (this.#fin) stage.add(this.#fin);
  }
}
