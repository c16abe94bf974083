import type { Cell, Ground, Thing } from "../../protocol/things";
import { DIRECTIONS, sameCell, STEPS } from "../../shared/geometry";
import type { Argument } from "../actions";
import type { Challenge } from "../challenge";
import type { SeededRandom } from "../../match/random";
import { randomFor } from "../random";
import type { TimerListener } from "../scheduler";
import { type Goal, nearest } from "../sites";
import type { ExpeditionPlayer } from "../player";
import { EXPEDITION } from "../tuning";
import type { Action, Line, Scene } from "../wire";
import { type Chart, isMainland, isWater } from "./chart";
import { Dolphin } from "./dolphin";
import { Shark } from "./shark";

type TimerName = "tick" | "bite" | "spit";

/** Strokes from which an island can be made out. */
const ISLAND_IN_SIGHT = 4;
/** A fish leaps somewhere in the five by five cells around the swimmer. */
const FISH_SPOTS = 25;

/** The swim to the chest on the far island, and everything that lives on the way. */
export class Sea implements Challenge, TimerListener<TimerName> {
  readonly #player: ExpeditionPlayer;
  readonly #chart: Chart;
  readonly #dolphin: Dolphin;
  readonly #shark: Shark;
  readonly #fishRandom: SeededRandom;
  readonly #whaleRandom: SeededRandom;
  /** What the player is on, as of their last step at sea or onto a site. */
  #ground: Ground = "0";
  #last: Cell | undefined;
  /** The cell of the beach that the player set out from. */
  #beach: Cell | undefined;
  #tired = 0;
  /**
   * The whale gets one chance in each swim from the mainland, or a swimmer might never get away from the middle island.
   */
  #whaleRolled = false;

  constructor(player: ExpeditionPlayer, chart: Chart) {
    this.#player = player;
    this.#chart = chart;
    this.#dolphin = new Dolphin(player);
    this.#shark = new Shark(player, chart, this);
    this.#fishRandom = randomFor(player.match.seed, "fish");
    this.#whaleRandom = randomFor(player.match.seed, "whale");
  }

