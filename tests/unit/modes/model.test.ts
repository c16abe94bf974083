// Random evenings of the two test modes, Hunt and Classic, with slow readers and with news that waits for its turn.
import { expect, test, vi } from "vitest";
import { loadMazeMaker } from "../../../host/maze";
import { LIMITS } from "../../../modules/limits";
import { MODES } from "../../../modules/modes";
import { lobbyText, partyText } from "../../../modules/room/messages";
import { rig } from "../room/rig";

vi.mock("../../../modules/modes", async (original) => (await import("./list")).withTestModes(await original()));

const EVENINGS = 60;
const STEPS = 250;
const PEOPLE = 13;
const CHOICES = ["sprint", "sprint", "hunt", "hunt", "rendezvous", "classic"];
const makeMaze = loadMazeMaker();
const SMALLEST = { width: 16, height: 12 };
const maze = (options) => makeMaze({ ...options, ...(options.plan !== MODES.hunt.maze && SMALLEST), seed: 1 });

/** Plays one evening, and calls `check` after each step. Returns the room and its clients. */
function evening(seed, check = () => {}) {
  let bits = seed;
  const below = (bound) => ((bits = (Math.imul(bits, 1664525) + 1013904223) >>> 0) >>> 8) % bound;
  const pick = (list) => list[below(list.length)];
  const room = rig({ turnByTurn: true, makeMaze: maze, modes: MODES });
  const { game, clock } = room;
  const { state } = game.room;
  const clients = Array.from({ length: PEOPLE }, () => room.hello());
  const clientOf = (session) => clients.find(({ token }) => token === session?.token);
  const player = () => clientOf(pick(state.seating.seatedPeople));
  const first = () => clientOf(state.seating.seatedPeople[0]);
  const drain = (client) => Object.assign(client, { backlog: 0 }).listener.drained();

  const steps = [
    [10, (index) => clients[index].command({ t: "join", role: pick(["queue", "queue", "player"]), name: `P${index}` })],
    [1, (index) => clients[index].command({ t: "join", role: "observer" })],
    [3, (index) => clients[index].command({ t: "leave" })],
    [1, (index) => clients[index].command({ t: "hero", hero: 1 + below(10) })],
    [2, (index) => clients[index].close()],
    [5, (index) => (clients[index] = room.hello(clients[index].token))],
    [2, (index) => (clients[index].backlog = pick([1, LIMITS.playerBacklog + 1, LIMITS.observerBacklog + 1]))],
    [4, (index) => drain(clients[index])],
    [1, (index) => (clients[index].mapRoom = 0)],
    [1, (index) => clients[index].send({ t: "ping" })],
    [3, () => first()?.command({ t: "configure", mode: pick(CHOICES) })],
    [3, () => first()?.command({ t: "bot", level: pick(["easy", "hard", null]) })],
    [5, () => first()?.command({ t: "start", mode: pick([undefined, undefined, ...CHOICES]) })],
    [4, () => player()?.command({ t: pick(["resign", "resign", "leave", "lobby", "here"]) })],
    [2, () => state.seating.seatedPeople.forEach((session) => clientOf(session).command({ t: "rematch" }))],
    [3, () => player()?.command({ t: "move", dir: pick(["n", "e", "s", "w"]), hold: true })],
    [1, () => game.free(pick(game.roster())?.id ?? 0)],
    [1, () => pick([() => game.interrupt(), () => game.setDefaultMode(pick(CHOICES)), () => game.forget()])()],
    [4, () => clock.turn()],
    [8, () => clock.pass(pick([0, 100, 3000, 3000, 3000, 21_000, 61_000]))],
  ].flatMap(([weight, step]) => Array(weight).fill(step));

  /** Lets every client read all that it is owed. */
  function settle() {
    clients.forEach(drain);
    clock.pass(0);
  }

  for (let count = 0; count < STEPS; count++) {
    pick(steps)(below(PEOPLE));
    check({ state, clientOf, settle, count, where: `seed ${seed}, step ${count}` });
  }
  return { ...room, state, clients };
}

const seeds = Array.from({ length: EVENINGS }, (_, index) => index + 1);

test("everybody is in one place, slots and heroes are unique, and nobody waits for a seat that is free", () => {
  for (const seed of seeds) {
    evening(seed, ({ state: { seating, phase, choices }, where }) => {
      const everyone = seating.everyone();
      const slots = seating.players.map(({ slot }) => slot);
      const free = choices.mode.players.max - seating.seatedPeople.length;
      expect(new Set(everyone).size, where).toBe(everyone.length);
      expect(new Set(slots).size, where).toBe(slots.length);
      const heroes = [...seating.players, ...seating.queue].map(({ hero }) => hero);
      expect(new Set(heroes.filter((hero) => hero >= 1 && hero <= 10)).size, where).toBe(heroes.length);
      // People may sit down at a drop-in mode's result.
      const open = phase.name === "result" && choices.mode.dropIn;
      const most = open ? choices.mode.players.max : (phase.live?.match.walkers.length ?? slots.length);
      expect(Math.max(0, ...slots), where).toBeLessThanOrEqual(most);
      expect(slots, where).toEqual(slots.toSorted((a, b) => a - b));
      expect(slots.length, where).toBeLessThanOrEqual(choices.mode.players.max);
      expect(seating.queue.length, where).toBeLessThanOrEqual(LIMITS.queue);
      if (phase.name === "lobby" || choices.mode.dropIn) expect(free * seating.waiting.length, where).toBe(0);
    });
  }
});

test("a client that has read all that it is owed knows its place, the lobby, the party and the match", () => {
  const timeless = (lobby) => ({ ...lobby, elapsed: undefined });
  for (const seed of seeds) {
    evening(seed, ({ state, clientOf, settle, count, where }) => {
      if (count % 10 > 0) return;
      settle();
      for (const session of state.seating.everyone().filter(({ connection }) => connection)) {
        const client = clientOf(session);
        const { role, slot = null } = session.place;
        expect(session.connection.stale, where).toBe(0);
        expect(client.last("welcome"), where).toMatchObject({ role, slot });
        expect(timeless(client.last("lobby")), where).toEqual(timeless(JSON.parse(lobbyText(state))));
        expect(client.last("party"), where).toEqual(JSON.parse(partyText(state)));
        if (role === "queue")
          expect(client.last("waiting").place, where).toBe(state.seating.queue.indexOf(session) + 1);
        if (role !== "player" && role !== "observer") continue;
        if (state.phase.name === "result") expect(client.last("result").match, where).toBe(state.matchNumber);
        if (role === "player" || !state.phase.live) continue;
        const shown = client.inbox.findLast(({ t }) => t === "map" || t === "patch").players;
        // A newcomer is absent until the next tick, which tells of them.
        const cells = (players) => players.flatMap(({ x, y, absent }, index) => (absent ? [] : { x, y, index }));
        expect(cells(shown), where).toEqual(expect.arrayContaining(cells(state.phase.live.match.walkers)));
      }
    });
  }
});

test("once everybody has gone, the room returns to an empty lobby", () => {
  for (const seed of seeds) {
    const { clients, clock, state } = evening(seed);
    for (const client of clients) client.close();
    clock.pass(4 * LIMITS.absenceMs);
    expect([state.phase.name, state.seating.players.length], `seed ${seed}`).toEqual(["lobby", 0]);
  }
});
