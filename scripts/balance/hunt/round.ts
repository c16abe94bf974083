// One round of Hunt between bots, on the real rules and projections, with no clock but their own.
import { HuntBot } from "../../../modules/hunt/bot";
import { HUNT_MAZE, huntMazeSize } from "../../../modules/hunt/maze-plan";
import { hunt } from "../../../modules/hunt/mode";
import type { Brain } from "../../../modules/match/brain";
import { Match } from "../../../modules/match/match";
import type { MazeMaker } from "../../../modules/maze/types";
import type { BotLevel, Play } from "../../../modules/protocol/commands";
import type { GameEvent, SceneUpdate, View } from "../../../modules/protocol/messages";
import type { Slot } from "../../../modules/protocol/things";
import { playBots } from "../bot-match";
import { Notes } from "./notes";
import type { HuntView, Strategy } from "./strategies";

export interface Entrant {
  level: BotLevel;
  strategy?: Strategy;
}

export interface Round {
  /** By slot. */
  notes: readonly Notes[];
  winners: readonly Slot[];
}

/** Takes notes on what a bot is told, and shows it each view as its strategy has it. */
class Contestant implements Brain {
  readonly notes: Notes;
  readonly #bot: HuntBot;
  readonly #strategy: Strategy | undefined;

  constructor(slot: Slot, { level, strategy }: Entrant, seed: number) {
    this.notes = new Notes(slot);
    this.#bot = new HuntBot({ slot, level, cooldown: 0, seed });
    this.#strategy = strategy;
  }

  get due(): number {
    return this.#bot.due;
  }

  think(): Play | undefined {
    return this.#bot.think();
  }

  refused(code: string): void {
    throw new Error(`A bot's move was refused with "${code}".`);
  }

  hear(message: View | GameEvent | SceneUpdate): void {
    if (message.t === "event") this.notes.hear(message);
    if (message.t !== "view") return this.#bot.hear(message);
    const view = message as HuntView;
    this.notes.see(view);
    this.#bot.hear(this.#strategy?.(view) ?? view);
  }
}

/** `entrants` are in the order of their slots. */
export function playRound(makeMaze: MazeMaker, seed: number, entrants: readonly Entrant[]): Round {
  const playerCount = entrants.length;
  const maze = makeMaze({ ...huntMazeSize(playerCount), seed, plan: HUNT_MAZE });
  if ("failure" in maze) throw new Error(`Seed ${seed} gave no maze: its "${maze.failure}" check failed.`);
  const match = new Match(maze, { playerCount, seed, cooldown: 0, hints: true, rules: hunt.rules });
  const seats = entrants.map((entrant, index) => new Contestant(index + 1, entrant, playerCount * seed + index));
  playBots(match, seats, Infinity);
  const { winner, winners = winner ? [winner] : [] } = match.outcome ?? {};
  return { notes: seats.map(({ notes }) => notes), winners };
}
