import type { BotSetup, Brain } from "../match/brain";
import type { Play } from "../protocol/commands";
import type { ErrorCode, GameEvent, SceneUpdate, View } from "../protocol/messages";
import { frozen } from "../shared/frozen";
import { BOT_TUNING } from "../tuning";
import { FORGOTTEN, SeenCells, ORIGIN, type Spot } from "./seen-cells";
import { BotGoal, type ThingFilter } from "./goal";
import { RoutePlanner, STRIDES, type Side } from "./route-planner";
import { TieBreaker } from "./tie-breaker";

const MOVES = frozen([
  { t: "move", dir: "n" },
  { t: "move", dir: "e" },
  { t: "move", dir: "s" },
  { t: "move", dir: "w" },
] as const satisfies Play[]);

/** How many ways lead out of a cell, by its walls. */
const WAYS = frozen([4, 3, 3, 2, 3, 2, 2, 1, 3, 2, 2, 1, 2, 1, 1, 0] as const);

/**
 * The wait at a junction, in tenths of the usual one. It varies so that two equal bots do not mirror each other into a
 * draw.
 */
const JUNCTION_TENTHS = frozen([3, 3, 4, 5, 7, 10, 16, 32] as const);

/** A player who walks the maze as a person does: by sight, by a short memory and by the declared hints. */
export class Explorer implements Brain {
  due = Infinity;
  readonly #pace: (typeof BOT_TUNING.levels)[BotSetup["level"]];
  readonly #cooldown: number;
  readonly #seenCells: SeenCells;
  readonly #goal: BotGoal;
  readonly #route: RoutePlanner;
  /** Measures the way to a possible detour without disturbing the route. Undefined for a bot that never needs it. */
  readonly #detourPlanner: RoutePlanner | undefined;
  readonly #tieBreaker: TieBreaker;
  #view: View | undefined;
  /** How much of the view has been taken in: its rows one by one, and then its things and hints. */
  #rowsRead = 0;
  #here: Spot = ORIGIN;
  #arrivedAt = 0;
  #facing: Side | undefined;
  /** The command whose answer is awaited: a step, or any other. */
  #awaited: Side | "other" | undefined;
  /** The next step, once it is decided. */
  #step: Side | undefined;
  #dropRefused = false;
  /** How long it will wait if this cell is a junction. */
  #junctionMs = 0;

