// The logic of each pattern that needs any, less the mirrors. A device holds only its settings, and lies in flash.
import { consistsOf, DIGITS } from "../../bytes/characters";
import { frozen } from "../../shared/frozen";
import type { Argument } from "../actions";
import type { Item, PuzzleScene } from "../wire";
import type { Device, Verdict, DeviceMemory } from "./puzzle";
import { digitAt, digitsOf, inPlace, isIndex, upTo } from "./secrets";
import { WORDS } from "./words";

/** The part of a device that takes one of `count` buttons. */
export class Buttons {
  readonly count: number;

  constructor(count: number) {
    this.count = count;
  }

  inputs(): number[] {
    return upTo(this.count);
  }

  accepts(arg: Argument): boolean {
    return isIndex(arg, this.count);
  }
}

/** Things in a row. The secret is the one that hides something, and the state has a bit for each that was examined. */
export class Scenery extends Buttons implements Device<number> {
  readonly action = "examine";

  work(memory: DeviceMemory<number>, arg: Argument): Verdict {
    const off = Math.abs(Number(arg) - Number(memory.secret));
    memory.state = (memory.state ?? 0) | (1 << Number(arg));
    return off === 0 ? "right" : off === 1 ? "near" : "wrong";
  }

  show({ secret, state }: DeviceMemory<number>, scene: PuzzleScene): void {
    if (!state) return;
    scene.tried = "";
    for (let thing = 0; thing < this.count; thing++) {
      scene.tried += state & (1 << thing) ? ("*~"[Math.abs(thing - Number(secret))] ?? "x") : ".";
    }
  }
}

export class Workbench implements Device {
  readonly action = "combine";
  readonly parts: readonly [Item, Item];
  /** What a player could fairly take for the second part. The near miss names it, so that the page can say why not. */
  readonly lookalike: Item;

  constructor(first: Item, second: Item, lookalike: Item) {
    this.parts = [first, second];
    this.lookalike = lookalike;
  }

  inputs(): string[] {
    return [this.parts.join(), `${this.parts[0]},sandwich`];
  }

  accepts(arg: Argument): boolean {
    const items = typeof arg === "string" ? arg.split(",", 3) : [];
    return items.length === 2 && items.every((item) => consistsOf(item, "a-z_"));
  }

  work(memory: DeviceMemory, arg: Argument): Verdict {
    const joined = String(arg).split(",");
    const right = this.parts.filter((item) => joined.includes(item) && memory.has(item)).length;
    return right === 2 ? "right" : right === 1 ? "near" : "wrong";
  }

  nearness(_secret: string, arg: Argument): Item | undefined {
    const joined = String(arg).split(",");
    return joined.includes(this.parts[0]) && joined.includes(this.lookalike) ? this.lookalike : undefined;
  }
}

export const KEYPAD = frozen<Device>({
  action: "enter",
  inputs: (secret) => [secret, "0".repeat(secret.length), "1".repeat(secret.length)],
  accepts: (arg, secret) => typeof arg === "string" && arg.length === secret.length && consistsOf(arg, DIGITS),
  work({ secret }, arg) {
    if (arg === secret) return "right";
    return inPlace(secret, String(arg)) > 0 ? "near" : "wrong";
  },
  nearness: (secret, arg) => inPlace(secret, String(arg)),
});

/** Keys to be pressed in the secret's order. A slip starts it again. */
export class Keyboard extends Buttons implements Device {
  readonly action = "press";

  work(memory: DeviceMemory, arg: Argument): Verdict {
    const { secret, done } = memory;
    if (String(arg) === secret[done]) return ++memory.done === secret.length ? "right" : "progress";
    memory.done = 0;
    return done * 2 >= secret.length ? "near" : "wrong";
  }

  answer({ secret, done }: DeviceMemory): string {
    return secret.slice(done);
  }

  show({ secret, done }: DeviceMemory, scene: PuzzleScene): void {
    scene.done = done;
    scene.total = secret.length;
  }
}

/** А to Я, without Ё. */
export const ALPHABET = 32;

const shiftOf = (secret: string): number => digitAt(secret, 0) + 1;
const wordOf = (secret: string): readonly number[] => WORDS[digitAt(secret, 1) % WORDS.length] ?? [];

/** The secret is the shift less one, then the word's place in the list. */
export class CipherWheel extends Buttons implements Device {
  readonly action = "decode";

  constructor() {
    super(ALPHABET);
  }

  work({ secret }: DeviceMemory, arg: Argument): Verdict {
    const off = Math.abs(Number(arg) - shiftOf(secret));
    return off === 0 ? "right" : Math.min(off, ALPHABET - off) <= 2 ? "near" : "wrong";
  }

