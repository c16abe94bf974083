// Random rounds in the real room. All that a player is sent is worked out again from what a screen is sent, by the rules
// of docs/hunt.md alone, so a further field, a further message or a telling order fails the test.
import fc from "fast-check";
import { expect, test } from "vitest";
import { HUNT } from "../../../modules/hunt/tuning";
import { SeededRandom } from "../../../modules/match/random";
import { bearing, DIRECTIONS, distance, sameCell, within } from "../../../modules/shared/geometry";
import { isMinotaur } from "../../../modules/shared/hunt";
import { hunting } from "../room/hunting";

const TICKS = 120;
const RUNS = { seed: 32, numRuns: 12 };

/** The bearings to those of `cells` that cost least. */
function bearingsToBest(from, cells, cost) {
  const least = Math.min(...cells.map(cost));
  return cells.length > 0
    ? cells.filter((cell) => cost(cell) === least).map((cell) => bearing(from, cell))
    : [undefined];
}

function squareOf(maze, me, radius, read, outside) {
  const side = 2 * radius + 1;
  return Array.from({ length: side * side }, (_, index) => {
    const [x, y] = [me.x - radius + (index % side), me.y - radius + Math.floor(index / side)];
    return x < 0 || y < 0 || x >= maze.width || y >= maze.height ? outside : read(x, y);
  }).join("");
}

function expectDeclared(view, { maze, things, players, slot, start, tick, ack }) {
  const me = players[slot - 1];
  const radius = me.form === "raging" ? HUNT.ragingRadius : HUNT.radius;
  const present = players.map((player, index) => ({ ...player, owner: index + 1 })).filter(({ absent }) => !absent);
  const minotaurs = present.filter(({ form }) => isMinotaur(form));
  const relative = ({ x, y, ...traits }) => ({ ...traits, dx: x - me.x, dy: y - me.y });
  // Doors and landmarks are in the map's order. Keys are in that of their cells, which tells nothing of their age.
  const inSquare = things.filter((thing) => within(me, radius, thing));
  const keys = inSquare.filter(({ kind }) => kind === "key").sort((a, b) => a.y - b.y || a.x - b.x);
  const fixtures = [...inSquare.filter(({ kind }) => kind !== "key"), ...keys];
  const opponents = present
    .filter((other) => other.owner !== slot && within(me, radius, other))
    .map(({ x, y, owner, form, load }) => ({ kind: "opponent", x, y, owner, form, load }));

  const hunts = !me.absent && isMinotaur(me.form);
  const runs = !me.absent && !hunts;
  const near = (cell) => distance(me, cell);
  const doors = things.filter(({ kind }) => runs && kind === "door");
  const heard = minotaurs.filter((other) => runs && within(me, HUNT.earshot, other));
  const prey = present.filter(({ form }) => hunts && form === "runner");
  const { guide, ground, status, ...rest } = view;
  // The player's own steering decides these three, and the mode's tests hold them to it.
  const { heading, turn, stride, heard: steps, scent, ...known } = status;

  expect(bearingsToBest(me, doors, near)).toContain(guide);
  expect(bearingsToBest(me, heard, near)).toContain(steps);
  expect(bearingsToBest(me, prey, (it) => near(it) - HUNT.scentPerKey * it.load)).toContain(scent);
  expect([...DIRECTIONS, undefined]).toEqual(expect.arrayContaining([heading, turn]));
  expect(me.form === "raging" ? [1, 2] : [Number(!me.absent && me.form !== "stunned")]).toContain(stride);
  const grounds = squareOf(maze, me, radius, (x, y) => maze.groundAt(x, y), ".");
  expect(ground.padEnd(grounds.length, ground)).toMatch(new RegExp(`^${grounds}$`));
  expect(known).toEqual({
    tick,
    dx: me.x - start.x,
    dy: me.y - start.y,
    form: me.form,
    load: me.load,
    absent: me.absent,
    points: players.map(({ points }) => points),
    minotaurs: minotaurs.map(({ owner }) => owner),
  });
  expect(rest).toEqual({
    v: 1,
    t: "view",
    ack,
    radius,
    walls: squareOf(maze, me, radius, (x, y) => maze.wallsAt(x, y).toString(16), "-"),
    things: [...fixtures, ...opponents].map(relative),
    carrying: null,
    vision: 0,
    hint: null,
  });
}

test("each tick, every player is sent their own events and one view, which holds their square and the declared hints alone", () => {
  const covered = new Set();
  const property = fc.property(fc.nat(), fc.integer({ min: 4, max: 10 }), (seed, people) => {
    const room = hunting(people, { seed });
    const random = new SeededRandom(seed);
    const { maze } = room.game.room.state.phase.live.match;
    const { players: starts, things: laidOut } = room.screen.last("map");
    const clients = room.players;
    const acks = clients.map(() => 0);
    let things = laidOut;

    for (let tick = 1; tick <= TICKS; tick++) {
      clients.forEach((client, index) => {
        if (client.gone) {
          if (random.chance(20)) clients[index] = room.hello(client.token);
        } else if (random.chance(1)) {
          client.gone = true;
          client.close();
        } else if (random.chance(50)) {
          expect(client.command({ t: "move", dir: random.pick(DIRECTIONS) })).toEqual([]);
          acks[index] = client.seq;
        }
      });
      for (const client of [room.screen, ...clients]) client.inbox.length = 0;
      room.ticks(1);

      const [{ t, players, added = [], removed = [] }, ...events] = room.screen.inbox;
      expect([t, ...events.map((event) => event.t)]).toEqual(["patch", ...events.map(() => "event")]);
      things = things.filter((thing) => !removed.some((gone) => sameCell(gone, thing))).concat(added);
      clients.forEach(({ inbox, gone }, index) => {
        if (gone) return;
        const slot = index + 1;
        const view = inbox.at(-1);
        expect(inbox.slice(0, -1)).toEqual(events.filter((event) => event.slot === slot || event.owner === slot));
        expectDeclared(view, { maze, things, players, slot, start: starts[index], tick, ack: acks[index] });
        for (const name of [...Object.keys(view.status), view.status.form, ...inbox.map(({ kind }) => kind)])
          covered.add(name);
      });
    }
  });
  fc.assert(property, RUNS);
  expect([...covered]).toEqual(
    expect.arrayContaining(["heard", "scent", "raging", "safe", "caught", "delivered", "appointed"]),
  );
});
