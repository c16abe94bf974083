import { encode } from "../encode";
import type { Maze } from "../maze/types";
import type { Play } from "../protocol/commands";
import type { ErrorCode, GameEvent, Outcome, Scene, SceneUpdate } from "../protocol/messages";
import type { Direction, Slot, Thing } from "../protocol/things";
import { STEPS } from "../shared/geometry";
import { SIGHT } from "../shared/sight";
import { ofSlot } from "../shared/slots";
import { News } from "./news";
import type { Rules } from "./rules";
import { Timers } from "./timers";
import { Walker } from "./walker";

export type RulesMaker = (match: Match) => Rules;

export interface MatchOptions {
  playerCount: number;
  seed: number;
  cooldown: number;
  hints: boolean;
  rules: RulesMaker;
}

/**
 * What every mode shares: a maze, any number of walkers, things and timers. What they mean is up to the mode's `Rules`.
 * Times are milliseconds of play, so the same maze, seed and timed commands always give the same match.
 */
export class Match {
  time = 0;
  /** The changes that have yet to be sent. Undefined after a plain step, which changes only one walker. `Relay` clears it. */
  news: News | undefined;
  readonly maze: Maze;
  /** In the order of their slots. */
  readonly walkers: Walker[];
  /** The things that the rules have added to the maze's fixtures. Sorted by place, so the order reveals nothing. */
  readonly things: Thing[] = [];
  /** The players who know that their key was stolen. Change it with `setRobbed`. */
  robbed: readonly Slot[] = [];
  readonly rules: Rules;
  readonly timers = new Timers();
  /** Set by `end`, and final from `endsAt` on. */
  outcome: Outcome | undefined;
  endsAt = Infinity;
  /** The lobby's cooldown, with which each walker starts. */
  readonly cooldown: number;
  readonly seed: number;
  readonly hints: boolean;

  constructor(maze: Maze, { playerCount, seed, cooldown, hints, rules }: MatchOptions) {
    this.maze = maze;
    this.seed = seed;
    this.cooldown = cooldown;
    this.hints = hints;
    this.walkers = Array.from({ length: playerCount }, (_, index) => new Walker(index + 1, cooldown));
    this.rules = rules(this);
    this.rules.update?.();
    // The first `Relay.send` must send every view. The map has the starting things already, so its patch does not add them.
    const news = this.markChanged();
    news.added.length = 0;
  }

  // The room calls these.

  /** Moves the time on. Each timer that falls due on the way fires at its own time. */
  advance(time: number): void {
    const { timers } = this;
    while (timers.due <= time) {
      this.time = timers.due;
      this.markChanged();
      timers.fireDue(this.time);
      this.rules.update?.();
    }
    this.time = time;
  }

  /** Applies one command at the present time, or says why not and changes nothing. */
  play(walker: Walker, play: Play, seq: number): ErrorCode | undefined {
    if (walker.out || this.time >= this.endsAt) return "wrong_phase";
    const { rules } = this;
    const refusal = rules.play(walker, play);
    if (refusal) return refusal;
    walker.ack = seq;
    if (play.t === "move") walker.readyAt = this.time + walker.cooldown;
    rules.update?.(walker);
    return undefined;
  }

  quit(walker: Walker): void {
    walker.out = true;
    this.rules.quit(walker);
  }

  /** Gives a newcomer the next slot, or one that is in use. */
  admit(slot: Slot): void {
    const walker = new Walker(slot, this.cooldown);
    this.walkers[slot - 1] = walker;
    this.rules.admit?.(walker);
  }

  /** Undoes a `quit`, for a player who has come back in a new session. */
  readmit(slot: Slot): void {
    const walker = ofSlot(this.walkers, slot);
    walker.out = false;
    walker.ack = 0;
  }

  // The rules call the rest.

  /** Moves a walker by one cell, unless its cooldown or a wall forbids it. */
  step(walker: Walker, dir: Direction): "cooldown" | "blocked" | undefined {
    if (this.time < walker.readyAt) return "cooldown";
    const step = STEPS[dir];
    if (this.maze.wallsAt(walker.x, walker.y) & step.wall) return "blocked";
    walker.x += step.dx;
    walker.y += step.dy;
    if (walker.vision > 0) walker.vision--;
    return undefined;
  }

