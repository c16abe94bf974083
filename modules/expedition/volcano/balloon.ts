import type { Action, Berth, Line, VolcanoScene } from "../../protocol/expedition";
import type { Explorer } from "../explorer";
import type { Sleeper } from "../scheduler";
import { EXPEDITION } from "../tuning";
import { Burner } from "./burner";
import { fly, inMidAir, SHAFT } from "./shaft";

/** One balloon, from its arrival to its wreck. */
export class Balloon implements Sleeper<"move"> {
  readonly burner: Burner;
  berth: Berth = "bottom";
  tied = false;
  ridden = false;
  readonly #explorer: Explorer;
  readonly #volcano: Sleeper<"wrecked" | "rim">;

  constructor(explorer: Explorer, volcano: Sleeper<"wrecked" | "rim">) {
    this.burner = new Burner(explorer);
    this.#explorer = explorer;
    this.#volcano = volcano;
  }

  /** Whether one may step in or out. */
  get moored(): boolean {
    return this.tied || this.berth === "bottom";
  }

  /** A cold balloon on the ground goes nowhere, so its clock starts with the fire. */
  light(): void {
    this.burner.light();
    if (this.burner.burning && !this.tied && this.#turnsLeft === undefined) this.#startClock();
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
    this.tied = true;
    this.#explorer.turns.cancel(this);
    return "rope.tied";
  }

  untie(): Line {
    if (!this.tied) return "rope.not_tied";
    this.tied = false;
    this.#startClock();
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
    if (this.#turnsLeft !== undefined) scene.clock = this.#turnsLeft;
    this.burner.describe(scene);
  }

  ring(): void {
    const { burner } = this;
    const explorer = this.#explorer;
    const { motion, to } = fly(this.berth, burner.lidOpen, burner.burning);
    if (motion) explorer.say(`${this.ridden ? "ride" : "watch"}.${motion}`);
    if (!motion && !burner.burning) explorer.turns.cancel(this);
    if (to) {
      this.berth = to;
    } else {
      explorer.turns.cancel(this);
      explorer.turns.cancel(burner);
      this.#volcano.ring(motion === "rim" ? motion : "wrecked");
    }
  }

  get #turnsLeft(): number | undefined {
    return this.#explorer.turns.left(this, "move");
  }

  #startClock(): void {
    this.#explorer.turns.every(EXPEDITION.balloonTurns, this, "move");
  }
}
