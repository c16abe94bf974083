import type { Play } from "../../protocol/commands";
import type { GameEvent } from "../../protocol/messages";
import type { Argument } from "../actions";
import { ALPHABET } from "../puzzles/devices";
import { isMirror } from "../puzzles/mirrors";
import { POEMS } from "../puzzles/vault";
import type { Action, Scene, Verse } from "../wire";

/** Works a puzzle out from its scene and its clues, by pattern, so that a new puzzle needs no new bot. */
export class PuzzleSolver {
  /** The sequence that was last played to it. */
  #tune: string | undefined;
  #pairsTried = 0;
  /** A bit for each mirror on the beam that has been seen both ways. */
  #turned = 0;

  hear({ line, value }: GameEvent): void {
    if (line === "organ.plays") this.#tune = String(value);
  }

  next(scene: Scene): Play {
    for (const action of scene.offers) {
      const arg = this.argument(action, scene);
      if (arg !== undefined) return { t: "act", action, arg };
    }
    const choices = scene.offers.filter((offer) => offer.startsWith("take_"));
    const plain =
      scene.offers.find((offer) => offer !== (scene.marks?.includes("soaked") ? "go_on" : "press")) ?? "look";
    return { t: "act", action: choices[Number(scene.clue)] ?? plain };
  }

  private argument(action: Action, scene: Scene): Argument {
    const { clue, done = 0, letters = [] } = scene;
    switch (action) {
      case "examine":
        return Number(clue);
      case "enter":
        return clue;
      case "press": {
        const key = (clue ?? this.#tune)?.[done];
        return key && Number(key);
      }
      case "decode":
        return ((letters[0] ?? 0) - Number(clue) + ALPHABET) % ALPHABET;
      case "combine":
        return this.nextPair(scene);
      case "turn":
        return this.nextMirror(scene);
      case "strike":
        return chooseTool(scene);
      case "arrange":
        return arrange(scene);
      default:
        return undefined;
    }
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

/** A tool after which the rest of the door's strength can still be dealt exactly, on the charge that is left. */
function chooseTool({ strength = 0, charge = 0, costs = [], forces = [] }: Scene): number {
  const cheapest = [0];
  const costVia = (tool: number, force: number): number =>
    (cheapest[force - (forces[tool] ?? 0)] ?? Infinity) + (costs[tool] ?? 0);
  for (let force = 1; force < strength; force++)
    cheapest.push(Math.min(...costs.map((_, tool) => costVia(tool, force))));
  return Math.max(
    costs.findLastIndex((_, tool) => costVia(tool, strength) <= charge),
    0,
  );
}

/** Like any player, the bot knows that the egg comes before the hen. */
function arrange({ fragments, verses }: Scene): string {
  const poem: readonly Verse[] = POEMS.find((parts) => parts.some((verse) => verses.includes(verse))) ?? [];
  return poem.map((verse) => fragments[verses.indexOf(verse)]).join();
}
