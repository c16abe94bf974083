// Nine people and the clock do things at random to the real room. A witness who never goes holds every change of seats
// to the rules, as model.test.ts does for what the pages show.
import fc from "fast-check";
import { expect, test } from "vitest";
import { LIMITS } from "../../../modules/limits";
import { TUNING } from "../../../modules/tuning";
import { FRIENDS } from "./evening";
import { rig } from "./rig";

const NAMES = [...FRIENDS, "Игорь"];
const TICK_MS = 5000;
/** The longest that a queue can stand still: the last call for the pair, their match and its result. */
const LONGEST_TURN_MS = LIMITS.turnMs + LIMITS.breakMs + TICK_MS;

class World {
  room = rig();
  screen = this.room.observer();
  people = NAMES.map((name) => ({ name, client: this.room.hello(), here: true }));
  met = new Set();
  /** The queue, as of the last message that the witness has read. */
  line = [];
  seats = [];
  read = 0;
  /** Since when the first who is connected has been so, and who that is. */
  head = { name: undefined, since: 0 };

  get lobby() {
    return this.screen.last("lobby");
  }

  player(index) {
    return this.people.find(({ name, here }) => here && name === this.lobby.players[index]?.name);
  }

  comeBack(person) {
    if (!person.here) Object.assign(person, { here: true, client: this.room.hello(person.client.token) });
  }

  go(person) {
    person.client.close();
    person.here = false;
  }

  pass(ms, each = () => undefined) {
    for (let left = ms; left > 0; left -= TICK_MS) {
      each();
      this.room.clock.pass(Math.min(left, TICK_MS));
      this.check();
    }
  }

  check() {
    for (const message of this.screen.inbox.slice(this.read)) this.witness(message);
    this.read = this.screen.inbox.length;
    for (const rule of Object.values(RULES)) rule(this);
  }

  /** Nobody who is there is passed over. */
  witness({ t, players, queue, cause }) {
    if (cause) this.met.add(cause);
    if (t === "party") this.line = queue;
    if (t !== "lobby") return;
    const seats = players.map((seat) => seat?.name);
    for (const name of seats.filter((seated) => !this.seats.includes(seated))) {
      const place = this.line.findIndex((entry) => entry.name === name);
      const ahead = this.line.slice(0, place < 0 ? undefined : place).filter((entry) => !seats.includes(entry.name));
      if (name) expect(ahead.filter(({ connected }) => connected)).toEqual([]);
      if (place > 0 && ahead.length > 0) this.met.add("passed over");
    }
    this.seats = seats;
  }
}

const join =
  (role) =>
  (_, { client, name }) =>
    client.command({ t: "join", role, name });

/** Whoever does an action has come back first. The room refuses what makes no sense. */
const ACTIONS = {
  queue: join("queue"),
  sit: join("player"),
  leave: (_, { client }) => client.command({ t: "leave" }),
  lock: (world, person) => world.go(person),
  unlock: () => undefined,
  gather(world, _, amount) {
    for (const person of world.people.slice(amount % 5)) {
      if (person.here) ACTIONS.queue(world, person);
      world.check();
    }
  },
  bot: (world) => world.player(0)?.client.command({ t: "bot", level: "easy" }),
  ask: (world, _, amount) =>
    world.player(amount % 2)?.client.command({ t: ["rematch", "lobby", "resign"][amount % 3] }),
  play(world, _, amount) {
    world.player(0)?.client.command({ t: "start" });
    world.pass(TUNING.countdownMs);
    for (const index of [[0], [0], [1], [0, 1]][amount % 4]) world.player(index)?.client.walk(index ? "eee" : "www");
    world.pass(TUNING.drawWindowMs + 1);
  },
  wait: (world, _, amount) => world.pass([1000, 16_000, 21_000, 90_000][amount % 4]),
  dropOut: (world, _, amount) => world.player(amount % 2) && world.go(world.player(amount % 2)),
  free: (world, { name }) => world.room.game.free(world.room.game.roster().find((one) => one.name === name)?.id),
};

const RULES = {
  "nobody is in two places, and everyone knows their own"({ lobby, line, people }) {
    const places = [...lobby.players.map((seat) => !seat?.bot && seat?.name), ...line.map(({ name }) => name)];
    expect(line.length).toBeLessThanOrEqual(LIMITS.queue);
    for (const { name, client, here } of people) {
      const index = places.indexOf(name);
      expect(places.lastIndexOf(name)).toBe(index);
      if (index > 1) expect(line[index - 2].connected).toBe(here);
      if (!here) continue;
      const { role, slot } = client.last("welcome");
      const own = role === "queue" ? 1 + client.last("waiting").place : (slot ?? 0) - 1;
      expect(own).toBe(index);
    }
  },
  "nobody waits beside a free seat, or without a deadline"({ lobby, line }) {
    const waiting = line.some(({ connected }) => connected);
    expect(lobby.deadline !== undefined).toBe(waiting);
    if (waiting) expect(lobby.players.every((seat) => seat && !(seat.bot && lobby.phase === "lobby"))).toBe(true);
  },
  "the first in line waits for one turn at most"(world) {
    const name = world.line.find(({ connected }) => connected)?.name;
    const now = world.room.clock.now();
    if (!name || name !== world.head.name) world.head = { name, since: now };
    expect(now - world.head.since).toBeLessThanOrEqual(LONGEST_TURN_MS);
  },
};

/** Ways to hold on to a seat. Each is tried every few seconds. */
const SQUATS = [
  () => undefined,
  (world) => [0, 1].forEach((index) => ["here", "rematch"].forEach((t) => world.player(index)?.client.command({ t }))),
  function flicker(world) {
    const person = world.people.find(({ name }) => name === world.seats[0]);
    if (!person) return;
    world.comeBack(person);
    world.go(person);
  },
];

const OFTEN = "gather gather play play play wait wait wait lock lock free".split(" ");
const step = fc.tuple(fc.constantFrom(...Object.keys(ACTIONS), ...OFTEN), fc.nat(NAMES.length - 1), fc.nat(99));

test("whatever people do, nobody is in two places, nobody present is passed over, and every wait ends", () => {
  const met = new Set();
  fc.assert(
    fc.property(fc.array(step, { minLength: 30, maxLength: 50 }), fc.constantFrom(...SQUATS), (script, squat) => {
      const world = new World();
      for (const [name, who, amount] of script) {
        world.comeBack(world.people[who]);
        world.check();
        ACTIONS[name](world, world.people[who], amount);
        world.check();
      }

      // However the players cling to their seats, the first in line gets one.
      const { name } = world.head;
      while (name && world.head.name === name) world.pass(TICK_MS, () => squat(world));
      if (name) expect(world.people.find((one) => one.name === name).client.last("welcome").role).toBe("player");
      for (const what of world.met) met.add(what);
    }),
    { seed: 32, numRuns: 40, endOnFailure: true },
  );
  expect([...met].sort()).toEqual(["idle", "overtime", "owner", "passed over"]);
});
