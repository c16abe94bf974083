import { frozen } from "../../shared/frozen";
import type { Argument } from "../actions";
import { hintLevel, HINTS, withNextHint } from "../hints";
import type { SeededRandom } from "../random";
import type { AlarmTarget } from "../scheduler";
import type { ExpeditionPlayer } from "../player";
import { EXPEDITION } from "../tuning";
import type { Action, Advice, Item, Line, Mark, PuzzleId, Scene } from "../wire";
import type { Device, Flag, Puzzle, Step, DeviceMemory } from "./puzzle";

export type Cue = "unjam" | "second" | "warning" | "alarm";

/** What a puzzle needs of its player. */
export type PuzzlePlayer = Pick<ExpeditionPlayer, "say" | "find" | "has" | "detain" | "grantsHint" | "clock">;

export interface Inspection {
  puzzle: PuzzleId;
  solved: boolean;
  /** What the last hint would tell. */
  answer: string | undefined;
  failures: number;
}

/** A flag's bit is its place here, or in the puzzle's items, which follow. */
const MARKS = frozen<readonly Mark[]>(["cracked", "dressed", "soaked", "armed", "lit", "solved"]);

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

  /** The caches that are still worth a visit. A clue is not, once the device is cracked or the answer is told. */
  usefulCaches(): number[] {
    if (this.solved) return [];
    const wantsClue = !this.has("cracked") && this.hintLevel < HINTS.length;
    return (this.puzzle.caches ?? []).flatMap(({ items }, index) =>
      !(this.searched & (1 << index)) && (items || wantsClue) ? [index] : [],
    );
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
    const { device } = this;
    const offers: Action[] = [];
    if (device && !this.jammed) offers.push(device.action);
    for (const step of this.puzzle.steps) {
      if (step.on !== "cracked" && this.fits(step) && !offers.includes(step.on)) offers.push(step.on);
    }
    if (device?.restarts) offers.push("restart");
    if (this.hintLevel < HINTS.length) offers.push("hint");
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
      if (action !== "hint" && device?.action !== action && !steps.some(({ on }) => on === action)) return false;
      this.#player.say("puzzle.done_already");
    } else if (action === "hint") {
      this.askHint();
    } else if (action === "restart" && this.device?.restarts) {
      this.restart();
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
    if (this.puzzle.boon) this.#player.say(this.puzzle.boon);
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
    if (this.hintLevel === HINTS.length) this.advise(scene);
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

  /** The third hint, which is worked out anew for every scene and so never goes stale. */
  private advise(scene: Scene): void {
    const answer = this.answer();
    if (answer) scene.answer = answer;
    scene.advice = this.advice(answer);
  }

  private advice(answer: string | undefined): Advice {
    const { device } = this;
    if (this.usefulCaches().length > 0) return "walk";
    if (this.jammed) return "pause";
    if (device) return device.restarts && answer === undefined ? "restart" : device.action;
    return (
      this.puzzle.steps.find(
        (step): step is Step & { on: Action } => step.on !== "cracked" && !!step.sets && this.fits(step),
      )?.on ?? "pause"
    );
  }

  private askHint(): void {
    if (!this.#player.grantsHint(this.hintLevel)) return;
    this.failures = withNextHint(this.failures);
    this.hint();
  }

  private restart(): void {
    const begun = this.dial !== 0;
    this.dial = 0;
    this.#player.say("puzzle.restarted");
    if (begun) this.fail();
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
    if (verdict === "progress" || verdict === "moved") return player.say(`puzzle.${verdict}`);
    if (verdict === "barred") return player.say("puzzle.no_way");
    if (verdict === "right") {
      this.flags |= this.bit("cracked");
      this.follow("cracked");
      return;
    }
    if (verdict === "near") player.say(`${id}.near` as Line, device.nearness?.(this.secret, arg));
    else player.say(verdict === "astray" ? "puzzle.moved" : wrong);
    if (missMs) player.detain("working", missMs);
    this.fail();
  }

  private follow(trigger: Action | "cracked"): boolean {
    const step = this.puzzle.steps.find((step) => step.on === trigger && this.fits(step));
    if (step) this.take(step);
    return step !== undefined;
  }

  private take(step: Step): void {
    const player = this.#player;
    const { id, alarmMs, confirmation } = this.puzzle;
    if (step.say) player.say(step.say, step.reveals ? this.secret : undefined);
    // Whoever is shown a sequence again will play it from the start.
    if (step.reveals) this.done = 0;
    if (step.times && ++this.done < step.times) return player.detain("working", step.takesMs ?? 0);

    this.flags = (this.flags & ~this.mask(step.clears)) | this.mask(step.sets);
    if (step.gives) player.find(step.gives);
    if (step.miss) this.fail();
    if (alarmMs && step.sets?.includes("armed")) {
      player.clock.after(alarmMs, this, "alarm");
      player.clock.every(EXPEDITION.warningMs, this, "warning");
      // It only has the scene drawn up anew, so that whoever is told it, at any moment, is told the time left.
      player.clock.every(1000, this, "second");
    }
    if (!this.solved) return;
    player.clock.cancel(this);
    player.say(confirmation ?? `${id}.solved`);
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
    return hintLevel(this.failures);
  }

  private hint(): void {
    const hint = HINTS[this.hintLevel - 1];
    const answer = hint === "hint3" ? this.answer() : undefined;
    if (hint === "hint3" && answer === undefined && this.device?.restarts) this.#player.say("puzzle.hint_restart");
    else if (hint) this.#player.say(`${this.puzzle.id}.${hint}`, answer);
  }

  private answer(): string | undefined {
    const { device } = this.puzzle;
    return device?.answer ? device.answer(this) : (device && this.secret) || undefined;
  }

  /** As much of the clue as the searched caches have told: each holds an equal share. */
  private clue(): string | undefined {
    const { caches = [], device, posted } = this.puzzle;
    const known = posted
      ? [true]
      : caches.flatMap(({ clue }, index) => (clue ? [(this.searched & (1 << index)) !== 0] : []));
    if (!known.includes(true)) return undefined;
    const whole = device?.clue?.(this.secret) ?? this.secret;
    return Array.from(whole, (sign, at) => (known[Math.floor((at * known.length) / whole.length)] ? sign : "?")).join(
      "",
    );
  }
}
