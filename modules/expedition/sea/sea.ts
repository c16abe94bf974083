import type { Cell, Ground, Thing } from "../../protocol/things";
import { sameCell } from "../../shared/geometry";
import type { Argument } from "../actions";
import type { Challenge } from "../challenge";
import { Luck } from "../luck";
import type { Sleeper } from "../scheduler";
import type { Goal } from "../sites";
import type { Traveller } from "../traveller";
import { EXPEDITION } from "../tuning";
import type { Action, Line, Scene } from "../wire";
import { type Chart, isMainland, isWater } from "./chart";
import { Dolphin } from "./dolphin";
import { Shark } from "./shark";

type Cue = "tick" | "bite" | "spit";

/** Strokes from which an island can be made out. */
const ISLAND_IN_SIGHT = 4;
/** A fish leaps somewhere in the five by five cells around the swimmer. */
const FISH_SPOTS = 25;

/** The swim to the chest on the far island, and everything that lives on the way. */
export class Sea implements Challenge, Sleeper<Cue> {
  /** The player's cooldown as a percentage of the usual one, while they are in the water. */
  pace: number | undefined;
  readonly #traveller: Traveller;
  readonly #chart: Chart;
  readonly #dolphin: Dolphin;
  readonly #shark: Shark;
  readonly #fishLuck: Luck;
  readonly #whaleLuck: Luck;
  /** What the player is on, as of their last step at sea or onto a site. */
  #ground: Ground = "0";
  #last: Cell | undefined;
  /** The cell of the beach that the player set out from. */
  #beach: Cell | undefined;
  #tired = 0;
  /** The whale takes one look at each swimmer, or it would never let them leave the middle island. */
  #whaleHasLooked = false;

  constructor(traveller: Traveller, chart: Chart) {
    this.#traveller = traveller;
    this.#chart = chart;
    this.#dolphin = new Dolphin(traveller);
    this.#shark = new Shark(traveller, chart, this);
    this.#fishLuck = new Luck(traveller.stage.seed, "fish");
    this.#whaleLuck = new Luck(traveller.stage.seed, "whale");
  }

