import { Explorer } from "../../bot/explorer";
import type { BotSetup, Brain } from "../../match/brain";
import type { Play } from "../../protocol/commands";
import type { ErrorCode, GameEvent, SceneUpdate, View } from "../../protocol/messages";
import type { Direction, SeenThing, Slot } from "../../protocol/things";
import { UNTIL_EVENT } from "../../shared/expedition";
import { EXPEDITION } from "../tuning";
import { nextInFlight } from "../volcano/pilot";
import type { Scene } from "../wire";
import { PuzzleSolver } from "./puzzle-solver";
import { fenced, seaward, stroke } from "./swimming";

type Task = "walk" | "swim" | "act" | "rest";

/** The bot in Expedition. It follows the guide as Classic's bot walks, and takes over for water and for trials. */
export class ExpeditionBot implements Brain {
  due = Infinity;
  readonly #walker: Explorer;
  readonly #solver: PuzzleSolver;
  readonly #cooldown: number;
  #slot: Slot | undefined;
  #scene: Scene | undefined;
  #view: View | undefined;
  #task: Task = "rest";
  /** When the last command was answered, or the task began. */
  #since = 0;
  /** The last command that may have moved the bot. Hiding later ones lets the walker keep its reckoning. */
  #walkerAck = 0;
  #acted = false;
  /** The last goal on the mainland, and whether the bot has been in the sea since it became the goal. */
  #errand = "";
  #swam = false;

  constructor(setup: BotSetup) {
    this.#walker = new Explorer(setup, (thing) => this.wants(thing));
    this.#solver = new PuzzleSolver(setup.seed >>> 1);
    this.#cooldown = setup.cooldown;
  }

  hear(message: View | GameEvent | SceneUpdate, time: number): void {
    if (message.t === "view") return this.see(message, time);
    if (message.t === "scene") {
      this.#slot = message.slot;
      this.#scene = message.scene as Scene;
      this.noteErrand(this.#scene);
    } else {
      this.#solver.hear(message);
      this.#walker.hear(message, time);
    }
  }

  refused(code: ErrorCode, time: number): void {
    if (this.#task === "walk") this.#walker.refused(code, time);
    this.#since = time;
    this.due = code === "wrong_phase" ? Infinity : time + EXPEDITION.botActionMs;
  }

  think(time: number): Play | undefined {
    const scene = this.#scene;
    const view = this.#view;
    this.due = Infinity;
    this.#acted = this.#task === "act";
    if (!scene || !view || this.#task === "rest") return undefined;
    if (this.#task === "act") return this.act(scene);
    if (this.#task === "swim") return { t: "move", dir: this.heading(scene, view) ?? "e" };
    const play = this.#walker.think(time);
    this.due = this.#walker.due;
    return play;
  }

  private see(view: View, time: number): void {
    const scene = this.#scene;
    const task = scene ? this.chooseTask(scene, view) : "rest";
    if (view.ack !== this.#view?.ack || task !== this.#task) this.#since = time;
    if (!this.#acted) this.#walkerAck = view.ack;
    this.#view = view;
    this.#task = task;
    const shown = task === "walk" ? fenced(view) : view;
    this.#walker.hear(view.ack === this.#walkerAck ? shown : { ...shown, ack: this.#walkerAck }, time);

    if (task === "walk") this.due = time;
    else if (task === "rest") this.due = Infinity;
    else this.due = Math.max(time, this.#since + (task === "act" ? EXPEDITION.botActionMs : this.strokeMs(view)));
  }

  private noteErrand({ at, goal, goalVariant }: Scene): void {
    const errand = at === "sea" || at === "island" ? this.#errand : `${goal}${goalVariant}`;
    this.#swam = errand === this.#errand && (this.#swam || at === "sea");
    this.#errand = errand;
  }

  private strokeMs(view: View): number {
    return Math.max(view.cooldown ?? this.#cooldown, 1);
  }

  private chooseTask(scene: Scene, view: View): Task {
    if (scene.busy || scene.waiting) return "rest";
    if (scene.at === "volcano" && scene.standing !== "bottom") return "act";
    if (scene.at && scene.at === scene.goal && scene.at !== "island" && !view.guide) return "act";
    if (callsDolphin(scene)) return "act";
    return this.heading(scene, view) ? "swim" : "walk";
  }

  private act(scene: Scene): Play {
    if (scene.puzzle) return this.#solver.next(scene);
    const action = scene.at === "volcano" ? nextInFlight(scene) : scene.dolphin ? "mount" : "whistle";
    return action === "wait" ? { t: "act", action, arg: UNTIL_EVENT } : { t: "act", action };
  }

  /** The next stroke, in the water or into it. */
  private heading({ at, goal }: Scene, view: View): Direction | undefined {
    if (at === "sea" || at === "island") return stroke(view);
    const water = seaward(view);
    if (goal === "landing" || goal === "island" || goal === "chest") return water;
    // The short cut is taken once for each goal: a walker that strays back would otherwise go round and round, and
    // never notice that it is lost. With the key in hand there is no goal, and no guide to the island in the middle.
    return goal && !this.#swam && stroke(view) === water ? water : undefined;
  }

  private wants({ kind, owner, variant = 0 }: SeenThing): boolean {
    const scene = this.#scene;
    return owner === this.#slot && kind === (scene?.goal ?? "key") && variant === (scene?.goalVariant ?? 0);
  }
}

/** It whistles from dry land, where no shark can take advantage of the wait. */
function callsDolphin({ at, dolphin, offers, goal }: Scene): boolean {
  if (at !== "island" || goal === "island") return false;
  return offers.includes("mount") || (offers.includes("whistle") && !dolphin);
}
