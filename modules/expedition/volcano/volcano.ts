import type { Thing } from "../../protocol/things";
import { frozen } from "../../shared/frozen";
import type { Challenge } from "../challenge";
import type { AlarmTarget } from "../scheduler";
import type { Goal } from "../sites";
import type { ExpeditionPlayer } from "../player";
import { EXPEDITION } from "../tuning";
import type { Action, Berth, Line, Scene } from "../wire";
import { Balloon } from "./balloon";
import { FUELS } from "./burner";
import { inMidAir, isLedge } from "./shaft";

type Cue = "wrecked" | "rim" | "delivery" | "climbed";

/** The actions that need a balloon within reach. */
const HANDLING = frozen(["board", "open_lid", "close_lid", "load", "unload", "light", "tie", "untie"] as const);

/** The flight to the wide ledge. All of it happens on the volcano's one cell of the map. */
export class Volcano implements Challenge, AlarmTarget<Cue> {
  here = false;
  readonly #player: ExpeditionPlayer;
  #balloon: Balloon | undefined;
  /** Where the player stands, or last stood before boarding. */
  #footing: Berth = "bottom";
  #visited = false;
  #wreck = false;
  #artifact = true;

  constructor(player: ExpeditionPlayer) {
    this.#player = player;
    this.#balloon = new Balloon(player, this);
  }

  /** In the basket or on a ledge, from where there is no walking. */
  get aloft(): boolean {
    return this.ride !== undefined || this.#footing !== "bottom";
  }

  arrive(site: Thing | undefined): void {
    const player = this.#player;
    this.here = site?.kind === "volcano";
    this.#visited ||= this.here;
    if (this.here && !player.won("volcano")) player.say("volcano.arrive");
    if (site?.kind === "matches") player.find("matches");
    if (site?.kind === "fuel") player.find(site.variant === 1 ? "newspaper" : "log");
  }

  rejects(): boolean {
    return false;
  }

  act(action: Action): boolean {
    if (!this.here) return false;
    const handling = HANDLING.find((name) => name === action);
    if (handling) this.handle(handling);
    else if (action === "look") this.look();
    else if (action === "take") this.take();
    else {
      const line = this.answer(action);
      if (!line) return false;
      this.#player.say(line);
    }
    return true;
  }

  describe(scene: Scene): void {
    if (!this.here) return;
    scene.at = "volcano";
    if (!this.ride) scene.standing = this.#footing;
    if (this.#wreck) scene.wreck = true;
    if (this.#artifact) scene.artifact = true;
    this.#balloon?.describe(scene);

    scene.offers.push("wait");
    if (this.prize) scene.offers.push("take");
    if (this.stranded) scene.offers.push("climb_down");
    if (this.reachable) scene.offers.push(...this.reachable.offers());
  }

  goal(): Goal {
    const player = this.#player;
    const burner = this.#balloon?.burner;
    if (this.#visited && this.getAddress === "bottom") {
      if (!player.has("matches")) return player.sites.find("matches");
      const fuelled = player.has("log") || burner?.state === "fuel" || burner?.burning;
      if (!fuelled) return player.sites.find("fuel", FUELS.length);
    }
    return player.sites.find("volcano");
  }

  ring(cue: Cue): void {
    const player = this.#player;
    if (cue === "delivery") {
      this.#balloon = new Balloon(player, this);
      player.say("balloon.new");
    } else if (cue === "climbed") {
      this.#footing = "bottom";
      player.say("ledge.climbed");
    } else {
      if (this.ride) this.#footing = "bottom";
      if (this.ride && cue === "rim") player.setBack("crashed", player.onMap, player.onMap);
      this.#balloon = undefined;
      this.#wreck = true;
      player.clock.after(EXPEDITION.newBalloonMs, this, "delivery");
    }
  }

  /** The balloon, if the player is in it. */
  private get ride(): Balloon | undefined {
    return this.#balloon?.ridden ? this.#balloon : undefined;
  }

  /** The balloon, if the player is in it or beside it. */
  private get reachable(): Balloon | undefined {
    return this.#balloon?.berth === this.#footing ? this.#balloon : this.ride;
  }

  private get getAddress(): Berth {
    return this.ride?.berth ?? this.#footing;
  }

  private get stranded(): boolean {
    return isLedge(this.#footing) && !this.reachable;
  }

  /** What lies at the player's feet. */
  private get prize(): "fragment" | "artifact" | undefined {
    if (this.ride) return undefined;
    if (this.#footing === "wide" && !this.#player.won("volcano")) return "fragment";
    return this.#footing === "narrow" && this.#artifact ? "artifact" : undefined;
  }

  private look(): void {
    const berth = this.getAddress;
    this.#player.say(`look.${berth}`);
    if (berth === "bottom" && this.#wreck) this.#player.say("look.wreck");
  }

  private take(): void {
    const player = this.#player;
    const prize = this.prize;
    if (prize === "fragment") return player.win("volcano");
    if (!prize) return player.say("ledge.nothing");
    this.#artifact = false;
    player.say("ledge.artifact");
    player.match.grantVision(player.onMap.slot);
  }

  private handle(action: (typeof HANDLING)[number]): void {
    const player = this.#player;
    const balloon = this.reachable;
    if (!balloon) return player.say("balloon.out_of_reach");
    switch (action) {
      case "board":
        return player.say(this.board(balloon));
      case "open_lid":
      case "close_lid":
        return balloon.burner.setLid(action === "open_lid");
      case "load":
      case "unload":
        return balloon.burner[action]();
      case "light":
        return balloon.light();
      default:
        return player.say(balloon[action]());
    }
  }

  private answer(action: Action): Line | undefined {
    const ride = this.ride;
    switch (action) {
      case "wait":
        return "balloon.wait";
      case "climb_down":
        return this.climbDown();
      case "leave":
        return ride ? this.leave(ride) : "balloon.not_aboard";
      case "land":
        return ride ? ride.land() : "balloon.not_aboard";
      case "steer":
        return ride ? "balloon.no_steering" : "balloon.not_aboard";
      default:
        return undefined;
    }
  }

  private board(balloon: Balloon): Line {
    if (balloon.ridden) return "balloon.aboard_already";
    if (!balloon.moored) return "balloon.tie_first";
    balloon.ridden = true;
    return "balloon.board";
  }

  private leave(balloon: Balloon): Line {
    if (!balloon.moored) return inMidAir(balloon.berth) ? "balloon.long_drop" : "balloon.tie_first";
    balloon.ridden = false;
    this.#footing = balloon.berth;
    return "balloon.leave";
  }

  private climbDown(): Line {
    if (!this.stranded) return "ledge.no_climb";
    this.#player.detain("climbing", EXPEDITION.climbMs);
    this.#player.clock.after(EXPEDITION.climbMs, this, "climbed");
    return "ledge.climb";
  }
}
