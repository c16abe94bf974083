import type { Match } from "../match/match";
import type { Rules } from "../match/rules";
import type { Timer } from "../match/timers";
import type { Walker } from "../match/walker";
import type { Play } from "../protocol/commands";
import type { ErrorCode } from "../protocol/messages";
import type { Cell, Slot } from "../protocol/things";
import { Race } from "../race/race";
import { ofSlot } from "../shared/slots";
import { Journey } from "./journey";
import { ExpeditionPlayer } from "./player";
import type { Inspection } from "./puzzles/attempt";
import { Chart, isMainland } from "./sea/chart";
import { Sites } from "./sites";

/**
 * Expedition's rules: the race, with each key locked in a vault until its owner has won three trials. The two journeys
 * share the map and the seed, and never affect each other.
 */
export class Expedition implements Rules {
  readonly race: Race;
  readonly journeys: readonly [Journey, Journey];
  readonly #match: Match;
  readonly #timer: Timer;

  constructor(match: Match) {
    const race = (this.race = new Race(match));
    const fixtures = match.maze.fixtures();
    const chart = new Chart(match.maze.areas());
    const journeyOf = (slot: Slot): Journey =>
      new Journey(new ExpeditionPlayer(match, race, slot, new Sites(fixtures, slot)), chart);
    this.journeys = [journeyOf(1), journeyOf(2)];
    this.#match = match;
    this.#timer = match.timers.create(() => this.onTimer());
  }

  play(walker: Walker, play: Play): ErrorCode | undefined {
    const { time, maze } = this.#match;
    const journey = ofSlot(this.journeys, walker.slot);
    if (play.t === "act") return journey.act(play.action, play.arg, time);
    if (journey.moveRefusal) return journey.moveRefusal;
    if (play.t === "drop" && walker.carrying && !isMainland(maze.groundAt(walker.x, walker.y))) {
      journey.player.say("sea.keep_key");
      return undefined;
    }
    const refusal = this.race.play(walker, play);
    if (!refusal && play.t === "move" && !walker.out) journey.stepped(time);
    return refusal;
  }

  quit(walker: Walker): void {
    this.race.quit(walker);
  }

  update(actor?: Walker): void {
    const { journeys } = this;
    this.race.update(actor);
    this.#timer.set(Math.min(journeys[0].player.clock.due, journeys[1].player.clock.due));
  }

  guideTarget({ slot }: Walker): Cell {
    return ofSlot(this.journeys, slot).waypoint();
  }

  /** For tests and xsbug: the present puzzle of each room and of the vault, answers included. No message leads here. */
  inspect(slot: Slot): Inspection[] {
    const { rooms, vault } = ofSlot(this.journeys, slot);
    return [...rooms.attempts, vault.attempt].map((attempt) => attempt.inspect());
  }

  /** For tests and xsbug: solves room 0, 1 or 2, or the vault, for the player. No message leads here. */
  skip(slot: Slot, puzzle: number | "vault"): void {
    const journey = ofSlot(this.journeys, slot);
    if (puzzle === "vault") journey.vault.skip();
    else journey.rooms.skip(puzzle);
    journey.refresh();
  }

  private onTimer(): void {
    for (const journey of this.journeys) journey.tick(this.#match.time);
  }
}
