import type { Thing } from "../../protocol/things";
import { COSTS, UNTIL_EVENT } from "../../shared/expedition";
import { frozen } from "../../shared/frozen";
import type { Argument } from "../actions";
import type { Challenge } from "../challenge";
import { hintLevel, HINTS, withNextHint } from "../hints";
import type { TimerListener } from "../scheduler";
import type { Goal } from "../sites";
import type { ExpeditionPlayer } from "../player";
import { EXPEDITION } from "../tuning";
import type { Action, Berth, Line, Scene } from "../wire";
import { Balloon, type Mishap } from "./balloon";
import { FUELS } from "./burner";
import { type Flight, missingSupplies, nextInFlight } from "./pilot";
import { inMidAir, isLedge, SHAFT } from "./shaft";

type TimerName = Mishap | "delivery" | "climbed" | "turn";

/** The actions that need a balloon within reach. */
const HANDLING = frozen(["board", "open_lid", "close_lid", "load", "unload", "light", "tie", "untie"] as const);

type Handling = (typeof HANDLING)[number];

const isHandling = (action: Action): action is Handling => HANDLING.includes(action as Handling);

/** The answers that count as a failure, and so towards a hint. */
const MISTAKES = frozen<readonly Line[]>([
  "balloon.tie_first",
  "balloon.long_drop",
  "balloon.no_steering",
  "balloon.no_prospect",
  "lid.in_the_way",
  "fuel.none",
  "fuel.no_matches",
  "fuel.burner_empty",
  "fuel.ash",
  "land.no_ledge",
  "rope.no_hook",
  "rope.none",
]);

/** The flight to the wide ledge. All of it happens on the volcano's one cell of the map. */
export class Volcano implements Challenge, TimerListener<TimerName> {
  here = false;
  readonly #player: ExpeditionPlayer;
  #balloon: Balloon | undefined;
  /** Where the player stands, or last stood before boarding. */
  #standing: Berth = "bottom";
  #visited = false;
  #wreck = false;
  #artifact = true;
  #failures = 0;

  constructor(player: ExpeditionPlayer) {
    this.#player = player;
    this.#balloon = new Balloon(player, this);
  }

  /** In the basket or on a ledge, from where there is no walking. */
  get aloft(): boolean {
    return this.ride !== undefined || this.#standing !== "bottom";
  }

  arrive(site: Thing | undefined): void {
    const player = this.#player;
    this.here = site?.kind === "volcano";
    this.#visited ||= this.here;
    this.stopWaiting();
    if (this.here && !player.won("volcano")) player.say("volcano.arrive");
    if (site?.kind === "matches" || site?.kind === "rope") player.find(site.kind);
    if (site?.kind === "fuel") player.find(site.variant === 1 ? "newspaper" : "log");
  }

  rejects(): boolean {
    return false;
  }

