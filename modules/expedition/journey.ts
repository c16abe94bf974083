import type { Action, Scene, Trial } from "../protocol/expedition";
import type { ErrorCode } from "../protocol/messages";
import { type Argument, knownAction } from "./actions";
import type { Challenge } from "./challenge";
import type { Explorer } from "./explorer";
import { Rooms } from "./puzzles/rooms";
import { TRIALS, Vault } from "./puzzles/vault";
import type { Sleeper } from "./scheduler";
import { type Chart, isMainland } from "./sea/chart";
import { Sea } from "./sea/sea";
import { distance, type Goal, isSite } from "./sites";
import { EXPEDITION } from "./tuning";
import { Volcano } from "./volcano/volcano";

type Cue = "intro" | "nightfall" | "daybreak";

/** One player's whole expedition: hands each step and action to the challenges, and keeps the scene and the guide. */
export class Journey implements Sleeper<Cue> {
  readonly explorer: Explorer;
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

  constructor(explorer: Explorer, chart: Chart) {
    this.explorer = explorer;
    this.sea = new Sea(explorer, chart);
    this.volcano = new Volcano(explorer);
    this.rooms = new Rooms(explorer);
    this.vault = new Vault(explorer);
    this.#challenges = [this.sea, this.volcano, this.rooms, this.vault];
    explorer.clock.after(0, this, "intro");
    explorer.clock.after(EXPEDITION.dayMs, this, "nightfall");
    this.refresh();
  }

  stepped(time: number): void {
    const { explorer } = this;
    const { player, turns, stage } = explorer;
    explorer.clock.now = time;
    turns.now++;

    const fixture = this.vault.thingAt(player) ?? stage.maze.fixtureAt(player.x, player.y);
    const site = fixture && (fixture.kind === "vault" || isSite(fixture.kind)) ? fixture : undefined;
    const inCorridor = !site && isMainland(stage.maze.groundAt(player.x, player.y));
    if (!inCorridor || !this.#inCorridor) {
      const own = site?.owner === player.slot ? site : undefined;
      if (site && !own) explorer.say("not_yours");
      // Most strokes across open water change nothing, and the sea speaks up about those that do.
      if (site || !this.sea.here) explorer.stirred = true;
      for (const challenge of this.#challenges) challenge.arrive(own);
      this.#inCorridor = inCorridor;
    }
    if (turns.due <= turns.now) turns.advance(turns.now);
    if (explorer.stirred) this.refresh();
  }

  act(name: string, arg: Argument, time: number): ErrorCode | undefined {
    const { explorer } = this;
    const action = knownAction(name);
    if (!action || this.#challenges.some((challenge) => challenge.rejects(action, arg))) return "malformed";
    if (explorer.busy && action !== "look") return "busy";

    explorer.clock.now = time;
    explorer.turns.now++;
    this.#answer(action, arg);
    explorer.turns.advance(explorer.turns.now);
    this.refresh();
    return undefined;
  }

  tick(time: number): void {
    if (this.explorer.clock.due > time) return;
    this.explorer.clock.advance(time);
    this.refresh();
  }

  ring(cue: Cue): void {
    const { explorer } = this;
    explorer.night = cue === "nightfall";
    explorer.say(cue);
    if (cue === "nightfall") explorer.clock.after(EXPEDITION.nightMs, this, "daybreak");
    if (cue === "daybreak") explorer.clock.after(EXPEDITION.dayMs, this, "nightfall");
  }

  /** Draws the consequences of whatever has happened, and shows the scene if it is a new one. */
  refresh(): void {
    const { explorer } = this;
    this.vault.readFragments();
    this.goal = this.#chooseGoal();
    this.hindrance = explorer.busy ? "busy" : this.volcano.aloft ? "aloft" : undefined;
    explorer.stirred = false;

    const scene = this.#describe();
    if (JSON.stringify(scene) === JSON.stringify(this.#scene)) return;
    this.#scene = scene;
    explorer.stage.show(explorer.player.slot, scene);
  }

  #answer(action: Action, arg: Argument): void {
    const { explorer } = this;
    if (explorer.busy) return explorer.say("look.busy");
    if (action === "guide" && this.#aim) return this.#aimAtNext(this.#aim);

    const answered = this.#challenges.find((challenge) => challenge.act(action, arg));
    if (!answered)
      return explorer.say(action !== "look" ? "useless" : explorer.night ? "look.maze_night" : "look.maze");
    // Whoever sets to work on a trial wants the guide's help with that one.
    const trial = this.#unfinished().find((name) => this[name] === answered);
    if (trial && answered.here && action !== "look") this.#aim = trial;
  }

  #unfinished(): Trial[] {
    return TRIALS.filter((trial) => !this.explorer.won(trial));
  }

  #aimAtNext(current: Trial): void {
    const trials = this.#unfinished();
    this.#aim = trials[(trials.indexOf(current) + 1) % trials.length];
    this.explorer.say("guide", this.#aim);
  }

  #chooseGoal(): Goal | undefined {
    if (this.vault.open) return undefined;
    if (!this.#aim || this.explorer.won(this.#aim)) {
      const away = (trial: Trial): number => distance(this.explorer.player, this[trial].goal());
      this.#aim = this.#unfinished().sort((a, b) => away(a) - away(b))[0];
    }
    // A straight line to anywhere else could drown a swimmer who trusts it.
    if (this.sea.here) return this.sea.goal();
    return (this.#aim ? this[this.#aim] : this.vault).goal();
  }

  #describe(): Scene {
    const { items, fragments, night, busy } = this.explorer;
    const scene: Scene = { offers: [], items: [...items], fragments: [...fragments], verses: [], rooms: 0 };
    for (const challenge of this.#challenges) challenge.describe(scene);
    if (busy) scene.offers.length = 0;
    scene.offers.push("look");
    if (!busy && !scene.at && this.#unfinished().length > 1) scene.offers.push("guide");
    if (this.goal) scene.goal = this.goal.kind;
    if (night) scene.night = true;
    if (busy) scene.busy = busy;
    return scene;
  }
}
