import type { TimerListener } from "../scheduler";
import type { ExpeditionPlayer } from "../player";
import { EXPEDITION } from "../tuning";
import type { Action, Berth, Line, VolcanoScene } from "../wire";
import { Burner } from "./burner";
import { fly, inMidAir, SHAFT } from "./shaft";

export type Mishap = "wrecked" | "rim" | "drifts";

/** One balloon, from its arrival to its wreck. */
export class Balloon implements TimerListener<"move"> {
  readonly burner: Burner;
  berth: Berth = "bottom";
  tied = false;
  ridden = false;
  readonly #player: ExpeditionPlayer;
  readonly #volcano: TimerListener<Mishap>;

  constructor(player: ExpeditionPlayer, volcano: TimerListener<Mishap>) {
    this.burner = new Burner(player);
    this.#player = player;
    this.#volcano = volcano;
  }

  /** Whether one may step in or out. */
  get moored(): boolean {
    return this.tied || this.berth === "bottom";
  }

  /** An unlit balloon on the ground never moves, so its timer starts when it is lit. */
  light(): Line {
    const line = this.burner.light();
    if (this.burner.burning && !this.tied && this.turnsLeft === undefined) this.startTimer();
    return line;
  }

  land(): Line {
    const { ledge } = SHAFT[this.berth];
    if (!ledge) return inMidAir(this.berth) ? "land.no_ledge" : "land.already";
    this.berth = ledge;
    return "land.docked";
  }

  tie(): Line {
    if (this.tied) return "rope.tied_already";
    if (!SHAFT[this.berth].hook) return "rope.no_hook";
    if (!this.#player.has("rope")) return "rope.none";
    this.#player.spend("rope");
    this.tied = true;
    this.#player.turns.cancel(this);
    return "rope.tied";
  }

  untie(): Line {
    if (!this.tied) return "rope.not_tied";
    this.tied = false;
    this.#player.add("rope");
    this.startTimer();
    return "rope.untied";
  }

  /** What someone in the basket or beside it could sensibly do. */
  offers(): Action[] {
    const { lidOpen, state } = this.burner;
    const { ledge, hook } = SHAFT[this.berth];
    const offers: Action[] = [];
    if (this.moored) offers.push(this.ridden ? "leave" : "board");
    offers.push(lidOpen ? "close_lid" : "open_lid");
    if (lidOpen && state === "fuel") offers.push("light", "unload");
    else if (lidOpen && state !== "burning") offers.push("load");
    if (ledge) offers.push("land");
    if (hook) offers.push(this.tied ? "untie" : "tie");
    if (inMidAir(this.berth)) offers.push("steer");
    return offers;
  }

  describe(scene: VolcanoScene): void {
    scene.balloon = this.berth;
    if (this.tied) scene.tied = true;
    const { turnsLeft } = this;
    if (turnsLeft !== undefined) scene.clock = turnsLeft;
    this.burner.describe(scene);
  }

  onTimer(): void {
    const { burner } = this;
    const player = this.#player;
    const { motion, to } = fly(this.berth, burner.lidOpen, burner.burning);
    if (motion) player.say(`${this.ridden ? "ride" : "watch"}.${motion}`);
    if (!motion && !burner.burning) player.turns.cancel(this);
    if (to) {
      this.berth = to;
      // Drifting counts as a failure only from the wide ledge, before its fragment is won.
      if (motion === "drifts" && to === "air4" && !player.won("volcano")) this.#volcano.onTimer(motion);
    } else {
      player.turns.cancel(this);
      player.turns.cancel(burner);
      this.#volcano.onTimer(motion === "rim" ? motion : "wrecked");
    }
  }

  private get turnsLeft(): number | undefined {
    return this.#player.turns.left(this, "move");
  }

  private startTimer(): void {
    this.#player.turns.every(EXPEDITION.balloonTurns, this, "move");
  }
}