  /** Puts a thing on the map. `remove` takes the same object; to move a thing, remove it and add another. */
  add(thing: Thing): void {
    this.things.push(thing);
    this.things.sort(byPlace);
    this.markChanged().added.push(thing);
  }

  remove(thing: Thing): void {
    const index = this.things.indexOf(thing);
    if (index < 0) return;
    this.things.splice(index, 1);
    this.markChanged().remove(thing);
  }

  /** Adds one of the plan's pick-ups to the maze's fixtures. Unlike a thing, it costs a view next to nothing to look for. Returns false if its cell has one. */
  place(fixture: Thing): boolean {
    const placed = this.maze.addFixture(fixture);
    if (placed) this.markChanged().added.push(fixture);
    return placed;
  }

  /** Takes one of the maze's fixtures off the map for good. */
  useUp(fixture: Thing): void {
    this.maze.removeFixture(fixture.x, fixture.y);
    this.markChanged().remove(fixture);
  }

  grantVision(slot: Slot): void {
    ofSlot(this.walkers, slot).vision = SIGHT.visionMoves;
    this.tell(slot, { kind: "vision" });
  }

  /** Lets the whole room know of a theft, once its victim does, or that it is over. */
  setRobbed(slot: Slot, robbed: boolean): void {
    if (this.robbed.includes(slot) === robbed) return;
    this.robbed = robbed ? [...this.robbed, slot] : this.robbed.filter((other) => other !== slot);
    this.markChanged().robbed = this.robbed;
  }

  /** Tells a player, and the observers, what has happened to that player. */
  tell(slot: Slot, event: Omit<GameEvent, "t" | "slot">): void {
    this.queue({ t: "event", ...event, slot }, slot, true);
  }

  /** Tells two players, and the observers, what has happened between them. */
  tellBoth(slot: Slot, owner: Slot, event: Omit<GameEvent, "t" | "slot" | "owner">): void {
    const message: GameEvent = { t: "event", ...event, slot, owner };
    const text = encode(message);
    const toSlot = { message, text, toPlayer: slot, toObservers: true };
    this.markChanged().messages.push(toSlot, { message, text, toPlayer: owner, toObservers: false });
  }

  /** Tells one player alone, or the observers alone. */
  tellOnly(whom: Slot | "observers", event: Omit<GameEvent, "t">): void {
    this.queue({ t: "event", ...event }, whom === "observers" ? null : whom, whom === "observers");
  }

  /**
   * Sends a scene, which is the mode's own state for one player, to that player and the observers. One that equals the
   * last is not sent. Do not modify it afterwards.
   */
  show(slot: Slot, scene: Scene): void {
    const walker = ofSlot(this.walkers, slot);
    const message: SceneUpdate = { t: "scene", slot, scene };
    const text = encode(message);
    if (text === walker.sceneText) return;
    walker.sceneText = text;
    this.markChanged().messages.push({ message, text, toPlayer: slot, toObservers: true });
  }

  /**
   * Sets the outcome, with any number of winners, and ends the match `graceMs` from now. Until then the others can still
   * move, and a second call can change the outcome but not put the end off.
   */
  end(winners: readonly Slot[], reason: Outcome["reason"], graceMs = 0): void {
    this.outcome = winners.length > 1 ? { winner: null, winners, reason } : { winner: winners[0] ?? null, reason };
    this.endsAt = Math.min(this.endsAt, this.time + graceMs);
  }

  /**
   * Marks all the views and walkers to be sent again. Adding or removing a thing, an event and a scene all do so. Call it
   * yourself after changing a walker other than the one whose command is being applied.
   */
  markChanged(): News {
    return (this.news ??= new News());
  }

  private queue(message: GameEvent, toPlayer: Slot | null, toObservers: boolean): void {
    this.markChanged().messages.push({ message, text: encode(message), toPlayer, toObservers });
  }
}

function byPlace(a: Thing, b: Thing): number {
  return a.y - b.y || a.x - b.x || (a.owner ?? 0) - (b.owner ?? 0) || Number(a.kind > b.kind) - Number(a.kind < b.kind);
}
