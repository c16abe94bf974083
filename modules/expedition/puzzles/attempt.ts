import { frozen } from "../../shared/frozen";
import type { Argument } from "../actions";
import { hintLevel, HINTS, withNextHint } from "../hints";
import type { SeededRandom } from "../../match/random";
import type { TimerListener } from "../scheduler";
import type { ExpeditionPlayer } from "../player";
import { EXPEDITION } from "../tuning";
import type { Action, Advice, Item, Line, Mark, PuzzleId, Scene } from "../wire";
import type { Device, Flag, Puzzle, Step, DeviceMemory } from "./puzzle";

export type TimerName = "unjam" | "second" | "warning" | "alarm";

/** What a puzzle needs of its player. */
export type PuzzlePlayer = Pick<ExpeditionPlayer, "say" | "find" | "has" | "makeBusy" | "grantsHint" | "clock">;

export interface Inspection {
  puzzle: PuzzleId;
  solved: boolean;
  /** What the last hint would tell. */
  answer: string | undefined;
  failures: number;
}

/** A flag's bit is its place here, or in the puzzle's items, which follow. */
const MARKS = frozen<readonly Mark[]>(["cracked", "dressed", "soaked", "armed", "lit", "solved"]);
const CRACKED = 1 << MARKS.indexOf("cracked");
const SOLVED = 1 << MARKS.indexOf("solved");

/** One player at one puzzle. Its whole state is in the public fields, which the tests save and restore. */
export class Attempt implements DeviceMemory, TimerListener<TimerName> {
  readonly puzzle: Puzzle;
  readonly secret: string;
  flags = 0;
  /** A bit for each cache that has been searched. */
  searched = 0;
  state: unknown;
  done = 0;
  failures = 0;
  jammed = false;
  readonly #player: PuzzlePlayer;

  constructor(puzzle: Puzzle, random: SeededRandom, player: PuzzlePlayer) {
    this.puzzle = puzzle;
    this.secret = puzzle.deal?.(random) ?? "";
    this.state = puzzle.device?.start?.(this.secret, random);
    this.#player = player;
  }

  get solved(): boolean {
    return (this.flags & SOLVED) !== 0;
  }

  get holdsItems(): boolean {
    return this.flags >> MARKS.length !== 0 && !this.solved;
  }

  has(flag: Flag): boolean {
    return (this.flags & this.bit(flag)) !== 0;
  }

  /** What the player carries for this puzzle. It is all left behind once the puzzle is solved. */
  items(): Item[] {
    return this.solved ? [] : flagged(this.puzzle.items ?? [], this.flags >> MARKS.length);
  }

  /** The caches that are still worth a visit. A clue is not, once the device is cracked or the answer is told. */
  usefulCaches(): number[] {
    const useful: number[] = [];
    for (let index = 0, cache; (cache = this.puzzle.caches?.[index]); index++) {
      if (this.searched & (1 << index) || this.solved) continue;
      if (cache.items || (!(this.flags & CRACKED) && this.hintLevel < HINTS.length)) useful.push(index);
    }
    return useful;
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
    for (let index = 0, step; (step = this.puzzle.steps[index]); index++) {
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
    const { id, pattern, device, alarmMs } = this.puzzle;
    scene.puzzle = id;
    scene.pattern = pattern;
    scene.marks = flagged(MARKS, this.flags);
    device?.show?.(this, scene, this.powered);
    if (this.solved) return;

    const { hintLevel } = this;
    const times = this.puzzle.steps.find((step) => step.times && this.fits(step))?.times;
    const clue = this.clue();
    const alarm = alarmMs && this.#player.clock.left(this, "alarm");
    if (times) {
      scene.done = this.done;
      scene.total = times;
    }
    if (clue) scene.clue = clue;
    if (hintLevel > 0) scene.hint = hintLevel;
    if (hintLevel === HINTS.length) this.advise(scene);
    if (this.jammed) scene.jammed = true;
    if (alarm) scene.alarm = Math.ceil(alarm / 1000);
  }

  inspect(): Inspection {
    return { puzzle: this.puzzle.id, solved: this.solved, answer: this.answer(), failures: this.failures };
  }

  skip(): void {
    if (!this.solved) this.take({ on: "cracked", sets: ["solved"] });
  }

  onTimer(name: TimerName): void {
    const player = this.#player;
    if (name === "unjam") {
      this.jammed = false;
      player.say("puzzle.unjammed");
    } else if (name === "warning") {
      player.say("puzzle.alarm_warning", Math.round((player.clock.left(this, "alarm") ?? 0) / 1000));
    } else if (name === "alarm") {
      this.flags &= ~this.mask(["armed", "cracked"]);
      this.done = 0;
      player.clock.cancel(this, "warning");
      player.clock.cancel(this, "second");
      player.say("puzzle.alarm");
      this.fail();
    }
  }

  /** Adds the third hint. It is computed for every scene, so it is never out of date. */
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
    // The first two hints are about the device, so they are passed over once it has had its answer.
    do this.failures = withNextHint(this.failures);
    while (this.flags & CRACKED && this.hintLevel < HINTS.length);
    this.hint();
  }

