import type { Action, Berth, Line, Scene } from "../../protocol/expedition";
import type { Thing } from "../../protocol/things";
import type { Challenge } from "../challenge";
import type { Explorer } from "../explorer";
import type { Sleeper } from "../scheduler";
import type { Goal } from "../sites";
import { EXPEDITION } from "../tuning";
import { Balloon } from "./balloon";
import { FUELS } from "./burner";
import { inMidAir, isLedge } from "./shaft";

type Cue = "wrecked" | "rim" | "delivery" | "climbed";

/** The actions that need a balloon within reach. */
const HANDLING = ["board", "open_lid", "close_lid", "load", "unload", "light", "tie", "untie"] as const;

/** The flight to the wide ledge. All of it happens on the volcano's one cell of the map. */
export class Volcano implements Challenge, Sleeper<Cue> {
  here = false;
  readonly #explorer: Explorer;
  #balloon: Balloon | undefined;
  /** Where the player stands, or last stood before boarding. */
  #footing: Berth = "bottom";
  #visited = false;
  #wreck = false;
  #artifact = true;

  constructor(explorer: Explorer) {
    this.#explorer = explorer;
    this.#balloon = new Balloon(explorer, this);
  }

  /** In the basket or on a ledge, from where there is no walking. */
  get aloft(): boolean {
    return this.#ride !== undefined || this.#footing !== "bottom";
  }

  arrive(site: Thing | undefined): void {
    const explorer = this.#explorer;
    this.here = site?.kind === "volcano";
    this.#visited ||= this.here;
    if (this.here && !explorer.won("volcano")) explorer.say("volcano.arrive");
    if (site?.kind === "matches") explorer.find("matches");
    if (site?.kind === "fuel") explorer.find(site.variant === 1 ? "newspaper" : "log");
  }

  rejects(): boolean {
    return false;
  }

  act(action: Action): boolean {
    if (!this.here) return false;
    const handling = HANDLING.find((name) => name === action);
    if (handling) this.#handle(handling);
    else if (action === "look") this.#look();
    else if (action === "take") this.#take();
    else {
      const line = this.#answer(action);
      if (!line) return false;
      this.#explorer.say(line);
    }
    return true;
  }

  describe(scene: Scene): void {
    if (!this.here) return;
    scene.at = "volcano";
    if (!this.#ride) scene.standing = this.#footing;
    if (this.#wreck) scene.wreck = true;
    if (this.#artifact) scene.artifact = true;
    this.#balloon?.describe(scene);

    scene.offers.push("wait");
    if (this.#prize) scene.offers.push("take");
    if (this.#stranded) scene.offers.push("climb_down");
    if (this.#reachable) scene.offers.push(...this.#reachable.offers());
  }

  goal(): Goal {
    const explorer = this.#explorer;
    const burner = this.#balloon?.burner;
    if (this.#visited && !this.aloft) {
      if (!explorer.has("matches")) return explorer.sites.find("matches");
      const fuelled = explorer.has("log") || burner?.state === "fuel" || burner?.burning;
      if (!fuelled) return explorer.sites.find("fuel", FUELS.length);
    }
    return explorer.sites.find("volcano");
  }

  ring(cue: Cue): void {
    const explorer = this.#explorer;
    if (cue === "delivery") {
      this.#balloon = new Balloon(explorer, this);
      explorer.say("balloon.new");
    } else if (cue === "climbed") {
      this.#footing = "bottom";
      explorer.say("ledge.climbed");
    } else {
      if (this.#ride) this.#footing = "bottom";
      if (this.#ride && cue === "rim") explorer.setBack("crashed", explorer.player, explorer.player);
      this.#balloon = undefined;
      this.#wreck = true;
      explorer.clock.after(EXPEDITION.newBalloonMs, this, "delivery");
    }
  }

  /** The balloon, if the player is in it. */
  get #ride(): Balloon | undefined {
    return this.#balloon?.ridden ? this.#balloon : undefined;
  }

  /** The balloon, if the player is in it or beside it. */
  get #reachable(): Balloon | undefined {
    return this.#balloon?.berth === this.#footing ? this.#balloon : this.#ride;
  }

  get #stranded(): boolean {
    return isLedge(this.#footing) && !this.#reachable;
  }

  /** What lies at the player's feet. */
  get #prize(): "fragment" | "artifact" | undefined {
    if (this.#ride) return undefined;
    if (this.#footing === "wide" && !this.#explorer.won("volcano")) return "fragment";
    return this.#footing === "narrow" && this.#artifact ? "artifact" : undefined;
  }

  #look(): void {
    const berth = this.#ride?.berth ?? this.#footing;
    this.#explorer.say(`look.${berth}`);
    if (berth === "bottom" && this.#wreck) this.#explorer.say("look.wreck");
  }

  #take(): void {
    const explorer = this.#explorer;
    const prize = this.#prize;
    if (prize === "fragment") return explorer.win("volcano");
    if (!prize) return explorer.say("ledge.nothing");
    this.#artifact = false;
    explorer.say("ledge.artifact");
    explorer.stage.grantVision(explorer.player.slot);
  }

  #handle(action: (typeof HANDLING)[number]): void {
    const explorer = this.#explorer;
    const balloon = this.#reachable;
    if (!balloon) return explorer.say("balloon.out_of_reach");
    switch (action) {
      case "board":
        return explorer.say(this.#board(balloon));
      case "open_lid":
      case "close_lid":
        return balloon.burner.setLid(action === "open_lid");
      case "load":
      case "unload":
        return balloon.burner[action]();
      case "light":
        return balloon.light();
      default:
        return explorer.say(balloon[action]());
    }
  }

  #answer(action: Action): Line | undefined {
    const ride = this.#ride;
    switch (action) {
      case "wait":
        return "balloon.wait";
      case "climb_down":
        return this.#climbDown();
      case "leave":
        return ride ? this.#leave(ride) : "balloon.not_aboard";
      case "land":
        return ride ? ride.land() : "balloon.not_aboard";
      case "steer":
        return ride ? "balloon.no_steering" : "balloon.not_aboard";
      default:
        return undefined;
    }
  }

  #board(balloon: Balloon): Line {
    if (balloon.ridden) return "balloon.aboard_already";
    if (!balloon.moored) return "balloon.tie_first";
    balloon.ridden = true;
    return "balloon.board";
  }

  #leave(balloon: Balloon): Line {
    if (!balloon.moored) return inMidAir(balloon.berth) ? "balloon.long_drop" : "balloon.tie_first";
    balloon.ridden = false;
    this.#footing = balloon.berth;
    return "balloon.leave";
  }

  #climbDown(): Line {
    if (!this.#stranded) return "ledge.no_climb";
    this.#explorer.detain("climbing", EXPEDITION.climbMs);
    this.#explorer.clock.after(EXPEDITION.climbMs, this, "climbed");
    return "ledge.climb";
  }
}
