// Turns presses and releases into commands, paced to the cooldown. It touches neither the DOM nor the socket.
import type { Play } from "../../modules/protocol/commands";
import type { Refusal, View } from "../../modules/protocol/messages";
import type { Cell, Direction, Slot } from "../../modules/protocol/things";
import { Run, TAP_MS, type Press } from "./run";
import { beyond, CENTRE, hasThing, isOpen, wayOut } from "./square";

/** Presses that wait their turn. More would keep the hero walking after the player has stopped. */
const MAX_QUEUED = 3;
/** Moves awaiting an answer. With two, a round trip longer than the cooldown does not slow a player. */
const IN_FLIGHT = 2;
/** Keeps a server with no cooldown from being flooded. */
const MIN_GAP_MS = 35;
/** The pause after a refusal that resending would not fix. */
const REFUSED_MS = 250;

export interface MoveQueueOptions {
  slot: Slot;
  view(): View | undefined;
  cooldown(): number;
  /** Returns the command's `seq`. */
  send(play: Play): number;
  bumped(dir: Direction): void;
  /** The centre of the view has moved by one cell. */
  stepped(dir: Direction): void;
}

interface PendingMove {
  dir: Direction;
  /** Absent until it is sent, and again once it has been refused for coming early. */
  seq?: number;
  /** A move into a `wall` is still sent, because the server decides. */
  into: "cell" | "wall" | "exit";
}

export class MoveQueue {
  private readonly options: MoveQueueOptions;
  private readonly run = new Run((dir) => this.options.bumped(dir));
  private queued: (Press | "drop")[] = [];
  /** The latest press of each direction. */
  private presses: Partial<Record<Direction, Press>> = {};
  private pending: PendingMove[] = [];
  private escaped: Direction | undefined;
  private due = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(options: MoveQueueOptions) {
    this.options = options;
  }

  /** Where the player will stand, from the centre of the view, once the moves in flight are accepted. */
  get destination(): Cell {
    const start = this.escaped ? beyond(CENTRE, this.escaped) : CENTRE;
    return this.pending.reduce((cell, { dir, into }) => (into === "wall" ? cell : beyond(cell, dir)), start);
  }

  press(dir: Direction, swipe?: boolean): void {
    this.release(dir);
    this.enqueue((this.presses[dir] = { dir, since: performance.now(), down: true, swipe }));
  }

  release(dir: Direction): void {
    const press = this.presses[dir];
    if (press) press.down = false;
  }

  /** Ends a run, and forgets whatever waits its turn. */
  stop(): void {
    this.queued = [];
    this.pending = this.pending.filter((it) => it.seq !== undefined);
    this.run.end();
  }

  drop(): void {
    if (this.queued.at(-1) !== "drop") this.enqueue("drop");
  }

  /** Forgets everything: answers that were on their way will not come, or no longer matter. */
  halt(): void {
    this.stop();
    this.pending = [];
    clearTimeout(this.timer);
  }

  receive(answer: View | Refusal): void {
    const seq = answer.t === "view" ? answer.ack : answer.seq;
    // A refusal without `seq` could be for any pending move, and that move will get no other answer.
    if (seq === undefined) return this.halt();
    const move = this.pending.find((it) => it.seq === seq);
    if (!move) return;
    if (answer.t === "error" && answer.code === "cooldown") {
      move.seq = undefined;
      this.due = performance.now() + MIN_GAP_MS;
    } else {
      this.pending = this.pending.filter((it) => it !== move);
      if (answer.t === "view" && move.into === "exit") this.escaped = move.dir;
      else if (answer.t === "view") this.options.stepped(move.dir);
      else if (move.into !== "wall") this.due = performance.now() + REFUSED_MS;
    }
    this.pump();
  }

  private enqueue(input: Press | "drop"): void {
    if (this.queued.length < MAX_QUEUED) this.queued.push(input);
    else this.queued[MAX_QUEUED - 1] = input;
    this.pump();
  }

  private pump(): void {
    clearTimeout(this.timer);
    const view = this.options.view();
    if (!view || this.escaped) return;
    // A drop has no cooldown, but must not overtake a move.
    while (this.queued[0] === "drop" && !this.pending.length) {
      this.queued.shift();
      this.options.send({ t: "drop" });
    }
    const now = performance.now();
    if (now >= this.due) {
      const move = this.pending.find((it) => it.seq === undefined) ?? this.nextMove(view, now);
      if (move) this.send(move, now);
    }
    if (this.queued.length || this.run.active || this.pending.some((it) => it.seq === undefined)) {
      this.timer = setTimeout(() => this.pump(), this.due > now ? Math.ceil(this.due - now) : 10);
    }
  }

  private send(move: PendingMove, now: number): void {
    move.seq = this.options.send({ t: "move", dir: move.dir, hold: true });
    const gap = Math.max(move.into === "wall" ? 0 : this.options.cooldown(), MIN_GAP_MS);
    // A timer that fired a little late must not push every later step back.
    this.due = (now - this.due < MIN_GAP_MS / 2 ? this.due : now) + gap;
  }

  private nextMove(view: View, now: number): PendingMove | undefined {
    const from = this.destination;
    const [pending, run] = [this.pending, this.run];
    // Only the answer tells what a thing does, so send no move past a thing until then.
    if (pending.length >= IN_FLIGHT || (pending.length && hasThing(view, from))) return undefined;
    const exit = wayOut(view, this.options.slot, from);
    const passable = (dir: Direction) => dir === exit || isOpen(view, from, dir);
    const [queued] = this.queued;
    if (queued === "drop") return undefined;

    const inStride = run.active || now < this.due + TAP_MS / 2;
    if (queued && !passable(queued.dir) && inStride && run.keepsTurn(queued, view, from)) {
      this.queued.shift();
      return this.nextMove(view, now);
    }
    const dir = queued?.dir ?? run.next(view, from, now);
    // Only moves in the same direction are pending together. If the first is refused, the second replaces it and no
    // turn is lost.
    if (!dir || pending.some((it) => it.dir !== dir || it.into !== "cell")) return undefined;

    if (queued) run.begin(queued);
    this.queued.shift();
    run.took(dir, view, from, !!queued);
    const move: PendingMove = { dir, into: dir === exit ? "exit" : passable(dir) ? "cell" : "wall" };
    if (move.into === "wall") this.options.bumped(dir);
    pending.push(move);
    return move;
  }
}
