import { frozen } from "../../shared/frozen";
import type { Sleeper } from "../scheduler";
import type { Traveller } from "../traveller";
import { EXPEDITION } from "../tuning";
import type { Line, VolcanoScene } from "../wire";

/** Fuel by size, from 1. */
export const FUELS = frozen(["newspaper", "log"] as const);

/** The burner in a balloon's basket: a lid, and room for one piece of fuel. */
export class Burner implements Sleeper<"low" | "out"> {
  lidOpen = false;
  state: VolcanoScene["burner"];
  readonly #traveller: Traveller;
  #fuel: (typeof FUELS)[number] = "log";

  constructor(traveller: Traveller) {
    this.#traveller = traveller;
  }

  get burning(): boolean {
    return this.state === "burning";
  }

  setLid(open: boolean): void {
    this.#traveller.say(open === this.lidOpen ? "lid.already" : open ? "lid.opened" : "lid.closed");
    this.lidOpen = open;
  }

  /** Puts in the biggest piece that the player has, on top of any ash. */
  load(): void {
    const traveller = this.#traveller;
    const fuel = FUELS.findLast((item) => traveller.has(item));
    if (!this.lidOpen) return traveller.say("lid.in_the_way");
    if (this.state === "fuel" || this.burning) return traveller.say("fuel.no_room");
    if (!fuel) return traveller.say("fuel.none");
    traveller.spend(fuel);
    this.#fuel = fuel;
    this.state = "fuel";
    traveller.say("fuel.loaded", fuel);
  }

  unload(): void {
    const traveller = this.#traveller;
    const obstacle = this.obstacle("fuel.too_hot");
    if (obstacle) return traveller.say(obstacle);
    if (!traveller.has(this.#fuel)) traveller.items.push(this.#fuel);
    this.state = undefined;
    traveller.say("fuel.unloaded", this.#fuel);
  }

  light(): void {
    const traveller = this.#traveller;
    const obstacle = this.obstacle("fuel.burning_already");
    if (obstacle) return traveller.say(obstacle);
    if (!traveller.has("matches")) return traveller.say("fuel.no_matches");
    const turns = (FUELS.indexOf(this.#fuel) + 1) * EXPEDITION.fuelTurns;
    this.state = "burning";
    traveller.turns.after(turns - EXPEDITION.fuelWarningTurns, this, "low");
    traveller.turns.after(turns, this, "out");
    traveller.say("fuel.lit");
  }

  describe(scene: VolcanoScene): void {
    if (this.lidOpen) scene.lidOpen = true;
    if (this.state) scene.burner = this.state;
    if (this.burning) scene.fire = this.#traveller.turns.left(this, "out");
  }

  ring(cue: "low" | "out"): void {
    if (cue === "out") this.state = "ash";
    this.#traveller.say(`fuel.${cue}`);
  }

  /** Why there is no fresh fuel to be got at, if there is none. */
  private obstacle(ifBurning: Line): Line | undefined {
    if (!this.lidOpen) return "lid.in_the_way";
    if (this.state === "fuel") return undefined;
    return this.burning ? ifBurning : this.state === "ash" ? "fuel.ash" : "fuel.burner_empty";
  }
}
