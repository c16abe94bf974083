import { frozen } from "../../shared/frozen";
import type { AlarmTarget } from "../scheduler";
import type { ExpeditionPlayer } from "../player";
import { EXPEDITION } from "../tuning";
import type { Line, VolcanoScene } from "../wire";

/** Fuel by size, from 1. */
export const FUELS = frozen(["newspaper", "log"] as const);

/** The burner in a balloon's basket: a lid, and room for one piece of fuel. */
export class Burner implements AlarmTarget<"low" | "out"> {
  lidOpen = false;
  state: VolcanoScene["burner"];
  readonly #player: ExpeditionPlayer;
  #fuel: (typeof FUELS)[number] = "log";

  constructor(player: ExpeditionPlayer) {
    this.#player = player;
  }

  get burning(): boolean {
    return this.state === "burning";
  }

  setLid(open: boolean): void {
    this.#player.say(open === this.lidOpen ? "lid.already" : open ? "lid.opened" : "lid.closed");
    this.lidOpen = open;
  }

  /** Puts in the biggest piece that the player has, on top of any ash. */
  load(): void {
    const player = this.#player;
    const fuel = FUELS.findLast((item) => player.has(item));
    if (!this.lidOpen) return player.say("lid.in_the_way");
    if (this.state === "fuel" || this.burning) return player.say("fuel.no_room");
    if (!fuel) return player.say("fuel.none");
    player.spend(fuel);
    this.#fuel = fuel;
    this.state = "fuel";
    player.say("fuel.loaded", fuel);
  }

  unload(): void {
    const player = this.#player;
    const obstacle = this.obstacle("fuel.too_hot");
    if (obstacle) return player.say(obstacle);
    if (!player.has(this.#fuel)) player.items.push(this.#fuel);
    this.state = undefined;
    player.say("fuel.unloaded", this.#fuel);
  }

  light(): void {
    const player = this.#player;
    const obstacle = this.obstacle("fuel.burning_already");
    if (obstacle) return player.say(obstacle);
    if (!player.has("matches")) return player.say("fuel.no_matches");
    const turns = (FUELS.indexOf(this.#fuel) + 1) * EXPEDITION.fuelTurns;
    this.state = "burning";
    player.turns.after(turns - EXPEDITION.fuelWarningTurns, this, "low");
    player.turns.after(turns, this, "out");
    player.say("fuel.lit");
  }

  describe(scene: VolcanoScene): void {
    if (this.lidOpen) scene.lidOpen = true;
    if (this.state) scene.burner = this.state;
    if (this.burning) scene.fire = this.#player.turns.left(this, "out");
  }

  ring(cue: "low" | "out"): void {
    if (cue === "out") this.state = "ash";
    this.#player.say(`fuel.${cue}`);
  }

  /** Why there is no fresh fuel to be got at, if there is none. */
  private obstacle(ifBurning: Line): Line | undefined {
    if (!this.lidOpen) return "lid.in_the_way";
    if (this.state === "fuel") return undefined;
    return this.burning ? ifBurning : this.state === "ash" ? "fuel.ash" : "fuel.burner_empty";
  }
}
