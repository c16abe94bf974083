import type { Match } from "../match/match";
import { SeededRandom } from "../match/random";
import type { Rules } from "../match/rules";
import type { Timer } from "../match/timers";
import type { Walker } from "../match/walker";
import type { Play } from "../protocol/commands";
import type { ErrorCode } from "../protocol/messages";
import type { Cell } from "../protocol/things";
import { distance } from "../shared/geometry";
import { isMinotaur, ROUND, worth } from "../shared/hunt";
import { ofSlot } from "../shared/slots";
import { Doors, nearest, sharedText, statusText } from "./hints";
import { Player } from "./player";
import { Roles } from "./roles";
import { HUNT } from "./tuning";

/** Of cells for missing keys, in one tick. Nine cells in ten are free, so only a maze with no room left runs out. */
const MOST_DRAWS = 100;

/** Carry keys to a door. The Minotaur takes them, and whoever he catches becomes the Minotaur. */
export class Hunt implements Rules {
  readonly ticking = true;
  /** In the order of their slots. */
  readonly players: Player[];
  #tick = 0;
  readonly #match: Match;
  readonly #roles: Roles;
  readonly #doors: Doors;
  #sharedText = "";
  /** Whether the next tick must count the Minotaurs again. */
  #playersChanged = false;
  /** Keys that have been picked up, and have yet to come back. */
  #missingKeys: number;
  /** The most points of anybody whose slot has gone to a newcomer. */
  #bestOfFormer = 0;
  readonly #random: SeededRandom;
  readonly #timer: Timer;

  constructor(match: Match) {
    const { maze, walkers } = match;
    this.#match = match;
    this.#random = new SeededRandom(match.seed);
    this.#doors = new Doors(maze);
    const starts = this.#random.shuffled(maze.starts.slice(0, walkers.length));
    this.players = walkers.map((walker) => new Player(walker, ofSlot(starts, walker.slot), maze));
    this.#roles = new Roles(match, this.players);
    this.#roles.fill(0);
    this.#missingKeys = Math.floor((maze.width * maze.height) / HUNT.cellsPerKey);
    this.replaceKeys();
    this.#timer = match.timers.create(() => this.onTick());
    this.#timer.set(ROUND.tickMs);
    this.shareScores();
  }

  play(walker: Walker, play: Play): ErrorCode | undefined {
    if (play.t !== "move") return "forbidden";
    const player = ofSlot(this.players, walker.slot);
    player.turn = play.dir;
    player.steeredAt = this.#tick;
    player.asleep = false;
    return undefined;
  }

  /** The next tick takes the player out of the maze. One who is out of it already still changes the number of players. */
  quit(): void {
    this.#playersChanged = true;
  }

  /** A newcomer gets the start that is farthest from any Minotaur, and enters the maze at the next tick. */
  admit(walker: Walker): void {
    const { maze } = this.#match;
    const minotaurs = this.#roles.minotaurs.map((minotaur) => minotaur.walker);
    const safety = maze.starts.map((cell) => distance(cell, nearest(cell, minotaurs) ?? cell));
    const start = ofSlot(maze.starts, safety.indexOf(Math.max(...safety)) + 1);
    this.#bestOfFormer = Math.max(this.#bestOfFormer, this.players[walker.slot - 1]?.walker.points ?? 0);
    const player = new Player(walker, start, maze);
    this.players[walker.slot - 1] = player;
    this.#roles.depart(player, this.#tick);
    this.shareScores();
  }

  guideTarget(walker: Walker): Cell | undefined {
    return walker.absent || isMinotaur(walker.form) ? undefined : this.#doors.nearestTo(walker);
  }

