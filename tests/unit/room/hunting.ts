// The whole room, with the real modes and mazes, for the tests of Hunt's seats and of its fog.
import { loadMazeMaker } from "../../../host/maze";
import { MODES } from "../../../modules/modes";
import { ROUND } from "../../../modules/shared/hunt";
import { TUNING } from "../../../modules/tuning";
import { rig } from "./rig";

export const NAMES = ["Аня", "Боря", "Вера", "Гоша", "Даша", "Егор", "Женя", "Зоя", "Илья", "Катя", "Лёва", "Маша"];
export const ROUND_MS = ROUND.ticks * ROUND.tickMs;
const makeMaze = loadMazeMaker();

/** So many people have pressed Play in a new room, and a screen watches. */
export function gathered(people, { seed = 1, ...dependencies } = {}) {
  const room = rig({ options: { seed }, makeMaze, modes: MODES, ...dependencies });
  const screen = room.observer();
  const players = NAMES.slice(0, people).map(room.queued);
  const seats = () => screen.last("lobby").players.map((seat) => seat?.name ?? null);
  const walkers = () => room.game.room.state.phase.live.match.walkers;
  const ticks = (count) => room.clock.pass(count * ROUND.tickMs);
  return { ...room, screen, players, seats, walkers, ticks };
}

/** The same, at the instant that their round begins. */
export function hunting(people, dependencies = {}) {
  const room = gathered(people, dependencies);
  room.players[0].command({ t: "start", mode: "hunt" });
  room.clock.pass(TUNING.countdownMs);
  return room;
}
