import type { ErrorCode } from "../protocol/messages";
import { sameCell } from "../shared/geometry";
import { type Argument, knownAction } from "./actions";
import type { Challenge } from "./challenge";
import { Rooms } from "./puzzles/rooms";
import { TRIALS, Vault } from "./puzzles/vault";
import type { Sleeper } from "./scheduler";
import { type Chart, isMainland } from "./sea/chart";
import { Sea } from "./sea/sea";
import { distance, type Goal, isSite } from "./sites";
import type { Traveller } from "./traveller";
import { EXPEDITION } from "./tuning";
import { Volcano } from "./volcano/volcano";
import type { Action, Scene, Trial } from "./wire";

type Cue = "intro" | "nightfall" | "daybreak";

/** One player's whole expedition: hands each step and action to the challenges, and keeps the scene and the guide. */
export class Journey implements Sleeper<Cue> {
  readonly traveller: Traveller;
  readonly sea: Sea;
  readonly volcano: Volcano;
  readonly rooms: Rooms;
  readonly vault: Vault;
  // The match reads these two on every move, so they are worked out only when something happens.
  goal: Goal | undefined;
  hindrance: ErrorCode | undefined;
  readonly #challenges: readonly Challenge[];
  /** The trial that the guide leads to. */
  #aim: Trial | undefined;
  #scene: Scene | undefined;
  #inCorridor = true;

  constructor(traveller: Traveller, chart: Chart) {
    this.traveller = traveller;
    this.sea = new Sea(traveller, chart);
    this.volcano = new Volcano(traveller);
    this.rooms = new Rooms(traveller);
    this.vault = new Vault(traveller);
    this.#challenges = [this.sea, this.volcano, this.rooms, this.vault];
    traveller.clock.after(0, this, "intro");
    traveller.clock.after(EXPEDITION.dayMs, this, "nightfall");
    this.refresh();
  }

  stepped(time: number): void {
    const { traveller } = this;
    const { player, turns, stage } = traveller;
    traveller.clock.now = time;
    turns.now++;
    const { lostKey } = traveller;
    if (lostKey && (player.hand === player.slot || sameCell(player, lostKey))) traveller.lostKey = undefined;

    const fixture = this.vault.thingAt(player) ?? stage.maze.fixtureAt(player.x, player.y);
    const site = fixture && (fixture.kind === "vault" || isSite(fixture.kind)) ? fixture : undefined;
    const inCorridor = !site && isMainland(stage.maze.groundAt(player.x, player.y));
    if (!inCorridor || !this.#inCorridor) {
      const own = site?.owner === player.slot ? site : undefined;
      if (site && !own && site.kind !== "landing") traveller.say("not_yours");
      // Most strokes across open water change nothing, and the sea speaks up about those that do.
      if (site || !this.sea.here) traveller.stirred = true;
      for (const challenge of this.#challenges) challenge.arrive(own);
      this.#inCorridor = inCorridor;
    }
    if (turns.due <= turns.now) turns.advance(turns.now);
    if (traveller.stirred) this.refresh();
  }

  act(name: string, arg: Argument, time: number): ErrorCode | undefined {
    const { traveller } = this;
    const action = knownAction(name);
    if (!action || this.#challenges.some((challenge) => challenge.rejects(action, arg))) return "malformed";
    if (traveller.busy && action !== "look") return "busy";

    traveller.clock.now = time;
    traveller.turns.now++;
    this.answer(action, arg);
    traveller.turns.advance(traveller.turns.now);
    this.refresh();
    return undefined;
  }

  tick(time: number): void {
    if (this.traveller.clock.due > time) return;
    this.traveller.clock.advance(time);
    this.refresh();
  }

  ring(cue: Cue): void {
    const { traveller } = this;
    traveller.night = cue === "nightfall";
    traveller.say(cue);
    if (cue === "nightfall") traveller.clock.after(EXPEDITION.nightMs, this, "daybreak");
    if (cue === "daybreak") traveller.clock.after(EXPEDITION.dayMs, this, "nightfall");
  }

  /** Draws the consequences of whatever has happened, and shows the scene if it is a new one. */
  refresh(): void {
    const { traveller } = this;
    this.vault.readFragments();
    this.goal = this.chooseGoal();
    this.hindrance = traveller.busy ? "busy" : this.volcano.aloft ? "aloft" : undefined;
    traveller.stirred = false;

    const scene = this.describe();
    if (JSON.stringify(scene) === JSON.stringify(this.#scene)) return;
    this.#scene = scene;
    traveller.stage.show(traveller.player.slot, scene);
  }

  private answer(action: Action, arg: Argument): void {
    const { traveller } = this;
    if (traveller.busy) return traveller.say("look.busy");
    if (action === "guide" && this.#aim) return this.aimAtNext(this.#aim);

    const answered = this.#challenges.find((challenge) => challenge.act(action, arg));
    if (!answered)
      return traveller.say(action !== "look" ? "useless" : traveller.night ? "look.maze_night" : "look.maze");
    // Whoever sets to work on a trial wants the guide's help with that one.
    const trial = this.unfinished().find((name) => this[name] === answered);
    if (trial && answered.here && action !== "look") this.#aim = trial;
  }

  private unfinished(): Trial[] {
    return TRIALS.filter((trial) => !this.traveller.won(trial));
  }

  private aimAtNext(current: Trial): void {
    const trials = this.unfinished();
    this.#aim = trials[(trials.indexOf(current) + 1) % trials.length];
    this.traveller.say("guide", this.#aim);
  }

  private chooseGoal(): Goal | undefined {
    if (this.vault.open) return undefined;
    if (!this.#aim || this.traveller.won(this.#aim)) {
      const away = (trial: Trial): number => distance(this.traveller.player, this[trial].goal());
      this.#aim = this.unfinished().sort((a, b) => away(a) - away(b))[0];
    }
    const goal = (this.#aim ? this[this.#aim] : this.vault).goal();
    // A straight line across the sea would drown a swimmer who trusts it.
    return this.sea.here && this.#aim !== "sea" ? this.sea.ashore(goal) : goal;
  }

  private describe(): Scene {
    const { items, fragments, night, busy } = this.traveller;
    const scene: Scene = { offers: [], items: [...items], fragments: [...fragments], verses: [], rooms: 0 };
    for (const challenge of this.#challenges) challenge.describe(scene);
    if (busy) scene.offers.length = 0;
    scene.offers.push("look");
    if (!busy && !scene.at && this.unfinished().length > 1) scene.offers.push("guide");
    if (this.goal) scene.goal = this.goal.kind;
    if (this.goal?.variant) scene.goalVariant = this.goal.variant;
    if (night) scene.night = true;
    if (busy) scene.busy = busy;
    return scene;
  }
}
