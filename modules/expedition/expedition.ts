import type { ModeRules, MatchApi } from "../match/mode";
import type { ErrorCode } from "../protocol/messages";
import type { Cell, Pair, Slot } from "../protocol/things";
import { ofSlot } from "../shared/geometry";
import type { Argument } from "./actions";
import { Journey } from "./journey";
import type { Inspection } from "./puzzles/attempt";
import { Chart, isMainland } from "./sea/chart";
import { Sites } from "./sites";
import { ExpeditionPlayer } from "./player";

/** The long game. The two journeys share the map and the seed, and never touch each other. */
export class Expedition implements ModeRules {
  readonly journeys: Pair<Journey>;
  readonly #match: MatchApi;

  constructor(match: MatchApi) {
    const fixtures = match.maze.fixtures();
    const chart = new Chart(match.maze.areas());
    const first = new ExpeditionPlayer(match, 1, new Sites(fixtures, 1));
    const second = new ExpeditionPlayer(match, 2, new Sites(fixtures, 2));
    this.journeys = [new Journey(first, chart), new Journey(second, chart)];
    this.#match = match;
  }

  hinders(slot: Slot): ErrorCode | undefined {
    return this.journeys[slot - 1]?.hindrance;
  }

  cooldown(slot: Slot, usual: number): number {
    const pace = this.journeys[slot - 1]?.sea.pace;
    return pace ? Math.round((usual * pace) / 100) : usual;
  }

  guards(owner: Slot): boolean {
    return !ofSlot(this.journeys, owner).vault.open;
  }

  holdsKeys({ x, y }: Cell): boolean {
    return isMainland(this.#match.maze.groundAt(x, y));
  }

  stepped(slot: Slot, time: number): void {
    this.journeys[slot - 1]?.stepped(time);
  }

  act(slot: Slot, action: string, arg: Argument, time: number): ErrorCode | undefined {
    return ofSlot(this.journeys, slot).act(action, arg, time);
  }

  goal(slot: Slot): Cell | undefined {
    return this.journeys[slot - 1]?.waypoint();
  }

  due(): number {
    return Math.min(this.journeys[0].player.clock.due, this.journeys[1].player.clock.due);
  }

  tick(time: number): void {
    for (const journey of this.journeys) journey.tick(time);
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
}