  private restart(): void {
    const begun = this.state !== undefined;
    this.state = undefined;
    this.#player.say("puzzle.restarted");
    if (begun) this.fail();
  }

  private bit(flag: Flag): number {
    const mark = MARKS.indexOf(flag as Mark);
    if (mark >= 0) return 1 << mark;
    const item = this.puzzle.items?.indexOf(flag as Item) ?? -1;
    if (item < 0) throw new Error(`The ${this.puzzle.id} puzzle does not list ${flag} among its items`);
    return 1 << (MARKS.length + item);
  }

  private mask(flags: readonly Flag[] | undefined): number {
    let mask = 0;
    for (let index = 0, flag; (flag = flags?.[index]); index++) mask |= this.bit(flag);
    return mask;
  }

  private fits({ needs, lacks }: Pick<Step, "needs" | "lacks">): boolean {
    return !(needs && ~this.flags & this.mask(needs)) && !(lacks && this.flags & this.mask(lacks));
  }

  private get powered(): boolean {
    const { power } = this.puzzle;
    return !power || this.fits({ needs: power });
  }

  /** The device, while it is in working order and has work left. */
  private get device(): Device | undefined {
    return !(this.flags & CRACKED) && this.powered ? this.puzzle.device : undefined;
  }

  private work(device: Device, arg: Argument): void {
    const player = this.#player;
    const { id, wrong = "puzzle.wrong", missMs } = this.puzzle;
    if (this.jammed) return player.say("puzzle.jammed");
    const verdict = device.work(this, arg);
    if (verdict === "progress" || verdict === "moved") return player.say(`puzzle.${verdict}`);
    if (verdict === "barred") return player.say("puzzle.no_way");
    if (verdict === "right") {
      this.flags |= CRACKED;
      this.follow("cracked");
      return;
    }
    if (verdict === "near") player.say(`${id}.near` as Line, device.nearness?.(this.secret, arg));
    else player.say(verdict === "astray" ? "puzzle.moved" : wrong);
    if (missMs) player.makeBusy("working", missMs);
    this.fail();
  }

  private follow(trigger: Action | "cracked"): boolean {
    const step = this.puzzle.steps.find((step) => step.on === trigger && this.fits(step));
    if (step) this.take(step);
    return step !== undefined;
  }

  private take(step: Step): void {
    const player = this.#player;
    const { id, alarmMs } = this.puzzle;
    if (step.say) player.say(step.say, step.reveals ? this.secret : undefined);
    // After the sequence is played again, the player enters it from the start.
    if (step.reveals) this.done = 0;
    if (step.times && ++this.done < step.times) return player.makeBusy("working", step.takesMs ?? 0);

    this.flags = (this.flags & ~this.mask(step.clears)) | this.mask(step.sets);
    if (step.gives) player.find(step.gives);
    if (step.miss) this.fail();
    if (alarmMs && step.sets?.includes("armed")) {
      player.clock.after(alarmMs, this, "alarm");
      player.clock.every(EXPEDITION.warningMs, this, "warning");
      // This timer only rebuilds the scene, so that a client that connects at any moment gets the right time left.
      player.clock.every(1000, this, "second");
    }
    if (!this.solved) return;
    player.clock.cancel(this);
    player.say(step.confirmation ?? `${id}.solved`);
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
    const { caches, device, posted } = this.puzzle;
    if (!posted && !(caches && this.searched)) return undefined;
    const whole = device?.clue?.(this.secret) ?? this.secret;
    if (posted) return whole;
    const known: boolean[] = [];
    caches?.forEach(({ clue }, index) => clue && known.push((this.searched & (1 << index)) !== 0));
    if (!known.includes(true)) return undefined;
    if (!known.includes(false)) return whole;
    return known.reduce((told, isKnown, share) => {
      const end = Math.ceil(((share + 1) * whole.length) / known.length);
      return isKnown ? told + whole.slice(told.length, end) : told.padEnd(end, "?");
    }, "");
  }
}

/** The entries of a list whose bits are set. */
function flagged<Entry>(list: readonly Entry[], bits: number): Entry[] {
  const entries: Entry[] = [];
  for (let index = 0, entry; bits >> index !== 0 && (entry = list[index]); index++) {
    if (bits & (1 << index)) entries.push(entry);
  }
  return entries;
}
