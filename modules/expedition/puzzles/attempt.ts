import { frozen } from "../../shared/frozen";
import type { Argument } from "../actions";
import type { SeededRandom } from "../random";
import type { AlarmTarget } from "../scheduler";
import type { ExpeditionPlayer } from "../player";
import { EXPEDITION } from "../tuning";
import type { Action, Item, Mark, PuzzleId, Scene } from "../wire";
import type { Device, Flag, Puzzle, Step, DeviceMemory } from "./puzzle";

export type Cue = "unjam" | "second" | "warning" | "alarm";

/** What a puzzle needs of its player. */
export type PuzzlePlayer = Pick<ExpeditionPlayer, "say" | "detain" | "clock">;

export interface Inspection {
  puzzle: PuzzleId;
  solved: boolean;
  /** What the last hint would tell. */
  answer: string | undefined;
  failures: number;
}

/** A flag's bit is its place here, or in the puzzle's items, which follow. */
const MARKS = frozen<readonly Mark[]>(["cracked", "dressed", "soaked", "armed", "lit", "solved"]);
const HINTS = frozen(["hint1", "hint2", "hint3"] as const);

/** One player at one puzzle. Its whole state is the public numbers and the jam, which the solver saves and restores. */
export class Attempt implements DeviceMemory, AlarmTarget<Cue> {
  readonly puzzle: Puzzle;
  readonly secret: string;
  flags = 0;
  /** A bit for each cache that has been searched. */
  searched = 0;
  dial: number;
  done = 0;
  failures = 0;
  jammed = false;
  readonly #player: PuzzlePlayer;

  constructor(puzzle: Puzzle, random: SeededRandom, player: PuzzlePlayer) {
    this.puzzle = puzzle;
    this.secret = puzzle.deal?.(random) ?? "";
    this.dial = puzzle.device?.start?.(this.secret, random) ?? 0;
    this.#player = player;
  }

  get solved(): boolean {
    return this.has("solved");
  }

  has(flag: Flag): boolean {
    return (this.flags & this.bit(flag)) !== 0;
  }

  /** What the player carries for this puzzle. It is all left behind once the puzzle is solved. */
  items(): Item[] {
    return this.solved ? [] : (this.puzzle.items ?? []).filter((item) => this.has(item));
  }

  /** The first cache that is still worth a visit, or -1. */
  nextCache(): number {
    return (this.puzzle.caches ?? []).findIndex((_, index) => !(this.searched & (1 << index)));
  }

  search(index: number): void {
    const cache = this.solved ? undefined : this.puzzle.caches?.[index];
    const finds = this.searched & (1 << index) ? [] : (cache?.items ?? []);
    this.searched |= 1 << index;
    this.flags |= this.mask(finds);
    for (const item of finds) this.#player.say("found", item);
    if (cache?.clue) this.#player.say(cache.clue, this.clue());
    else if (finds.length === 0) this.#player.say("cache.empty");
  }

  offers(): Action[] {
    if (this.solved) return [];
    const offers: Action[] = this.device && !this.jammed ? [this.device.action] : [];
    for (const step of this.puzzle.steps) {
      if (step.on !== "cracked" && this.fits(step) && !offers.includes(step.on)) offers.push(step.on);
    }
    return offers;
  }

  rejects(action: Action, arg: Argument): boolean {
    const { device } = this.puzzle;
    return device?.action === action && !device.accepts(arg, this.secret);
  }

  /** Returns false if the action means nothing here. */
  act(action: Action, arg: Argument): boolean {
    const { device, steps } = this.puzzle;
    if (action === "look") {
      this.look();
    } else if (this.solved) {
      if (device?.action !== action && !steps.some(({ on }) => on === action)) return false;
      this.#player.say("puzzle.done_already");
    } else if (this.device?.action === action) {
      this.work(this.device, arg);
    } else {
      return this.follow(action);
    }
    return true;
  }

  /** States the goal, and repeats the strongest hint so far. */
  look(): void {
    if (this.solved) return this.#player.say("puzzle.done_already");
    this.#player.say(`${this.puzzle.id}.goal`);
    this.hint();
  }

  describe(scene: Scene): void {
    const { id, pattern, device, steps } = this.puzzle;
    scene.puzzle = id;
    scene.pattern = pattern;
    scene.marks = MARKS.filter((mark) => this.has(mark));
    device?.show?.(this, scene, this.powered);
    if (this.solved) return;

    const labour = steps.find((step) => step.times && this.fits(step));
    const clue = this.clue();
    const alarm = this.#player.clock.left(this, "alarm");
    if (labour) Object.assign(scene, { done: this.done, total: labour.times });
    if (clue) scene.clue = clue;
    if (this.hintLevel > 0) scene.hint = this.hintLevel;
    const answer = this.hintLevel === HINTS.length && this.answer();
    if (answer) scene.answer = answer;
    if (this.jammed) scene.jammed = true;
    if (alarm) scene.alarm = Math.ceil(alarm / 1000);
  }

