// Turns presses and releases into commands, paced to the cooldown. It touches neither the DOM nor the socket.
import type { Play } from "../../modules/protocol/commands";
import type { Refusal, View } from "../../modules/protocol/messages";
import type { Cell, Direction, Slot } from "../../modules/protocol/things";
import { beyond, CENTRE, isOpen, wayOut } from "./square";

/** A press shorter than this is one step, however short the cooldown. */
const TAP_MS = 150;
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
  readonly #body: MoveQueueOptions;
  #kept: (Direction | "drop")[] = [];
  /** Directions held down and since when, the newest first. */
  #held: { dir: Direction; since: number }[] = [];
  #flights: PendingMove[] = [];
  /** Where a held direction was last taking the player, until they stop. */
  #running: Direction | undefined;
  #escaped: Direction | undefined;
  #due = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(body: MoveQueueOptions) {
    this.#body = body;
  }

  /** Where the player will stand, from the centre of the view, once the moves in flight are accepted. */
  get destination(): Cell {
    const start = this.#escaped ? beyond(CENTRE, this.#escaped) : CENTRE;
    return this.#flights.reduce((cell, { dir, into }) => (into === "wall" ? cell : beyond(cell, dir)), start);
  }

  press(dir: Direction): void {
    this.#held = [{ dir, since: performance.now() }, ...this.#held.filter((it) => it.dir !== dir)];
    this.#keep(dir);
  }

  /** With no direction, the player's attention is elsewhere, and presses that wait their turn go too. */
  release(dir?: Direction): void {
    if (!dir) this.#kept = [];
    this.#held = dir ? this.#held.filter((it) => it.dir !== dir) : [];
  }

  drop(): void {
    if (this.#kept.at(-1) !== "drop") this.#keep("drop");
  }

  /** Forgets everything: answers that were on their way will not come, or no longer matter. */
  halt(): void {
    this.#kept = [];
    this.#held = [];
    this.#flights = [];
    clearTimeout(this.#timer);
  }

  hear(answer: View | Refusal): void {
    const seq = answer.t === "view" ? answer.ack : answer.seq;
    // A refusal without a number may be of any move in flight, and no other answer to that move will come.
    if (seq === undefined) return this.halt();
    const flight = this.#flights.find((it) => it.seq === seq);
    if (!flight) return;
    if (answer.t === "error" && answer.code === "cooldown") {
      flight.seq = undefined;
      this.#due = performance.now() + LEAST_GAP_MS;
    } else {
      this.#flights = this.#flights.filter((it) => it !== flight);
      if (answer.t === "view" && flight.into === "exit") this.#escaped = flight.dir;
      else if (answer.t === "view") this.#body.stepped(flight.dir);
      else if (flight.into !== "wall") this.#due = performance.now() + REFUSED_MS;
    }
    this.#pump();
  }

  #keep(input: Direction | "drop"): void {
    if (this.#kept.length < KEPT) this.#kept.push(input);
    else this.#kept[KEPT - 1] = input;
    this.#pump();
  }

  #pump(): void {
    clearTimeout(this.#timer);
    const view = this.#body.view();
    if (!view || this.#escaped) return;
    // A drop has no cooldown, but must not overtake a move.
    while (this.#kept[0] === "drop" && !this.#flights.length) {
      this.#kept.shift();
      this.#body.send({ t: "drop" });
    }
    const now = performance.now();
    if (now >= this.#due) {
      const flight = this.#flights.find((it) => it.seq === undefined) ?? this.#launch(view, now);
      if (flight) this.#send(flight, now);
    }
    if (this.#kept.length || this.#held.length || this.#flights.some((it) => it.seq === undefined)) {
      this.#timer = setTimeout(() => this.#pump(), this.#due > now ? Math.ceil(this.#due - now) : 10);
    }
  }

  #send(flight: PendingMove, now: number): void {
    flight.seq = this.#body.send({ t: "move", dir: flight.dir, hold: true });
    const gap = Math.max(flight.into === "wall" ? 0 : this.#body.cooldown(), LEAST_GAP_MS);
    // A timer that fired a little late must not push every later step back.
    this.#due = (now - this.#due < LEAST_GAP_MS / 2 ? this.#due : now) + gap;
  }

  #launch(view: View, now: number): PendingMove | undefined {
    const from = this.destination;
    const exit = wayOut(view, this.#body.slot, from);
    const passable = (dir: Direction) => dir === exit || isOpen(view, from, dir);
    const [kept] = this.#kept;
    if (kept === "drop") return undefined;

    // A player who turns one cell before an opening is carried on to it.
    const running = now < this.#due + TAP_MS / 2 ? this.#running : undefined;
    const early = kept && running && !passable(kept) && passable(running) && isOpen(view, beyond(from, running), kept);
    const dir = early ? running : (kept ?? this.#heldWay(passable, now));
    if (!dir) return undefined;
    // Only equal moves travel together: if the first is refused, the second takes its place and no turn is lost.
    if (this.#flights.length >= IN_FLIGHT || this.#flights.some((it) => it.dir !== dir || it.into !== "cell")) {
      return undefined;
    }

    if (!early) this.#kept.shift();
    this.#running = kept ? undefined : dir;
    const flight: PendingMove = { dir, into: dir === exit ? "exit" : passable(dir) ? "cell" : "wall" };
    if (flight.into === "wall") this.#body.bumped(dir);
    this.#flights.push(flight);
    return flight;
  }

  /** The newest held direction that is open, so that holding two keys takes the first turning. */
  #heldWay(passable: (dir: Direction) => boolean, now: number): Direction | undefined {
    const way = this.#held.find(({ dir }) => passable(dir));
    if (way) return now - way.since >= TAP_MS ? way.dir : undefined;
    if (this.#running && this.#held.length && !this.#flights.length) {
      this.#body.bumped(this.#running);
      this.#running = undefined;
    }
    return undefined;
  }
}
