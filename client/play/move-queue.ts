// Turns presses and releases into commands, paced to the cooldown. It touches neither the DOM nor the socket.
import type { Play } from "../../modules/protocol/commands";
import type { Refusal, View } from "../../modules/protocol/messages";
import type { Cell, Direction, Slot } from "../../modules/protocol/things";
import { Run, TAP_MS, type Press } from "./run";
import { beyond, CENTRE, hasThing, isOpen, wayOut } from "./square";

/** Presses that wait their turn. More would keep the hero walking after the player has stopped. */
const KEPT = 3;
/** Moves awaiting an answer. With two, a round trip longer than the cooldown does not slow a player. */
const IN_FLIGHT = 2;
/** Keeps a server with no cooldown from being flooded. */
const LEAST_GAP_MS = 35;
/** The rest after a refusal that sending again would not cure. */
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
  /** `wall` is sent although it looks hopeless, because the server is the referee. */
  into: "cell" | "wall" | "exit";
}

export class MoveQueue {
  private readonly body: MoveQueueOptions;
  private readonly run = new Run((dir) => this.body.bumped(dir));
  private kept: (Press | "drop")[] = [];
  /** The latest press of each direction. */
  private presses: Partial<Record<Direction, Press>> = {};
  private flights: PendingMove[] = [];
  private escaped: Direction | undefined;
  private due = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(body: MoveQueueOptions) {
    this.body = body;
  }

  /** Where the player will stand, from the centre of the view, once the moves in flight are accepted. */
  get destination(): Cell {
    const start = this.escaped ? beyond(CENTRE, this.escaped) : CENTRE;
    return this.flights.reduce((cell, { dir, into }) => (into === "wall" ? cell : beyond(cell, dir)), start);
  }

  press(dir: Direction, swipe?: boolean): void {
    this.release(dir);
    this.keep((this.presses[dir] = { dir, since: performance.now(), down: true, swipe }));
  }

  release(dir: Direction): void {
    const press = this.presses[dir];
    if (press) press.down = false;
  }

  /** Ends a run, and forgets whatever waits its turn. */
  stop(): void {
    this.kept = [];
    this.flights = this.flights.filter((it) => it.seq !== undefined);
    this.run.end();
  }

  drop(): void {
    if (this.kept.at(-1) !== "drop") this.keep("drop");
  }

  /** Forgets everything: answers that were on their way will not come, or no longer matter. */
  halt(): void {
    this.stop();
    this.flights = [];
    clearTimeout(this.timer);
  }

  hear(answer: View | Refusal): void {
    const seq = answer.t === "view" ? answer.ack : answer.seq;
    // A refusal without a number may be of any move in flight, and no other answer to that move will come.
    if (seq === undefined) return this.halt();
    const flight = this.flights.find((it) => it.seq === seq);
    if (!flight) return;
    if (answer.t === "error" && answer.code === "cooldown") {
      flight.seq = undefined;
      this.due = performance.now() + LEAST_GAP_MS;
    } else {
      this.flights = this.flights.filter((it) => it !== flight);
      if (answer.t === "view" && flight.into === "exit") this.escaped = flight.dir;
      else if (answer.t === "view") this.body.stepped(flight.dir);
      else if (flight.into !== "wall") this.due = performance.now() + REFUSED_MS;
    }
    this.pump();
  }

  private keep(input: Press | "drop"): void {
    if (this.kept.length < KEPT) this.kept.push(input);
    else this.kept[KEPT - 1] = input;
    this.pump();
  }

  private pump(): void {
    clearTimeout(this.timer);
    const view = this.body.view();
    if (!view || this.escaped) return;
    // A drop has no cooldown, but must not overtake a move.
    while (this.kept[0] === "drop" && !this.flights.length) {
      this.kept.shift();
      this.body.send({ t: "drop" });
    }
    const now = performance.now();
    if (now >= this.due) {
      const flight = this.flights.find((it) => it.seq === undefined) ?? this.launch(view, now);
      if (flight) this.send(flight, now);
    }
    if (this.kept.length || this.run.active || this.flights.some((it) => it.seq === undefined)) {
      this.timer = setTimeout(() => this.pump(), this.due > now ? Math.ceil(this.due - now) : 10);
    }
  }

  private send(flight: PendingMove, now: number): void {
    flight.seq = this.body.send({ t: "move", dir: flight.dir, hold: true });
    const gap = Math.max(flight.into === "wall" ? 0 : this.body.cooldown(), LEAST_GAP_MS);
    // A timer that fired a little late must not push every later step back.
    this.due = (now - this.due < LEAST_GAP_MS / 2 ? this.due : now) + gap;
  }

  private launch(view: View, now: number): PendingMove | undefined {
    const from = this.destination;
    const [flights, run] = [this.flights, this.run];
    // What a thing does is known only from the answer, so nothing is sent past one before that has come.
    if (flights.length >= IN_FLIGHT || (flights.length && hasThing(view, from))) return undefined;
    const exit = wayOut(view, this.body.slot, from);
    const passable = (dir: Direction) => dir === exit || isOpen(view, from, dir);
    const [kept] = this.kept;
    if (kept === "drop") return undefined;

    const inStride = run.active || now < this.due + TAP_MS / 2;
    if (kept && !passable(kept.dir) && inStride && run.keepsTurn(kept, view, from)) {
      this.kept.shift();
      return this.launch(view, now);
    }
    const dir = kept?.dir ?? run.next(view, from, now);
    // Only equal moves travel together: if the first is refused, the second takes its place and no turn is lost.
    if (!dir || flights.some((it) => it.dir !== dir || it.into !== "cell")) return undefined;

    if (kept) run.begin(kept);
    this.kept.shift();
    run.took(dir, view, from, !!kept);
    const flight: PendingMove = { dir, into: dir === exit ? "exit" : passable(dir) ? "cell" : "wall" };
    if (flight.into === "wall") this.body.bumped(dir);
    flights.push(flight);
    return flight;
  }
}
