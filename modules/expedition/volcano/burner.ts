import type { Line, VolcanoScene } from "../../protocol/expedition";
import type { Explorer } from "../explorer";
import type { Sleeper } from "../scheduler";
import { EXPEDITION } from "../tuning";

/** Fuel by size, from 1. */
export const FUELS = ["newspaper", "log"] as const;

/** The burner in a balloon's basket: a lid, and room for one piece of fuel. */
export class Burner implements Sleeper<"low" | "out"> {
  lidOpen = false;
  state: VolcanoScene["burner"];
  readonly #explorer: Explorer;
  #fuel: (typeof FUELS)[number] = "log";

  constructor(explorer: Explorer) {
    this.#explorer = explorer;
  }

  get burning(): boolean {
    return this.state === "burning";
  }

  setLid(open: boolean): void {
    this.#explorer.say(open === this.lidOpen ? "lid.already" : open ? "lid.opened" : "lid.closed");
    this.lidOpen = open;
  }

  /** Puts in the biggest piece that the player has, on top of any ash. */
  load(): void {
    const explorer = this.#explorer;
    const fuel = FUELS.findLast((item) => explorer.has(item));
    if (!this.lidOpen) return explorer.say("lid.in_the_way");
    if (this.state === "fuel" || this.burning) return explorer.say("fuel.no_room");
    if (!fuel) return explorer.say("fuel.none");
    explorer.spend(fuel);
    this.#fuel = fuel;
    this.state = "fuel";
    explorer.say("fuel.loaded", fuel);
  }

  unload(): void {
    const explorer = this.#explorer;
    const obstacle = this.#obstacle("fuel.too_hot");
    if (obstacle) return explorer.say(obstacle);
    if (!explorer.has(this.#fuel)) explorer.items.push(this.#fuel);
    this.state = undefined;
    explorer.say("fuel.unloaded", this.#fuel);
  }

  light(): void {
    const explorer = this.#explorer;
    const obstacle = this.#obstacle("fuel.burning_already");
    if (obstacle) return explorer.say(obstacle);
    if (!explorer.has("matches")) return explorer.say("fuel.no_matches");
    const turns = (FUELS.indexOf(this.#fuel) + 1) * EXPEDITION.fuelTurns;
    this.state = "burning";
    explorer.turns.after(turns - EXPEDITION.fuelWarningTurns, this, "low");
    explorer.turns.after(turns, this, "out");
    explorer.say("fuel.lit");
  }

  describe(scene: VolcanoScene): void {
    if (this.lidOpen) scene.lidOpen = true;
    if (this.state) scene.burner = this.state;
    if (this.burning) scene.fire = this.#explorer.turns.left(this, "out");
  }

  ring(cue: "low" | "out"): void {
    if (cue === "out") this.state = "ash";
    this.#explorer.say(`fuel.${cue}`);
  }

  /** Why there is no fresh fuel to be got at, if there is none. */
  #obstacle(ifBurning: Line): Line | undefined {
    if (!this.lidOpen) return "lid.in_the_way";
    if (this.state === "fuel") return undefined;
    return this.burning ? ifBurning : this.state === "ash" ? "fuel.ash" : "fuel.burner_empty";
  }
}
