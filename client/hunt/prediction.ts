// Steers the player's own hero, and works out where the server is about to move them. It has no DOM, socket or timer.
import type { Status } from "../../modules/hunt/wire";
import type { View } from "../../modules/protocol/messages";
import type { Cell, Direction } from "../../modules/protocol/things";
import { sameCell } from "../../modules/shared/geometry";
import { isMinotaur, wayOn } from "../../modules/shared/hunt";
import { beyond, CENTRE, isOpen, turned, wallsAt } from "../play/square";
import type { Waypoint } from "./follower";
import { TickClock } from "./tick-clock";

export type HuntView = View & { status: Status };

/** How many ticks past the latest view the hero runs. With no news for longer, they wait. */
const HORIZON = 3;
/** The server takes a silent Minotaur for asleep, so his steer is sent this often even if it changes nothing. */
const AWAKE_MS = 3000;

interface Steer {
  dir: Direction;
  /** The first tick at which it is expected to count. */
  tick: number;
}

interface SentSteer extends Steer {
  seq: number;
  sentAt: number;
}

interface Step extends Waypoint {
  tick: number;
  /** The cell that it leaves, from the centre of the view. */
  from: Cell;
  /** The turn that this step uses up. */
  turn?: Direction;
}

export const cellOf = ({ dx, dy }: Status): Cell => ({ x: dx, y: dy });

export class Prediction {
  readonly clock = new TickClock();
  /** Where the hero should be, and when. */
  route: readonly Waypoint[] = [];
  private view: HuntView;
  /** Whether the latest view's tick moved the hero. */
  private moved = false;
  /** Those that no view has confirmed yet. */
  private sent: SentSteer[] = [];
  /** The server keeps one turn, so a steer waits here while it would replace a turn that is about to be taken. */
  private held: Steer | undefined;
  private lastSentAt = -Infinity;
  private readonly send: (dir: Direction) => number;

  /** `send` returns the command's `seq`. */
  constructor(view: HuntView, now: number, send: (dir: Direction) => number) {
    this.view = view;
    this.send = send;
    this.see(view, now);
  }

  /** The way that the player last asked to go, whether or not the hero has turned yet. */
  get wish(): Direction | undefined {
    return this.held?.dir ?? this.serversWish;
  }

  private get serversWish(): Direction | undefined {
    const { turn, heading } = this.view.status;
    return this.sent.at(-1)?.dir ?? turn ?? heading;
  }

  see(view: HuntView, now: number): void {
    const { status } = view;
    this.learnFrom(status);
    this.clock.heard(status.tick, now);
    if (status.tick !== this.view.status.tick) this.moved = !sameCell(cellOf(status), cellOf(this.view.status));
    this.view = view;
    this.sent = this.sent.filter(({ seq }) => seq > view.ack);
    this.release(now);
    this.plan();
  }

  steer(dir: Direction, now: number): void {
    this.held = { dir, tick: 0 };
    this.release(now);
  }

  /** Forgets steers that will never be confirmed: the one that was refused, or all after a lost connection. */
  forget(seq?: number): void {
    this.sent = this.sent.filter((steer) => seq !== undefined && steer.seq !== seq);
    this.plan();
  }

  /** Sends the held steer as soon as that is safe. Call it for every frame. */
  release(now: number): void {
    const held = this.held;
    if (!held) return;
    const { dir } = held;
    const { earliest, likely, sure } = this.clock.reachedFrom(now);
    const turning = this.steps(this.sent).findLast(({ turn, tick }) => turn && tick >= earliest && tick <= sure);
    // Before the hero is seen to turn, another way out of that cell is a change of mind. So is the opposite way.
    const overrules =
      turning?.tick === sure && (isOpen(this.view, turning.from, dir) || turning.turn === turned(dir, 2));
    if (turning && turning.turn !== dir && !overrules) {
      held.tick = turning.tick + 1;
    } else {
      this.held = undefined;
      if (this.matters(dir, now))
        this.sent.push({ dir, tick: likely, seq: this.send(dir), sentAt: (this.lastSentAt = now) });
    }
    this.plan();
  }

  private matters(dir: Direction, now: number): boolean {
    const { form, absent } = this.view.status;
    return dir !== this.serversWish || ((!!absent || isMinotaur(form)) && now - this.lastSentAt >= AWAKE_MS);
  }

  /** A steer into an opening shows whether it came in time. `ack` does not, since a view may be sent after its tick. */
  private learnFrom({ tick, heading }: Status): void {
    const [steer, another] = this.sent;
    const before = this.view.status;
    if (!steer || another || tick !== before.tick + 1 || before.stride !== 1) return;
    if (steer.dir === before.heading || !isOpen(this.view, CENTRE, steer.dir)) return;
    this.clock.learn(tick, steer.sentAt, heading === steer.dir);
  }

  private plan(): void {
    const { status } = this.view;
    // A hero who stands has no time to keep, so they set off at once and take longer over the first cell.
    const here = { ...cellOf(status), at: this.moved ? this.clock.shownAt(status.tick) : -Infinity };
    this.route = [here, ...this.steps(this.held ? [...this.sent, this.held] : this.sent)];
  }

  private steps(steers: readonly Steer[]): Step[] {
    const { status } = this.view;
    const next = status.tick + 1;
    const steps: Step[] = [];
    let { heading, turn } = status;
    let cell = CENTRE;
    for (let tick = next; tick < next + HORIZON; tick++) {
      // One that is overdue can still make the next tick.
      turn = steers.findLast((steer) => Math.max(steer.tick, next) === tick)?.dir ?? turn;
      const stride = tick === next ? status.stride : Math.min(status.stride, 1);
      for (let step = 1; step <= stride; step++) {
        const way = wayOn(wallsAt(this.view, cell), heading, turn);
        if (!way) break;
        const from = cell;
        cell = beyond(from, (heading = way));
        const at = this.clock.shownAt(tick - 1 + step / stride);
        steps.push({
          x: status.dx + cell.x,
          y: status.dy + cell.y,
          at,
          tick,
          from,
          turn: way === turn ? turn : undefined,
        });
        if (way === turn) turn = undefined;
      }
    }
    return steps;
  }
}