  act(action: Action, arg: Argument): boolean {
    if (!this.here) return false;
    if (action === "look") this.look();
    else if (action === "take") this.take();
    else if (action === "hint") return this.askHint();
    else {
      const line = isHandling(action) ? this.handle(action) : this.answer(action, arg);
      if (!line) return false;
      this.#player.say(line, line.endsWith("loaded") ? this.#balloon?.burner.fuel : undefined);
      if (MISTAKES.includes(line)) this.fail(this.#failures + 1);
    }
    return true;
  }

  stopWaiting(): void {
    this.#player.clock.cancel(this, "turn");
  }

  describe(scene: Scene): void {
    const { waiting, reachable } = this;
    scene.at = "volcano";
    this.describeFlight(scene);
    if (this.#wreck) scene.wreck = true;
    if (waiting) scene.waiting = true;

    scene.offers.push("wait");
    if (waiting) scene.offers.push("stop_waiting");
    if (this.prize) scene.offers.push("take");
    if (this.stuckOnLedge) scene.offers.push("climb_down");
    if (reachable) scene.offers = scene.offers.concat(reachable.offers());

    if (this.over) return;
    const hint = hintLevel(this.#failures);
    if (hint > 0) scene.hint = hint;
    const advice = hint === HINTS.length && nextInFlight(scene);
    if (advice) scene.advice = advice === "wait" && waiting ? "pause" : advice;
    else scene.offers.push("hint");
  }

  /** The volcano first, so that the player knows what to look for; then the supplies that are missing. */
  goals(): Goal[] {
    const { sites, items, fragments } = this.#player;
    if (!this.#visited || this.position !== "bottom") return [sites.find("volcano")];
    const flight: Flight = { items, fragments };
    this.describeFlight(flight);
    const piles = missingSupplies(flight).map((supply) => sites.find(supply, supply === "fuel" ? FUELS.length : 0));
    return piles.length > 0 ? piles : [sites.find("volcano")];
  }

  onTimer(name: TimerName): void {
    const player = this.#player;
    if (name === "turn") {
      this.passTurn();
    } else if (name === "drifts") {
      this.fail(this.#failures + 1);
    } else if (name === "delivery") {
      this.#balloon = new Balloon(player, this);
      player.say("balloon.new");
      this.stopWaiting();
    } else if (name === "climbed") {
      this.#standing = "bottom";
      player.say("ledge.climbed");
    } else {
      this.wreck(name);
    }
  }

  private get waiting(): boolean {
    return this.#player.clock.left(this, "turn") !== undefined;
  }

  /** The fragment is won, and the player is down again. */
  private get over(): boolean {
    return this.#player.won("volcano") && !this.aloft;
  }

  /** The balloon, if the player is in it. */
  private get ride(): Balloon | undefined {
    return this.#balloon?.ridden ? this.#balloon : undefined;
  }

  /** The balloon, if the player is in it or beside it. */
  private get reachable(): Balloon | undefined {
    return this.#balloon?.berth === this.#standing ? this.#balloon : this.ride;
  }

  private get position(): Berth {
    return this.ride?.berth ?? this.#standing;
  }

  private get stuckOnLedge(): boolean {
    return isLedge(this.#standing) && !this.reachable;
  }

  /** What the player can take on this ledge. */
  private get prize(): "fragment" | "artifact" | undefined {
    if (this.ride) return undefined;
    if (this.#standing === "wide" && !this.#player.won("volcano")) return "fragment";
    return this.#standing === "narrow" && this.#artifact ? "artifact" : undefined;
  }

  private describeFlight(flight: Flight): void {
    if (!this.ride) flight.standing = this.#standing;
    if (this.#artifact) flight.artifact = true;
    this.#balloon?.describe(flight);
  }

  private wreck(cause: Mishap): void {
    const player = this.#player;
    if (this.ride) {
      this.#standing = "bottom";
      if (player.has("rope") && !player.won("volcano")) player.say("rope.lost");
      player.spend("rope");
      if (cause === "rim") player.setBack("crashed", player.walker, player.walker);
    }
    this.#balloon = undefined;
    this.#wreck = true;
    player.clock.after(EXPEDITION.newBalloonMs, this, "delivery");
    this.fail(withNextHint(this.#failures));
  }

  private askHint(): boolean {
    if (this.over) return false;
    if (!this.#player.grantsHint(hintLevel(this.#failures))) return true;
    this.#failures = withNextHint(this.#failures);
    this.sayHint();
    return true;
  }

  private fail(failures: number): void {
    const stronger = hintLevel(failures) > hintLevel(this.#failures);
    this.#failures = failures;
    if (stronger && this.here && !this.over) this.sayHint();
  }

  private sayHint(): void {
    const hint = HINTS[hintLevel(this.#failures) - 1];
    if (hint) this.#player.say(`volcano.${hint}`);
  }

  private startWaiting(): Line {
    const balloon = this.#balloon;
    if (balloon && balloon.moored && !balloon.burner.burning) return "balloon.no_prospect";
    this.#player.clock.every(EXPEDITION.waitTurnMs, this, "turn");
    return "balloon.wait";
  }

  /** One turn of a long wait. It ends where there is something to decide, so a plain descent is a single wait. */
  private passTurn(): void {
    const { turns } = this.#player;
    const balloon = this.#balloon;
    if (!balloon) return;
    const { berth: from, burner } = balloon;
    const burned = burner.burning;
    turns.advance(turns.now + 1);
    const { berth } = balloon;
    const rises = burner.burning && burner.lidOpen;
    const chance = balloon.ridden && SHAFT[berth].ledge && (rises || !this.#player.won("volcano"));
    const arrived = berth !== from && (berth === "bottom" || chance);
    const fireFails = burned && (!burner.burning || turns.left(burner, "out") === EXPEDITION.fuelWarningTurns);
    if (arrived || fireFails || !this.#balloon) this.stopWaiting();
  }

  private look(): void {
    const berth = this.position;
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
    player.match.grantVision(player.walker.slot);
  }

  private handle(action: Handling): Line {
    const balloon = this.reachable;
    if (!balloon) return "balloon.out_of_reach";
    switch (action) {
      case "board":
        return this.board(balloon);
      case "open_lid":
      case "close_lid":
        return balloon.burner.setLid(action === "open_lid");
      case "load":
      case "unload":
        return balloon.burner[action]();
      default:
        return balloon[action]();
    }
  }

  private answer(action: Action, arg: Argument): Line | undefined {
    const ride = this.ride;
    switch (action) {
      case "wait":
        return arg === UNTIL_EVENT ? this.startWaiting() : "balloon.wait";
      case "stop_waiting":
        return "balloon.wait_over";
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
    this.#standing = balloon.berth;
    return "balloon.leave";
  }

  private climbDown(): Line {
    if (!this.stuckOnLedge) return "ledge.no_climb";
    this.#player.makeBusy("climbing", COSTS.climbMs);
    this.#player.clock.after(COSTS.climbMs, this, "climbed");
    return "ledge.climb";
  }
}