  get here(): boolean {
    return !isMainland(this.#ground);
  }

  /** On the mainland, one step from the water. */
  get onBeach(): boolean {
    const { x, y } = this.#player.walker;
    return !this.here && (this.#chart.contains({ x: x - 1, y }) || this.#chart.contains({ x: x + 1, y }));
  }

  arrive(site: Thing | undefined): void {
    const player = this.#player;
    const { x, y } = player.walker;
    const ground = player.match.maze.groundAt(x, y);
    if (isWater(ground)) this.swim({ x, y }, ground);
    else this.touchLand(ground);
    if (ground === "i") player.sceneChanged = true;
    if (!this.water) this.#dolphin.dismiss();

    if (site?.kind === "landing" && !player.won("sea")) player.say("sea.landing");
    if (site?.kind === "whistle") player.find("whistle");
    if (site?.kind !== "chest") return;
    if (player.won("sea")) player.say("sea.chest_empty");
    else player.win("sea");
  }

  rejects(action: Action, arg: Argument): boolean {
    return typeof arg !== "string" && action.startsWith("offer_");
  }

  act(action: Action, arg: Argument): boolean {
    const line = this.answer(action);
    if (!line) return false;
    const gift = this.#player.items.find((item) => item === arg);
    if (!line.startsWith("offer.") || line === "offer.no_fish") this.#player.say(line);
    else this.#player.say(gift ? line : "offer.no_item", gift);
    if (line === "dolphin.mount") this.startRide();
    this.setPace();
    return true;
  }

  describe(scene: Scene): void {
    scene.at = this.#ground === "i" ? "island" : "sea";
    scene.tired = this.#tired;
    if (this.#dolphin.state) scene.dolphin = this.#dolphin.state;
    if (this.#shark.state) scene.shark = this.#shark.state;
    scene.offers = this.#dolphin.offers(!!this.water);
    scene.offers.push("look_island", "look_shark", "offer_gulls");
    if (!this.#player.night) scene.offers.push("offer_fish");
  }

  goals(): Goal[] {
    const player = this.#player;
    const landing = player.sites.find("landing");
    if (!this.here && !sameCell(player.walker, landing)) {
      return [player.has("whistle") ? landing : player.sites.find("whistle")];
    }
    return [this.courseTo(player.sites.find("chest"))];
  }

  /**
   * The way out of the sea, for a player whose goal is not the chest. The destination lies in the sea only if it is a
   * thief.
   */
  ashore(destination: Cell): Goal {
    if (this.#chart.contains(destination)) return this.courseTo({ kind: "island", x: destination.x, y: destination.y });
    return this.courseTo({ kind: "landing", ...this.#chart.beachNearest(destination) });
  }

  /** What the guide points at on the way to a goal: past the cliffs on foot, and past the islands on the dolphin. */
  wayTo(goal: Cell): Cell {
    const { walker } = this.#player;
    return this.#dolphin.ridden ? this.#chart.roundIslands(walker, goal) : this.#chart.roundCliffs(walker, goal);
  }

  onTimer(name: TimerName): void {
    const player = this.#player;
    if (name === "bite") {
      this.sendBack("shark.bites", "bitten");
    } else if (name === "spit") {
      player.teleportTo(this.middle);
      player.say("whale.lands");
      this.#tired = 0;
      this.touchLand("i");
    } else {
      if (!player.night) this.leapFish();
      if (this.#ground === "d" && !this.#dolphin.ridden) this.#shark.maybeAppear();
    }
  }

  private get middle(): Cell {
    return this.#chart.middle(this.#player.walker.slot === 1 ? 1 : -1);
  }

  /** The cell of water that the player is in, or one beside the island's shore on which they stand. */
  private get water(): Cell | undefined {
    const { x, y } = this.#player.walker;
    if (this.#ground !== "i") return this.here ? { x, y } : undefined;
    for (let index = 0, dir; (dir = DIRECTIONS[index]); index++) {
      const cell = { x: x + STEPS[dir].dx, y: y + STEPS[dir].dy };
      if (isWater(this.#player.match.maze.groundAt(cell.x, cell.y))) return cell;
    }
    return undefined;
  }

  /**
   * Leads straight to `end` if the player can reach it without drowning, or else by the middle island. If neither is in
   * reach, or a shark is near, leads to the nearest land.
   */
  private courseTo(end: Goal): Goal {
    if (this.#dolphin.ridden) return end;
    const { walker } = this.#player;
    const chart = this.#chart;
    const inReach = (cell: Cell): boolean =>
      this.#tired + chart.boundariesBetween(walker, cell) < EXPEDITION.drowningStretch;
    if (!this.#shark.state && inReach(end)) return end;
    const { middle } = this;
    const land = !this.#shark.state && inReach(middle) ? middle : nearest(walker, chart.shores(walker).filter(inReach));
    return { kind: !land || chart.contains(land) ? "island" : "landing", ...(land ?? middle) };
  }

  /** The dolphin stays in the water, so a player who mounts it from an island moves into the water. */
  private startRide(): void {
    const player = this.#player;
    const { water } = this;
    this.#shark.giveUp();
    if (!water) return;
    player.teleportTo(water);
    this.swim(water, player.match.maze.groundAt(water.x, water.y));
  }

  private swim(cell: Cell, ground: Ground): void {
    const player = this.#player;
    const from = this.#ground;
    const crossed = this.#last && this.#chart.boundariesBetween(this.#last, cell) > 0;
    this.#ground = ground;
    this.#last = cell;
    if (!isWater(from)) {
      player.sceneChanged = true;
      player.clock.every(EXPEDITION.seaTickMs, this, "tick");
      this.setPace();
    }
    if (isMainland(from)) {
      this.#beach = { x: this.#chart.beachNearest(cell).x, y: cell.y };
      player.say("sea.enter");
    }
    if (this.#dolphin.ridden) return;
    if (crossed) this.tire();
    if (this.#ground === "d" && from !== "d") this.maybeMeetWhale();
  }

  private tire(): void {
    const left = EXPEDITION.drowningStretch - ++this.#tired;
    if (left > 1) this.#player.say("sea.tired", this.#tired);
    else if (left > 0) this.#player.say("sea.exhausted");
    else this.sendBack("sea.drowned", "drowned");
  }

  private maybeMeetWhale(): void {
    const player = this.#player;
    if (this.#whaleRolled) return;
    this.#whaleRolled = true;
    if (!this.#whaleRandom.chance(EXPEDITION.whaleChance)) return;
    player.say("whale.surfaces");
    this.#shark.vanish();
    this.#dolphin.dismiss();
    player.makeBusy("whale", EXPEDITION.whaleRideMs);
    player.clock.cancel(this, "tick");
    player.clock.after(EXPEDITION.whaleRideMs, this, "spit");
  }

  private touchLand(ground: Ground): void {
    const player = this.#player;
    const swam = isWater(this.#ground);
    this.#ground = ground;
    if (isMainland(ground)) this.#whaleRolled = false;
    if (!swam) return;
    if (this.#dolphin.ridden) player.say(this.#dolphin.dismount());
    if (this.#tired > 0) player.say("sea.rested");
    this.#shark.giveUp();
    this.#tired = 0;
    this.#last = undefined;
    player.setPace(100);
    player.clock.cancel(this, "tick");
    player.sceneChanged = true;
  }

  private sendBack(line: Line, reason: "drowned" | "bitten"): void {
    const player = this.#player;
    const landing = player.sites.find("landing");
    player.say(line);
    this.#shark.vanish();
    this.#dolphin.dismiss();
    this.#tired = 0;
    this.touchLand(player.match.maze.groundAt(landing.x, landing.y));
    player.setBack(reason, landing, this.#beach ?? landing);
  }

  private setPace(): void {
    if (isWater(this.#ground)) this.#player.setPace(this.#dolphin.ridden ? EXPEDITION.ridePace : EXPEDITION.swimPace);
  }

  private leapFish(): void {
    const random = this.#fishRandom;
    if (random.chance(EXPEDITION.flyingFishChance)) this.#player.say("fish.flying", random.below(FISH_SPOTS));
    if (random.chance(EXPEDITION.fatFishChance)) this.#player.say("fish.fat", random.below(FISH_SPOTS));
  }

  private answer(action: Action): Line | undefined {
    const dolphin = this.#dolphin;
    switch (action) {
      case "mount":
        return dolphin.mount();
      case "dismount":
        return dolphin.dismount();
      case "look_dolphin":
        return dolphin.ifPresent("dolphin.look");
      case "pet":
      case "talk":
      case "kiss":
        return dolphin.ifPresent(`dolphin.${action}`);
      case "offer_dolphin":
        return dolphin.ifPresent("offer.dolphin");
      case "look_shark":
        return this.#shark.state ? "look.shark" : "look.no_shark";
      case "look_island":
        if (this.#ground === "i") return "look.on_island";
        return this.nearIsland ? "look.island" : "look.no_island";
      default:
        return this.here ? this.answerAtSea(action) : undefined;
    }
  }

  private answerAtSea(action: Action): Line | undefined {
    const { night } = this.#player;
    if (action === "whistle") return this.#dolphin.call(!!this.water);
    if (action === "offer_gulls") return "offer.gulls";
    if (action === "offer_fish") return night ? "offer.no_fish" : "offer.fish";
    if (action !== "look") return undefined;
    if (this.#shark.state) return "look.sea_shark";
    if (this.#dolphin.ridden) return "look.sea_riding";
    if (this.#ground === "i") return "look.on_island";
    if (this.nearIsland) return "look.sea_island";
    return night ? "look.sea_night" : "look.sea_day";
  }

  private get nearIsland(): boolean {
    return this.here && this.#chart.strokesToIsland(this.#player.walker) <= ISLAND_IN_SIGHT;
  }
}
