// A round of Hunt on an open field, where a test puts each player and key where it wants them.
import { loadMazeMaker } from "../../../host/maze";
import { hunt } from "../../../modules/hunt/mode";
import { Match } from "../../../modules/match/match";
import { viewText } from "../../../modules/match/projection";
import { isMinotaur, ROUND } from "../../../modules/shared/hunt";

const makeMaze = loadMazeMaker();

/** A round on a real maze, as it begins. `tick` returns the events that observers are told. */
export function round(playerCount = 4, seed = 1) {
  const maze = makeMaze({ ...hunt.mazeSize(playerCount), seed, plan: hunt.maze });
  const match = new Match(maze, { playerCount, seed, cooldown: 120, hints: true, rules: hunt.rules });
  const view = (player) => JSON.parse(viewText(match, player.walker));
  return {
    maze,
    match,
    players: match.rules.players,
    view,
    status: (player) => view(player).status,
    minotaurs: () => match.rules.players.filter(({ walker }) => !walker.absent && isMinotaur(walker.form)),
    keys: () => maze.fixtures().filter(({ kind }) => kind === "key"),
    steer: (player, dir) => match.play(player.walker, { t: "move", dir }, player.walker.ack + 1),
    tick(count = 1) {
      match.news = undefined;
      match.advance(match.time + count * ROUND.tickMs);
      return (match.news?.messages ?? []).filter(({ toObservers }) => toObservers).map(({ message }) => message);
    },
  };
}

/**
 * The same with no inner walls, keys or landmarks, at the tick when the first Minotaurs wake. Everybody stands on the
 * bottom row, and no door is on the top one. `walls` adds a cell's walls by "x,y".
 */
export function field(playerCount = 4, walls = {}) {
  const game = round(playerCount);
  const { maze, players } = game;
  maze.wallsAt = (x, y) =>
    (walls[`${x},${y}`] ?? 0) |
    (y === 0) |
    ((x === maze.width - 1) << 1) |
    ((y === maze.height - 1) << 2) |
    ((x === 0) << 3);
  const clear = () => {
    for (const { kind, x, y } of maze.fixtures()) if (kind !== "door") maze.removeFixture(x, y);
  };
  function put(player, x, y, heading = undefined, load = 0) {
    const cell = y * maze.width + x;
    Object.assign(player, { cell, lastCell: cell, cellBeforeLast: cell, heading, turn: undefined });
    Object.assign(player.walker, { x, y, load });
  }
  /** Passes ticks in which the Minotaurs stay awake, by steering into the bottom wall. */
  function wait(ticks) {
    return Array.from({ length: ticks }).flatMap(() => {
      for (const minotaur of game.minotaurs()) game.steer(minotaur, "s");
      return game.tick();
    });
  }
  clear();
  players.forEach((player, index) => put(player, 2 * index, maze.height - 1));
  game.tick(10);
  const [minotaur] = game.minotaurs();
  const runners = players.filter(({ form }) => form === "runner");
  const door = maze.fixtures().find(({ kind }) => kind === "door");
  return { ...game, put, wait, clear, minotaur, runners, runner: runners[0], door };
}

export const placeOf = ({ walker }) => [walker.x, walker.y];
export const slotOf = ({ walker }) => walker.slot;