  /**
   * Until it holds its key, it walks to what `isTarget` accepts in place of that key. It makes a detour for what
   * `isBonus` accepts.
   */
  constructor({ level, cooldown, seed, slot }: BotSetup, isTarget?: ThingFilter, isBonus?: ThingFilter) {
    const tieBreaker = (this.#tieBreaker = new TieBreaker(seed));
    this.#pace = BOT_TUNING.levels[level];
    this.#cooldown = cooldown;
    this.#seenCells = new SeenCells(this.#pace.memory);
    this.#goal = new BotGoal(slot, this.#seenCells, tieBreaker, isTarget, isBonus);
    this.#route = new RoutePlanner(this.#seenCells, tieBreaker);
    const { detourSteps } = this.#pace;
    if (!isTarget && detourSteps > 0 && detourSteps < Infinity)
      this.#detourPlanner = new RoutePlanner(this.#seenCells, tieBreaker);
  }

  /** Only stores the message. The work is left to `think`, so that it never delays the opponent's move. */
  hear(message: View | GameEvent | SceneUpdate, time: number): void {
    if (message.t === "event" && message.kind === "carried") this.loseTrack();
    if (message.t !== "view") return;
    if (message.ack !== this.#view?.ack) this.answered(time);
    this.#view = message;
    this.#rowsRead = 0;
    this.#step = undefined;
    this.due = time;
  }

  refused(code: ErrorCode, time: number): void {
    if (this.#awaited === "other") this.#dropRefused = true;
    else if (code === "blocked") this.loseTrack();
    this.#awaited = undefined;
    this.due = code === "wrong_phase" ? Infinity : time + BOT_TUNING.retryMs;
  }

  think(time: number): Play | undefined {
    const view = this.#view;
    this.due = view ? time + BOT_TUNING.planningGapMs : Infinity;
    if (!view) return undefined;
    if (this.#rowsRead <= 2 * view.radius + 1) this.read(view);
    else if (this.#detourPlanner?.searching) this.measureDetour(this.#detourPlanner, view);
    else if (this.#route.searching) this.#route.search(this.#goal);
    else return this.act(view, time);
    return undefined;
  }

  /** Call this when a mode's bot sends a command of its own, so that the next `ack` is not taken for a step. */
  standAside(): void {
    this.#awaited = "other";
  }

  /** Forgets the map and its own position, after being moved by anything but its own step. */
  loseTrack(): void {
    this.#seenCells.forget();
    this.#goal.forget();
    this.#route.abandon();
    this.#here = ORIGIN;
    this.#rowsRead = 0;
    this.#awaited = this.#step = this.#facing = undefined;
  }

  private answered(time: number): void {
    if (this.#awaited === undefined) {
      this.loseTrack();
    } else if (this.#awaited !== "other") {
      this.#here += STRIDES[this.#awaited];
      this.#facing = this.#awaited;
      this.#seenCells.now++;
      this.#dropRefused = false;
      if (this.#route.searching) this.#route.abandon();
    }
    this.#awaited = undefined;
    this.#arrivedAt = time;
    this.#junctionMs = ((this.#pace.junctionMs * (JUNCTION_TENTHS[this.#tieBreaker.roll()] ?? 10)) / 10) | 0;
  }

  private read(view: View): void {
    const side = 2 * view.radius + 1;
    if (this.#rowsRead < side) {
      for (let cells = 0; cells < BOT_TUNING.cellsPerPlanningStep && this.#rowsRead < side; cells += side) {
        this.#seenCells.noteRow(view, this.#here, this.#rowsRead++);
      }
      return;
    }
    this.#rowsRead++;
    const before = this.#goal.target;
    this.#goal.update(view, this.#here);
    const { possibleDetour } = this.#goal;
    const { detourSteps } = this.#pace;
    if (possibleDetour === undefined) this.#detourPlanner?.abandon();
    else if (detourSteps === Infinity) this.#goal.takeDetour(view, possibleDetour);
    else this.#detourPlanner?.begin(this.#here, detourSteps);
    this.reconsider(before);
  }

  private measureDetour(detourPlanner: RoutePlanner, view: View): void {
    const { possibleDetour, target } = this.#goal;
    detourPlanner.search({ target: possibleDetour, dx: 0, dy: 0 });
    if (possibleDetour === undefined || detourPlanner.end !== possibleDetour) return;
    this.#goal.takeDetour(view, possibleDetour);
    this.reconsider(target);
  }

  /**
   * Plans again only if the target has changed or the end of the route has been seen. Planning at every step would
   * dither.
   */
  private reconsider(before: Spot | undefined): void {
    const { target } = this.#goal;
    const { end } = this.#route;
    if (target !== before || end === undefined || (end !== target && this.#seenCells.recall(end) !== FORGOTTEN)) {
      this.#route.begin(this.#here);
    }
  }

  private act(view: View, time: number): Play | undefined {
    const { exitMove, drops } = this.#goal;
    const walls = this.#seenCells.recall(this.#here) & 15;
    const command: Play | undefined = exitMove
      ? { t: "move", dir: exitMove }
      : drops && !this.#dropRefused
        ? { t: "drop" }
        : undefined;
    const step = command ? undefined : (this.#step ??= this.nextStep(walls));
    if (!command && step === undefined) return undefined;

    const readyAt = this.#arrivedAt + Math.max(view.cooldown ?? this.#cooldown, this.pause(walls, step));
    this.due = time < readyAt ? readyAt : Infinity;
    if (time < readyAt) return undefined;
    this.#awaited = step ?? "other";
    return step === undefined ? command : MOVES[step];
  }

  /** Undefined if the route has run out and another is being sought. */
  private nextStep(walls: number): Side | undefined {
    const route = this.#route;
    if (route.end === undefined) {
      // Every reachable cell is remembered and none leads on, so forget them all and explore again.
      this.#seenCells.forget();
      this.#rowsRead = 0;
      return undefined;
    }
    const step = route.stepFrom(this.#here);
    if (step !== undefined && (walls & (1 << step)) === 0) return step;
    route.begin(this.#here);
    return undefined;
  }

  private pause(walls: number, step: Side | undefined): number {
    if ((WAYS[walls] ?? 0) > 2) return this.#junctionMs;
    return step === this.#facing ? this.#pace.straightMs : this.#pace.bendMs;
  }
}