  clue(secret: string): string {
    return String(wordOf(secret)[0]);
  }

  answer({ secret }: DeviceMemory): string {
    return String(shiftOf(secret));
  }

  show({ secret }: DeviceMemory, scene: PuzzleScene): void {
    const shift = shiftOf(secret);
    scene.letters = wordOf(secret).map((letter) => (letter + shift) % ALPHABET);
  }
}

/** The robot's charge and the door's strength that are left. */
interface Gauges {
  readonly charge: number;
  readonly strength: number;
}

/** Blows of the three tools, strongest first, that deal exactly this strength on this charge; undefined if none do. */
export function planBlows({ strength = 0, charge = 0, costs = [], forces = [] }: PuzzleScene): string | undefined {
  const [light = 1, middle = 1, heavy = 1] = forces;
  const [lightCost = 0, middleCost = 0, heavyCost = 0] = costs;
  for (let heavies = Math.floor(strength / heavy); heavies >= 0; heavies--) {
    const rest = strength - heavies * heavy;
    for (let middles = Math.floor(rest / middle); middles >= 0; middles--) {
      if ((rest - middles * middle) % light !== 0) continue;
      const lights = (rest - middles * middle) / light;
      if (heavies * heavyCost + middles * middleCost + lights * lightCost > charge) continue;
      return "2".repeat(heavies) + "1".repeat(middles) + "0".repeat(lights);
    }
  }
  return undefined;
}

/** The secret is one way through: the door is as strong as those blows, and the charge just pays for them. */
export class Toolbox extends Buttons implements Device<Gauges> {
  readonly action = "strike";
  readonly restarts = true;
  readonly costs: readonly number[];
  readonly forces: readonly number[];

  constructor(costs: readonly number[], forces: readonly number[]) {
    super(costs.length);
    this.costs = costs;
    this.forces = forces;
  }

  work(memory: DeviceMemory<Gauges>, arg: Argument): Verdict {
    const before = this.gauges(memory);
    const charge = before.charge - (this.costs[Number(arg)] ?? 0);
    const strength = before.strength - (this.forces[Number(arg)] ?? 0);
    const broken = strength === 0 && charge >= 0;
    const canGoOn = strength > 0 && charge >= Math.min(...this.costs);
    memory.state = broken || canGoOn ? { charge, strength } : undefined;
    if (broken || canGoOn) return broken ? "right" : "moved";
    return Math.abs(strength) === 1 ? "near" : "wrong";
  }

  clue(secret: string): string {
    const strongest = String(this.count - 1);
    return String(secret.split(strongest).length - 1);
  }

  answer(memory: DeviceMemory<Gauges>): string | undefined {
    const { charge, strength } = this.gauges(memory);
    return planBlows({ charge, strength, costs: this.costs, forces: this.forces });
  }

  show(memory: DeviceMemory<Gauges>, scene: PuzzleScene): void {
    const { charge, strength } = this.gauges(memory);
    scene.charge = charge;
    scene.strength = strength;
    // Copies, because XS cannot stringify an array that is in flash.
    scene.costs = this.costs.slice();
    scene.forces = this.forces.slice();
  }

  private gauges({ secret, state }: DeviceMemory<Gauges>): Gauges {
    if (state) return state;
    let charge = 0;
    let strength = 0;
    for (let index = secret.length - 1; index >= 0; index--) {
      const tool = digitAt(secret, index);
      charge += this.costs[tool] ?? 0;
      strength += this.forces[tool] ?? 0;
    }
    return { charge, strength };
  }
}

/** Slots for named pieces; the secret is their order. */
export class Slots implements Device {
  readonly action = "arrange";
  readonly pieces: readonly string[];

  constructor(pieces: readonly string[]) {
    this.pieces = pieces;
  }

  inputs(secret: string): string[] {
    return [this.arranged(secret).join(), this.arranged(secret).reverse().join()];
  }

  accepts(arg: Argument): boolean {
    return typeof arg === "string" && arg.split(",").sort().join() === [...this.pieces].sort().join();
  }

  work({ secret }: DeviceMemory, arg: Argument): Verdict {
    const right = inPlace(this.arranged(secret), String(arg).split(","));
    return right === this.pieces.length ? "right" : right > 0 ? "near" : "wrong";
  }

  answer({ secret }: DeviceMemory): string {
    return this.arranged(secret).join();
  }

  private arranged(secret: string): string[] {
    return digitsOf(secret).map((piece) => this.pieces[piece] ?? "");
  }
}
