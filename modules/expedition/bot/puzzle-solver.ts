import type { Play } from "../../protocol/commands";
import type { GameEvent } from "../../protocol/messages";
import { frozen } from "../../shared/frozen";
import type { Argument } from "../actions";
import { ALPHABET, planBlows } from "../puzzles/devices";
import { nextPour } from "../puzzles/jugs";
import { isMirror } from "../puzzles/mirrors";
import { inPlace } from "../puzzles/secrets";
import { nextSlide } from "../puzzles/slide";
import { nextShift } from "../puzzles/tower";
import type { Action, Scene } from "../wire";
import { nextTile } from "./polishing";

/** Every way to lay three fragments, by the order of their winning. */
const ORDERS = frozen(["012", "021", "102", "120", "201", "210"]);

/** Works a puzzle out from its scene and its clues, by pattern, so that a new puzzle needs no new bot. */
export class PuzzleSolver {
  /** The sequence that was last played to it. */
  #tune: string | undefined;
  #pairsTried = 0;
  /** A bit for each mirror on the beam that has been seen both ways. */
  #turned = 0;
  /** The tile that it stood on before its last step. */
  #lastTile = -1;
  /** A bit for each of the `ORDERS` that the vault's answers have ruled out. */
  #ruledOut = 0;
  /** The order whose answer is awaited. */
  #tried: string | undefined;
  /** Which choice it makes in a branch, modulo their number. */
  readonly #branchChoice: number;

  constructor(branchChoice = 0) {
    this.#branchChoice = branchChoice;
  }

  hear({ line, value }: GameEvent): void {
    if (line === "organ.plays") this.#tune = String(value);
    if (line === "vault.near" || line === "puzzle.wrong") this.ruleOut(line === "vault.near" ? 1 : 0);
  }

  next(scene: Scene): Play {
    if (scene.marks?.includes("solved")) this.#tune = undefined;
    this.#tried = undefined;
    const { offers } = scene;
    for (let index = 0, action; (action = offers[index]); index++) {
      const arg = this.argument(action, scene);
      if (arg !== undefined) return { t: "act", action, arg };
    }
    const choices = offers.filter((offer) => offer.startsWith("take_"));
    // A device that has given no argument is in a dead end, or has a tune that must first be heard.
    const plain = offers.includes("restart") ? "restart" : offers.find((offer) => offer !== "press");
    return { t: "act", action: choices[this.#branchChoice % choices.length] ?? plain ?? "look" };
  }

  private argument(action: Action, scene: Scene): Argument {
    // Once the third hint tells the answer, the guide no longer leads to the clue.
    const { clue, answer, done = 0, letters = [] } = scene;
    switch (action) {
      case "examine":
        return Number(answer ?? clue);
      case "enter":
        return answer ?? clue;
      case "press": {
        const key = answer?.[0] ?? (clue ?? this.#tune)?.[done];
        return key && Number(key);
      }
      case "decode":
        return answer ? Number(answer) : ((letters[0] ?? 0) - Number(clue) + ALPHABET) % ALPHABET;
      case "combine":
        return this.nextPair(scene);
      case "turn":
        return this.nextMirror(scene);
      case "strike":
        return planBlows(scene)?.split("", 1).map(Number)[0];
      case "pour":
        return nextPour(scene);
      case "shift":
        return nextShift(scene);
      case "step":
        return scene.pattern === "slide" ? nextSlide(scene) : this.nextStep(scene);
      case "arrange":
        return this.nextOrder(scene);
      default:
        return undefined;
    }
  }

  /** The wire has only the verses' ids and the bot cannot read, so it tries an order that fits the answers so far. */
  private nextOrder({ fragments }: Scene): Argument {
    this.#tried = ORDERS.find((_, index) => !(this.#ruledOut & (1 << index)));
    return Array.from(this.#tried ?? "", (place) => fragments[Number(place)]).join();
  }

  private ruleOut(rightlyPlaced: number): void {
    const tried = this.#tried;
    if (!tried) return;
    ORDERS.forEach((order, index) => {
      if (inPlace(order, tried) !== rightlyPlaced) this.#ruledOut |= 1 << index;
    });
  }

  private nextStep(scene: Scene): Argument {
    const dir = nextTile(scene, this.#lastTile);
    this.#lastTile = scene.trail?.at(-1) ?? -1;
    return dir;
  }

  /** Tries each pair in turn, the latest finds first. */
  private nextPair({ items }: Scene): Argument {
    let skip = this.#pairsTried++ % ((items.length * (items.length - 1)) / 2);
    let first = items.length - 2;
    for (; skip >= items.length - 1 - first; first--) skip -= items.length - 1 - first;
    return `${items[first]},${items[first + 1 + skip]}`;
  }

  /** Backtracks along the beam: turns the last mirror that it has not tried both ways, and forgets those after it. */
  private nextMirror({ grid = "", beam = [] }: Scene): Argument {
    const mirrors = beam.filter((cell, index) => isMirror(grid[cell]) && beam.indexOf(cell) === index);
    const last = mirrors.findLastIndex((cell) => !(this.#turned & (1 << cell)));
    const mirror = mirrors[Math.max(last, 0)] ?? 0;
    const kept = mirrors.slice(0, Math.max(last, 0)).reduce((bits, cell) => bits | (1 << cell), 0);
    this.#turned = (this.#turned & kept) | (1 << mirror);
    return mirror;
  }
}