  get here(): boolean {
    return !isMainland(this.#ground);
  }

  arrive(site: Thing | undefined): void {
    const traveller = this.#traveller;
    const { x, y } = traveller.player;
    const ground = traveller.stage.maze.groundAt(x, y);
    if (isWater(ground)) this.swim({ x, y }, ground);
    else this.touchLand(ground);

    if (site?.kind === "landing" && !traveller.won("sea")) traveller.say("sea.landing");
    if (site?.kind === "whistle") traveller.find("whistle");
    if (site?.kind !== "chest") return;
    if (traveller.won("sea")) traveller.say("sea.chest_empty");
    else traveller.win("sea");
  }

  rejects(action: Action, arg: Argument): boolean {
    return action.startsWith("offer_") && typeof arg !== "string";
  }

  act(action: Action, arg: Argument): boolean {
    const line = this.answer(action);
    if (!line) return false;
    const gift = this.#traveller.items.find((item) => item === arg);
    if (!line.startsWith("offer.") || line === "offer.no_fish") this.#traveller.say(line);
    else this.#traveller.say(gift ? line : "offer.no_item", gift);
    if (this.#dolphin.ridden) this.#shark.giveUp();
    this.setPace();
    return true;
  }

  describe(scene: Scene): void {
    if (!this.here) return;
    scene.at = this.#ground === "i" ? "island" : "sea";
    scene.tired = this.#tired;
    if (this.#dolphin.state) scene.dolphin = this.#dolphin.state;
    if (this.#shark.state) scene.shark = this.#shark.state;
    scene.offers.push(...this.#dolphin.offers(), "look_island", "look_shark", "offer_gulls");
    if (!this.#traveller.night) scene.offers.push("offer_fish");
  }

  goal(): Goal {
    const traveller = this.#traveller;
    const landing = traveller.sites.find("landing");
    if (!this.here && !sameCell(traveller.player, landing)) {
      return traveller.has("whistle") ? landing : traveller.sites.find("whistle");
    }
    return this.courseTo(traveller.sites.find("chest"));
  }

  /** The way out of the sea, for a player who is bound for somewhere on the mainland. */
  ashore(destination: Cell): Goal {
    return this.courseTo({ kind: "landing", ...this.#chart.beachNearest(destination) });
  }

  ring(cue: Cue): void {
    const traveller = this.#traveller;
    if (cue === "bite") {
      this.perish("shark.bites", "bitten");
    } else if (cue === "spit") {
      traveller.stage.carry(traveller.player.slot, this.middle);
      traveller.say("whale.lands");
      this.#tired = 0;
      this.touchLand("i");
    } else {
      if (!traveller.night) this.leapFish();
      if (this.#ground === "d" && !this.#dolphin.ridden) this.#shark.prowl();
    }
  }

  private get middle(): Cell {
    return this.#chart.middle(this.#traveller.player.slot === 1 ? 1 : -1);
  }

  /** Straight there if the player has the strength, and otherwise by way of the middle island. */
  private courseTo(end: Goal): Goal {
    const effort = this.#tired + this.#chart.boundariesBetween(this.#traveller.player, end);
    return this.#dolphin.ridden || effort < EXPEDITION.drowningStretch ? end : { kind: "island", ...this.middle };
  }

  private swim(cell: Cell, ground: Ground): void {
    const traveller = this.#traveller;
    const from = this.#ground;
    const crossed = this.#last && this.#chart.boundariesBetween(this.#last, cell) > 0;
    this.#ground = ground;
    this.#last = cell;
    if (!isWater(from)) {
      traveller.stirred = true;
      traveller.clock.every(EXPEDITION.seaTickMs, this, "tick");
      this.setPace();
    }
    if (isMainland(from)) {
      this.#beach = { x: this.#chart.beachNearest(cell).x, y: cell.y };
      traveller.say("sea.enter");
    }
    if (this.#dolphin.ridden) return;
    if (crossed) this.tire();
    if (this.#ground === "d" && from !== "d") this.temptWhale();
  }

  private tire(): void {
    const left = EXPEDITION.drowningStretch - ++this.#tired;
    if (left > 1) this.#traveller.say("sea.tired", this.#tired);
    else if (left > 0) this.#traveller.say("sea.exhausted");
    else this.perish("sea.drowned", "drowned");
  }

  private temptWhale(): void {
    const traveller = this.#traveller;
    if (this.#whaleHasLooked) return;
    this.#whaleHasLooked = true;
    if (!this.#whaleLuck.strikes(EXPEDITION.whaleChance)) return;
    traveller.say("whale.surfaces");
    this.#shark.vanish();
    this.#dolphin.dismiss();
    traveller.detain("whale", EXPEDITION.whaleRideMs);
    traveller.clock.cancel(this, "tick");
    traveller.clock.after(EXPEDITION.whaleRideMs, this, "spit");
  }

  private touchLand(ground: Ground): void {
    const traveller = this.#traveller;
    const swam = isWater(this.#ground);
    this.#ground = ground;
    if (isMainland(ground)) {
      this.#whaleHasLooked = false;
      this.#dolphin.dismiss();
    }
    if (!swam) return;
    if (this.#dolphin.ridden) traveller.say(this.#dolphin.dismount());
    if (this.#tired > 0) traveller.say("sea.rested");
    this.#shark.giveUp();
    this.#tired = 0;
    this.#last = this.pace = undefined;
    traveller.clock.cancel(this, "tick");
    traveller.stirred = true;
  }

  private perish(line: Line, reason: "drowned" | "bitten"): void {
    const traveller = this.#traveller;
    const landing = traveller.sites.find("landing");
    traveller.say(line);
    this.#shark.vanish();
    this.#tired = 0;
    this.touchLand(traveller.stage.maze.groundAt(landing.x, landing.y));
    traveller.setBack(reason, landing, this.#beach ?? landing);
  }

  private setPace(): void {
    if (isWater(this.#ground)) this.pace = this.#dolphin.ridden ? EXPEDITION.ridePace : EXPEDITION.swimPace;
  }

  private leapFish(): void {
    const luck = this.#fishLuck;
    if (luck.strikes(EXPEDITION.flyingFishChance)) this.#traveller.say("fish.flying", luck.below(FISH_SPOTS));
    if (luck.strikes(EXPEDITION.fatFishChance)) this.#traveller.say("fish.fat", luck.below(FISH_SPOTS));
  }

  private answer(action: Action): Line | undefined {
    const dolphin = this.#dolphin;
    const ifPresent = (line: Line): Line => (dolphin.present ? line : "dolphin.absent");
    switch (action) {
      case "mount":
        return dolphin.mount();
      case "dismount":
        return dolphin.dismount();
      case "look_dolphin":
        return ifPresent("dolphin.look");
      case "pet":
      case "talk":
      case "kiss":
        return ifPresent(`dolphin.${action}`);
      case "offer_dolphin":
        return ifPresent("offer.dolphin");
      case "look_shark":
        return this.#shark.state ? "look.shark" : "look.no_shark";
      case "look_island":
        return this.nearIsland ? "look.island" : "look.no_island";
      default:
        return this.here ? this.answerAtSea(action) : undefined;
    }
  }

  private answerAtSea(action: Action): Line | undefined {
    const { night } = this.#traveller;
    if (action === "whistle") return this.#dolphin.call();
    if (action === "offer_gulls") return "offer.gulls";
    if (action === "offer_fish") return night ? "offer.no_fish" : "offer.fish";
    if (action !== "look") return undefined;
    if (this.#shark.state) return "look.sea_shark";
    if (this.#dolphin.ridden) return "look.sea_riding";
    if (this.nearIsland) return "look.sea_island";
    return night ? "look.sea_night" : "look.sea_day";
  }

  private get nearIsland(): boolean {
    return this.here && this.#chart.strokesToIsland(this.#traveller.player) <= ISLAND_IN_SIGHT;
  }
}
