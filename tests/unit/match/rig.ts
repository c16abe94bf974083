// A match on a small drawn map, for tests of the rules.
import { classic } from "../../../modules/classic/mode";
import { Match } from "../../../modules/match/match";
import { viewText } from "../../../modules/match/projection";
import { Relay } from "../../../modules/match/relay";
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
    squareText(x, y, radius, before, things, after) {
      const seen = fixtures
        .map(({ x: thingX, y: thingY, ...thing }) => ({ ...thing, dx: thingX - x, dy: thingY - y }))
        .filter(({ dx, dy }) => Math.max(Math.abs(dx), Math.abs(dy)) <= radius)
        .concat(JSON.parse(`[${things.slice(1)}]`));
      const square = { radius, walls: wallsAt(x, y).toString(16), ground: "0", things: seen };
      return before + JSON.stringify(square).slice(1, -1) + after;
    },
    fixtures: () => [...fixtures],
    areas: () => [],
    packedWalls: () => "",
    mapText(before, after) {
      return before + JSON.stringify({ walls: "", areas: this.areas(), things: this.fixtures() }).slice(1, -2) + after;
    },
  };
}

/** A message without its `v`. */
export function parsed(text) {
  const { v, ...message } = JSON.parse(text);
  if (v !== 1) throw new Error(`No version in ${text}`);
  return message;
}

/** Drives a match as the room does, and keeps what each role was told. */
export function field(maze, options = {}) {
  const match = new Match(maze, {
    playerCount: 2,
    seed: 1,
    cooldown: 0,
    hints: false,
    rules: classic.rules,
    ...options,
  });
  const told = { 1: [], 2: [], observers: [] };
  const tell = (whom, text) => told[whom].push(parsed(text));
  const relay = new Relay(match, {
    sendView: tell,
    sendToPlayer: tell,
    sendToObservers: (text) => tell("observers", text),
  });
  let seq = 0;
  relay.send();

  const self = {
    match,
    told,
    /** Moves the clock to this many milliseconds of play. */
    at(time) {
      match.advance(time);
      relay.send();
      return self;
    },
    play(slot, play) {
      const walker = match.walkers[slot - 1];
      const refusal = match.play(walker, play, ++seq);
      if (!refusal) relay.send(walker);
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
    view: (slot) => parsed(viewText(match, match.walkers[slot - 1])),
    place: (slot) => [match.walkers[slot - 1].x, match.walkers[slot - 1].y],
    hands: () => match.walkers.map(({ carrying }) => carrying),
    loose: (kind) => match.things.filter((thing) => thing.kind === kind).map(({ owner, x, y }) => [owner, x, y]),
    events: (role) => told[role].filter((message) => message.t === "event").map((event) => event.kind),
  };
  return self;
}
