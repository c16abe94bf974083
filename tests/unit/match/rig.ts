// A match on a small drawn map, for tests of the rules.
import { classic } from "../../../modules/classic/mode";
import { Match } from "../../../modules/match/match";
import { playerView } from "../../../modules/match/projection";
import { relay } from "../../../modules/match/relay";
import type { Maze } from "../../../modules/maze/types";

const FIXTURES = {
  c: { kind: "compass" },
  v: { kind: "vision" },
  s: { kind: "spark" },
  l: { kind: "landmark", variant: 3 },
  A: { kind: "exit", owner: 1, dir: "w" },
  B: { kind: "exit", owner: 2, dir: "e" },
};

/**
 * Rows of cells with walls only round the border and round each `#`. `1` and `2` are the starts, `a` and `b` their
 * keys, `A` and `B` their exits (west and east), and `c`, `v`, `s` and `l` a compass, a vision pick-up, a spark and
 * a landmark.
 */
export function drawnMaze(...rows): Maze {
  const cells = rows.flatMap((row, y) => [...row].map((mark, x) => ({ mark, x, y })));
  const find = (wanted) => cells.filter(({ mark }) => mark === wanted).map(({ x, y }) => ({ x, y }))[0];
  let fixtures = cells.filter(({ mark }) => FIXTURES[mark]).map(({ mark, x, y }) => ({ ...FIXTURES[mark], x, y }));
  const solid = (x, y) => (rows[y]?.[x] ?? "#") === "#";
  const wallsAt = (x, y) => +solid(x, y - 1) + 2 * +solid(x + 1, y) + 4 * +solid(x, y + 1) + 8 * +solid(x - 1, y);
  return {
    width: rows[0].length,
    height: rows.length,
    starts: [find("1"), find("2")],
    stands: [find("a"), find("b")],
    exits: [
      { ...find("A"), dir: "w" },
      { ...find("B"), dir: "e" },
    ],
    metrics: { attempts: 2, cycles: 9 },
    wallsAt,
    groundAt: () => "0",
    regionAt: () => "0",
    fixtureAt: (x, y) => fixtures.find((thing) => thing.x === x && thing.y === y),
    removeFixture: (x, y) => (fixtures = fixtures.filter((thing) => thing.x !== x || thing.y !== y)),
    sight: (x, y, radius) => ({
      walls: wallsAt(x, y).toString(16),
      ground: "0",
      things: fixtures
        .map(({ x: thingX, y: thingY, ...thing }) => ({ ...thing, dx: thingX - x, dy: thingY - y }))
        .filter(({ dx, dy }) => Math.max(Math.abs(dx), Math.abs(dy)) <= radius),
    }),
    fixtures: () => [...fixtures],
    areas: () => [],
    packedWalls: () => "",
    mapText(before, after) {
      return before + JSON.stringify({ walls: "", areas: this.areas(), things: this.fixtures() }).slice(1, -2) + after;
    },
  };
}

/** Drives a match as the room does, and keeps what each role was told. */
export function field(maze, rules = {}) {
  const match = new Match(maze, { seed: 1, cooldown: 0, hints: false, mode: classic.rules, ...rules });
  const told = { 1: [], 2: [], observers: [] };
  const listeners = {
    toPlayer: (slot, message) => told[slot].push(message),
    toObservers: (message) => told.observers.push(message),
  };
  let seq = 0;
  let time = 0;
  relay(match, listeners);

  const self = {
    match,
    told,
    /** Moves the clock to this many milliseconds of play. */
    at(when) {
      match.tick((time = when));
      relay(match, listeners);
      return self;
    },
    play(slot, play) {
      const refusal = match.play(slot, play, ++seq, time);
      if (!refusal) relay(match, listeners, slot);
      return refusal;
    },
    move: (slot, dir) => self.play(slot, { t: "move", dir }),
    drop: (slot) => self.play(slot, { t: "drop" }),
    walk(slot, route) {
      for (const dir of route) {
        const refusal = self.move(slot, dir);
        if (refusal) throw new Error(`Player ${slot} could not go ${dir}: ${refusal}`);
      }
      return self;
    },
    view: (slot) => playerView(match, slot),
    place: (slot) => [match.players[slot - 1].x, match.players[slot - 1].y],
    hands: () => match.players.map((player) => player.hand),
    loose: (kind) => match.loose.filter((thing) => thing.kind === kind).map(({ owner, x, y }) => [owner, x, y]),
    events: (role) => told[role].filter((message) => message.t === "event").map((event) => event.kind),
  };
  return self;
}