  statusText(walker: Walker): string {
    return statusText(ofSlot(this.players, walker.slot), this.players, this.#roles.minotaurs, this.#sharedText);
  }

  private onTick(): void {
    const tick = ++this.#tick;
    const { players } = this;
    const { length } = players;
    // Who goes first changes with each tick, so no slot is favoured when two reach a key together.
    for (let count = length, player; count > 0 && (player = players[(tick + count) % length]); count--) {
      if (player.stride > 0) this.move(player);
    }
    const { minotaurs } = this.#roles;
    for (let index = 0, minotaur; (minotaur = minotaurs[index]); index++) {
      if (minotaur.stride === 0 || this.chase(minotaur) || minotaur.stride === 1) continue;
      minotaur.step(this.#match.maze);
      this.chase(minotaur);
    }
    this.replaceKeys();
    this.updateRoles();
    this.shareScores();
    if (tick < ROUND.ticks) this.#timer.set((tick + 1) * ROUND.tickMs);
    else this.end();
  }

  /** A runner picks up and delivers before anybody is caught, so a Minotaur who waits on a door gets no keys. */
  private move(player: Player): void {
    const match = this.#match;
    const { walker } = player;
    const fixture = player.step(match.maze) && match.maze.fixtureAt(walker.x, walker.y);
    if (!fixture || isMinotaur(player.form)) return;
    const { load = 0, points = 0 } = walker;
    if (fixture.kind === "key" && load < ROUND.fullLoad) {
      walker.load = load + 1;
      match.useUp(fixture);
      this.#missingKeys++;
    } else if (fixture.kind === "door" && load > 0) {
      const value = worth(load, this.#tick);
      walker.load = 0;
      walker.points = points + value;
      match.tell(walker.slot, { kind: "delivered", value });
      this.escape(player);
      player.shelter(this.#tick);
    }
  }

  /** Tells of a near miss, if a Minotaur was at the runner's heels. */
  private escape(runner: Player): void {
    if (runner.pursuer) this.#match.tellBoth(runner.walker.slot, runner.pursuer.walker.slot, { kind: "near_miss" });
    runner.pursuer = undefined;
  }

  /** Catches a runner whom the Minotaur's step has met or passed, and notes near misses. Returns whether he caught one. */
  private chase(minotaur: Player): boolean {
    const { players } = this;
    const { cell, lastCell } = minotaur;
    const { length } = players;
    const tick = this.#tick;
    for (let count = length, runner; count > 0 && (runner = players[(tick + count) % length]); count--) {
      if (runner.form !== "runner" || runner.walker.absent) continue;
      if (runner.cell === cell || (runner.cell === lastCell && runner.lastCell === cell)) {
        this.catchRunner(minotaur, runner);
        return true;
      }
      if (runner.lastCell === cell || runner.cellBeforeLast === cell) runner.pursuer = minotaur;
      else if (runner.pursuer === minotaur && distance(runner.walker, minotaur.walker) >= HUNT.escapeCells) {
        this.escape(runner);
      }
    }
    return false;
  }

  private catchRunner(minotaur: Player, runner: Player): void {
    const [catcher, victim] = [minotaur.walker, runner.walker];
    const value = victim.load ?? 0;
    catcher.load = Math.min(ROUND.fullLoad, (catcher.load ?? 0) + value);
    victim.load = 0;
    this.#roles.swap(minotaur, runner, this.#tick);
    this.#match.tellBoth(victim.slot, catcher.slot, { kind: "caught", value });
  }

  private replaceKeys(): void {
    const match = this.#match;
    const { maze } = match;
    for (let draws = 0; this.#missingKeys > 0 && draws < MOST_DRAWS; draws++) {
      const x = this.#random.below(maze.width);
      const y = this.#random.below(maze.height);
      if (match.place({ kind: "key", x, y })) this.#missingKeys--;
    }
  }

  /** Ages each role, and takes players out of the maze or brings them in. */
  private updateRoles(): void {
    const tick = this.#tick;
    const roles = this.#roles;
    for (let index = 0, player; (player = this.players[index]); index++) {
      const { walker } = player;
      if (player.form !== "runner") player.age(tick);
      const absent = walker.out || !walker.connected || player.asleep;
      if (absent === !!walker.absent) continue;
      this.#playersChanged = true;
      if (absent) roles.depart(player, tick);
      else roles.enter(player, tick);
    }
    if (this.#playersChanged) roles.fill(tick);
    this.#playersChanged = false;
    roles.relieve(tick);
  }

  private shareScores(): void {
    this.#sharedText = sharedText(this.players, this.#roles.minotaurs, this.#tick);
  }

  /** Nobody wins without a point. */
  private end(): void {
    const { walkers } = this.#match;
    const best = Math.max(1, this.#bestOfFormer, ...walkers.map(({ points = 0 }) => points));
    const winners = walkers.filter(({ points }) => points === best).map(({ slot }) => slot);
    this.#match.end(winners, "time");
  }
}