  inspect(): Inspection {
    return { puzzle: this.puzzle.id, solved: this.solved, answer: this.answer(), failures: this.failures };
  }

  skip(): void {
    if (!this.solved) this.take({ on: "cracked", sets: ["solved"] });
  }

  ring(cue: Cue): void {
    const player = this.#player;
    if (cue === "unjam") {
      this.jammed = false;
      player.say("puzzle.unjammed");
    } else if (cue === "warning") {
      player.say("puzzle.alarm_warning", Math.round((player.clock.left(this, "alarm") ?? 0) / 1000));
    } else if (cue === "alarm") {
      this.flags &= ~this.mask(["armed", "cracked"]);
      this.done = 0;
      player.clock.cancel(this, "warning");
      player.clock.cancel(this, "second");
      player.say("puzzle.alarm");
      this.fail();
    }
  }

  private bit(flag: Flag): number {
    const mark = MARKS.indexOf(flag as Mark);
    const item = this.puzzle.items?.indexOf(flag as Item) ?? -1;
    if (mark < 0 && item < 0) throw new Error(`The ${this.puzzle.id} puzzle does not list ${flag} among its items`);
    return 1 << (mark < 0 ? MARKS.length + item : mark);
  }

  private mask(flags: readonly Flag[] | undefined): number {
    return flags?.reduce((mask, flag) => mask | this.bit(flag), 0) ?? 0;
  }

  private fits({ needs, lacks }: Pick<Step, "needs" | "lacks">): boolean {
    return (~this.flags & this.mask(needs)) === 0 && (this.flags & this.mask(lacks)) === 0;
  }

  private get powered(): boolean {
    return this.fits({ needs: this.puzzle.power });
  }

  /** The device, while it is in working order and has work left. */
  private get device(): Device | undefined {
    return this.powered && !this.has("cracked") ? this.puzzle.device : undefined;
  }

  private work(device: Device, arg: Argument): void {
    const player = this.#player;
    const { id, wrong = "puzzle.wrong", missMs } = this.puzzle;
    if (this.jammed) return player.say("puzzle.jammed");
    const verdict = device.work(this, arg);
    if (verdict === "progress") return player.say("puzzle.progress");
    if (verdict === "right") {
      this.flags |= this.bit("cracked");
      this.follow("cracked");
      return;
    }
    if (verdict === "near") player.say(`${id}.near`, device.nearness?.(this.secret, arg));
    else player.say(wrong);
    if (missMs) player.detain("working", missMs);
    this.fail();
  }

  private follow(trigger: Action | "cracked"): boolean {
    const step = this.puzzle.steps.find(
      (step) => step.on === trigger && (step.secret ?? this.secret) === this.secret && this.fits(step),
    );
    if (step) this.take(step);
    return step !== undefined;
  }

  private take(step: Step): void {
    const player = this.#player;
    const { id, alarmMs } = this.puzzle;
    if (step.say) player.say(step.say, step.reveals ? this.secret : step.value);
    // Whoever is shown a sequence again will play it from the start.
    if (step.reveals) this.done = 0;
    if (step.times && ++this.done < step.times) return player.detain("working", step.takesMs ?? 0);

    this.flags = (this.flags & ~this.mask(step.clears)) | this.mask(step.sets);
    if (step.miss) this.fail();
    if (alarmMs && step.sets?.includes("armed")) {
      player.clock.after(alarmMs, this, "alarm");
      player.clock.every(EXPEDITION.warningMs, this, "warning");
      // It only has the scene drawn up anew, so that whoever is told it, at any moment, is told the time left.
      player.clock.every(1000, this, "second");
    }
    if (!this.solved) return;
    player.clock.cancel(this);
    player.say(`${id}.solved`);
  }

  private fail(): void {
    const { jamMs } = this.puzzle;
    if (++this.failures % EXPEDITION.failuresPerHint !== 0) return;
    if (jamMs) {
      this.jammed = true;
      this.#player.clock.after(jamMs, this, "unjam");
      this.#player.say("puzzle.jammed");
    }
    this.hint();
  }

  private get hintLevel(): number {
    return Math.min(Math.floor(this.failures / EXPEDITION.failuresPerHint), HINTS.length);
  }

  private hint(): void {
    const hint = HINTS[this.hintLevel - 1];
    if (hint) this.#player.say(`${this.puzzle.id}.${hint}`, hint === "hint3" ? this.answer() : undefined);
  }

  private answer(): string | undefined {
    const { device } = this.puzzle;
    return device && (device.answer?.(this) ?? (this.secret || undefined));
  }

  /** As much of the clue as the searched caches have told: each holds an equal share. */
  private clue(): string | undefined {
    const { caches = [], device } = this.puzzle;
    const known = caches.flatMap(({ clue }, index) => (clue ? [(this.searched & (1 << index)) !== 0] : []));
    if (!known.includes(true)) return undefined;
    const whole = device?.clue?.(this.secret) ?? this.secret;
    return Array.from(whole, (sign, at) => (known[Math.floor((at * known.length) / whole.length)] ? sign : "?")).join(
      "",
    );
  }
}
