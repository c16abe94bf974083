import type { BotSetup, Brain } from "../match/brain";
import type { Play } from "../protocol/commands";
import type { ErrorCode, GameEvent, SceneUpdate, View } from "../protocol/messages";
import { frozen } from "../shared/frozen";
import { BOT_TUNING } from "../tuning";
import { FORGOTTEN, SeenCells, ORIGIN, type Spot } from "./seen-cells";
import { BotGoal, type Wants } from "./goal";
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

/** Tenths of its usual wait at a junction, ten on average. Twins that kept step would mirror each other into a draw. */
const PONDER_TENTHS = frozen([3, 3, 4, 5, 7, 10, 16, 32] as const);

/** A player who walks the maze as a person does: by sight, by a short memory and by the declared hints. */
export class Explorer implements Brain {
  due = Infinity;
  readonly #pace: (typeof BOT_TUNING.levels)[BotSetup["level"]];
  readonly #cooldown: number;
  readonly #seenCells: SeenCells;
  readonly #goal: BotGoal;
  readonly #route: RoutePlanner;
  /** Measures the way to a temptation, and leaves the route alone. A bot that never needs it has none. */
  readonly #scout: RoutePlanner | undefined;
  readonly #tieBreaker: TieBreaker;
  #view: View | undefined;
  /** How much of the view has been taken in: its rows one by one, and then its things and hints. */
  #rowsRead = 0;
  #here: Spot = ORIGIN;
  #arrivedAt = 0;
  #facing: Side | undefined;
  /** The command whose answer is awaited. */
  #asked: Side | "other" | undefined;
  /** The next step, once it is decided. */
  #step: Side | undefined;
  #dropRefused = false;
  /** How long it will ponder if this cell is a junction. */
  #ponderMs = 0;

  /** Until it holds its key, it walks to what it `wants` in place of that key. It makes a detour for what it `covets`. */
  constructor({ level, cooldown, seed, slot }: BotSetup, wants?: Wants, covets?: Wants) {
    const tieBreaker = (this.#tieBreaker = new TieBreaker(seed));
    this.#pace = BOT_TUNING.levels[level];
    this.#cooldown = cooldown;
    this.#seenCells = new SeenCells(this.#pace.memory);
    this.#goal = new BotGoal(slot, this.#seenCells, tieBreaker, wants, covets);
    this.#route = new RoutePlanner(this.#seenCells, tieBreaker);
    const { detourSteps } = this.#pace;
    if (!wants && detourSteps > 0 && detourSteps < Infinity)
      this.#scout = new RoutePlanner(this.#seenCells, tieBreaker);
  }

  /** Only files the message: the work is left to `think`, so it never delays the opponent's move. */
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
    if (this.#asked === "other") this.#dropRefused = true;
    else if (code === "blocked") this.loseTrack();
    this.#asked = undefined;
    this.due = code === "wrong_phase" ? Infinity : time + BOT_TUNING.retryMs;
  }

  think(time: number): Play | undefined {
    const view = this.#view;
    this.due = view ? time + BOT_TUNING.planningGapMs : Infinity;
    if (!view) return undefined;
    if (this.#rowsRead <= 2 * view.radius + 1) this.read(view);
    else if (this.#scout?.searching) this.scout(this.#scout, view);
    else if (this.#route.searching) this.#route.search(this.#goal);
    else return this.act(view, time);
    return undefined;
  }

  /** The next command is its owner's, and no step. */
  standAside(): void {
    this.#asked = "other";
  }

  /** Starts a new reckoning, after being moved by anything but a step of its own. */
  loseTrack(): void {
    this.#seenCells.wipe();
    this.#goal.wipe();
    this.#route.abandon();
    this.#here = ORIGIN;
    this.#rowsRead = 0;
    this.#asked = this.#step = this.#facing = undefined;
  }

  private answered(time: number): void {
    if (this.#asked === undefined) {
      this.loseTrack();
    } else if (this.#asked !== "other") {
      this.#here += STRIDES[this.#asked];
      this.#facing = this.#asked;
      this.#seenCells.now++;
      this.#dropRefused = false;
      if (this.#route.searching) this.#route.abandon();
    }
    this.#asked = undefined;
    this.#arrivedAt = time;
    this.#ponderMs = ((this.#pace.junctionMs * (PONDER_TENTHS[this.#tieBreaker.roll()] ?? 10)) / 10) | 0;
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
    const { temptation } = this.#goal;
    const { detourSteps } = this.#pace;
    if (temptation === undefined) this.#scout?.abandon();
    else if (detourSteps === Infinity) this.#goal.giveIn(view, temptation);
    else this.#scout?.begin(this.#here, detourSteps);
    this.reconsider(before);
  }

  private scout(scout: RoutePlanner, view: View): void {
    const { temptation, target } = this.#goal;
    scout.search({ target: temptation, dx: 0, dy: 0 });
    if (temptation === undefined || scout.end !== temptation) return;
    this.#goal.giveIn(view, temptation);
    this.reconsider(target);
  }

  /** A route is kept to until its end has been seen; to weigh it anew at every step would be to dither. */
  private reconsider(before: Spot | undefined): void {
    const { target } = this.#goal;
    const { end } = this.#route;
    if (target !== before || end === undefined || (end !== target && this.#seenCells.recall(end) !== FORGOTTEN)) {
      this.#route.begin(this.#here);
    }
  }

  private act(view: View, time: number): Play | undefined {
    const { wayOut, drops } = this.#goal;
    const walls = this.#seenCells.recall(this.#here) & 15;
    const errand: Play | undefined = wayOut
      ? { t: "move", dir: wayOut }
      : drops && !this.#dropRefused
        ? { t: "drop" }
        : undefined;
    const step = errand ? undefined : (this.#step ??= this.nextStep(walls));
    if (!errand && step === undefined) return undefined;

    const readyAt = this.#arrivedAt + Math.max(view.cooldown ?? this.#cooldown, this.pause(walls, step));
    this.due = time < readyAt ? readyAt : Infinity;
    if (time < readyAt) return undefined;
    this.#asked = step ?? "other";
    return step === undefined ? errand : MOVES[step];
  }

  /** Undefined if the route has run out and another is being sought. */
  private nextStep(walls: number): Side | undefined {
    const route = this.#route;
    if (route.end === undefined) {
      // Everything within reach is remembered and none of it helps: look at it all afresh.
      this.#seenCells.wipe();
      this.#rowsRead = 0;
      return undefined;
    }
    const step = route.stepFrom(this.#here);
    if (step !== undefined && (walls & (1 << step)) === 0) return step;
    route.begin(this.#here);
    return undefined;
  }

  private pause(walls: number, step: Side | undefined): number {
    if ((WAYS[walls] ?? 0) > 2) return this.#ponderMs;
    return step === this.#facing ? this.#pace.straightMs : this.#pace.bendMs;
  }
}
