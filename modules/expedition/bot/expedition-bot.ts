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
import { withBeachWalls, seaward, stroke } from "./swimming";

type Task = "walk" | "swim" | "act" | "rest";

/** The bot in Expedition. It follows the guide as Classic's bot walks, and takes over for water and for trials. */
export class ExpeditionBot implements Brain {
  due = Infinity;
  readonly #explorer: Explorer;
  readonly #solver: PuzzleSolver;
  readonly #cooldown: number;
  #slot: Slot | undefined;
  #scene: Scene | undefined;
  #view: View | undefined;
  #task: Task = "rest";
  /** When the last command was answered, or the task began. */
  #since = 0;
  /**
   * The `ack` of the last move. The explorer is not shown those of actions, which it would take for being carried away.
   */
  #explorerAck = 0;
  #acted = false;
  /** The last goal on the mainland, and whether the bot has been in the sea since it became the goal. */
  #mainlandGoal = "";
  #swam = false;

  constructor(setup: BotSetup) {
    this.#explorer = new Explorer(setup, (thing) => this.isTarget(thing));
    this.#solver = new PuzzleSolver(setup.seed >>> 1);
    this.#cooldown = setup.cooldown;
  }

  hear(message: View | GameEvent | SceneUpdate, time: number): void {
    if (message.t === "view") return this.see(message, time);
    if (message.t === "scene") {
      this.#slot = message.slot;
      this.#scene = message.scene as Scene;
      this.noteGoal(this.#scene);
    } else {
      this.#solver.hear(message);
      this.#explorer.hear(message, time);
    }
  }

  refused(code: ErrorCode, time: number): void {
    if (this.#task === "walk") this.#explorer.refused(code, time);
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
    const play = this.#explorer.think(time);
    this.due = this.#explorer.due;
    return play;
  }

  private see(view: View, time: number): void {
    const scene = this.#scene;
    const task = scene ? this.chooseTask(scene, view) : "rest";
    if (view.ack !== this.#view?.ack || task !== this.#task) this.#since = time;
    if (!this.#acted) this.#explorerAck = view.ack;
    this.#view = view;
    this.#task = task;
    const shown = task === "walk" ? withBeachWalls(view) : view;
    this.#explorer.hear(view.ack === this.#explorerAck ? shown : { ...shown, ack: this.#explorerAck }, time);

    if (task === "walk") this.due = time;
    else if (task === "rest") this.due = Infinity;
    else this.due = Math.max(time, this.#since + (task === "act" ? EXPEDITION.botActionMs : this.strokeMs(view)));
  }

  private noteGoal({ at, goal, goalVariant }: Scene): void {
    const mainlandGoal = at === "sea" || at === "island" ? this.#mainlandGoal : `${goal}${goalVariant}`;
    this.#swam = mainlandGoal === this.#mainlandGoal && (this.#swam || at === "sea");
    this.#mainlandGoal = mainlandGoal;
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
    // It swims a short cut only once for each goal, or an explorer that wanders back would loop without noticing that
    // it is lost. With the key in hand there is no goal, so the guide would not lead it by the middle island.
    return goal && !this.#swam && stroke(view) === water ? water : undefined;
  }

  private isTarget({ kind, owner, variant = 0 }: SeenThing): boolean {
    const scene = this.#scene;
    return owner === this.#slot && kind === (scene?.goal ?? "key") && variant === (scene?.goalVariant ?? 0);
  }
}

/** The bot whistles only from an island, where no shark can reach it while it waits. */
function callsDolphin({ at, dolphin, offers, goal }: Scene): boolean {
  if (at !== "island" || goal === "island") return false;
  return offers.includes("mount") || (offers.includes("whistle") && !dolphin);
}
