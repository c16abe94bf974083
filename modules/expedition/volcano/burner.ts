import { frozen } from "../../shared/frozen";
import type { TimerListener } from "../scheduler";
import type { ExpeditionPlayer } from "../player";
import { EXPEDITION } from "../tuning";
import type { Line, VolcanoScene } from "../wire";

/** Fuel by size, from 1. */
export const FUELS = frozen(["newspaper", "log"] as const);

/** The burner in a balloon's basket: a lid, and room for one piece of fuel. */
export class Burner implements TimerListener<"low" | "out"> {
  lidOpen = false;
  state: VolcanoScene["burner"];
  /** The piece that was last put in. */
  fuel: (typeof FUELS)[number] = "log";
  readonly #player: ExpeditionPlayer;

  constructor(player: ExpeditionPlayer) {
    this.#player = player;
  }

  get burning(): boolean {
    return this.state === "burning";
  }

  setLid(open: boolean): Line {
    if (open === this.lidOpen) return "lid.already";
    this.lidOpen = open;
    return open ? "lid.opened" : "lid.closed";
  }

  /** Puts in the biggest piece that the player has, on top of any ash. */
  load(): Line {
    const player = this.#player;
    const fuel = FUELS.findLast((item) => player.has(item));
    if (!this.lidOpen) return "lid.in_the_way";
    if (this.state === "fuel" || this.burning) return "fuel.no_room";
    if (!fuel) return "fuel.none";
    player.spend(fuel);
    this.fuel = fuel;
    this.state = "fuel";
    return "fuel.loaded";
  }

  unload(): Line {
    const player = this.#player;
    const obstacle = this.obstacle("fuel.too_hot");
    if (obstacle) return obstacle;
    if (!player.has(this.fuel)) player.add(this.fuel);
    this.state = undefined;
    return "fuel.unloaded";
  }

  light(): Line {
    const player = this.#player;
    const obstacle = this.obstacle("fuel.burning_already");
    if (obstacle) return obstacle;
    if (!player.has("matches")) return "fuel.no_matches";
    const turns = (FUELS.indexOf(this.fuel) + 1) * EXPEDITION.fuelTurns;
    this.state = "burning";
    player.turns.after(turns - EXPEDITION.fuelWarningTurns, this, "low");
    player.turns.after(turns, this, "out");
    return "fuel.lit";
  }

  describe(scene: VolcanoScene): void {
    if (this.lidOpen) scene.lidOpen = true;
    if (this.state) scene.burner = this.state;
    if (this.state === "fuel") scene.loaded = this.fuel;
    if (this.burning) scene.fire = this.#player.turns.left(this, "out");
  }

  onTimer(name: "low" | "out"): void {
    if (name === "out") this.state = "ash";
    this.#player.say(`fuel.${name}`);
  }

  /** Why the player cannot get at unburnt fuel, or undefined if they can. */
  private obstacle(ifBurning: Line): Line | undefined {
    if (!this.lidOpen) return "lid.in_the_way";
    if (this.state === "fuel") return undefined;
    return this.burning ? ifBurning : this.state === "ash" ? "fuel.ash" : "fuel.burner_empty";
  }
}
