// Ten people come, go, reload and fall idle at random, and the owner steps in. The model knows who is there and who is
// active from what it did itself, and holds what the real room tells a large screen, and stores, to the rules of fair turns.
import fc from "fast-check";
import { expect, test } from "vitest";
import { readCards } from "../../../client/history/cards";
import { standingsOf } from "../../../client/history/standings";
import { Archive } from "../../../modules/history/archive";
import { historyRoute } from "../../../modules/history/route";
import { LIMITS } from "../../../modules/limits";
import { TUNING } from "../../../modules/tuning";
import { MemoryFiles } from "../../support/history";
import { FRIENDS, RESULT_MS } from "./evening";
import { rig } from "./rig";

const NAMES = [...FRIENDS, "Игорь", "Лёва"];
const TICK_MS = 5000;

class World {
  files = new MemoryFiles();
  room = rig({ historyWriter: new Archive(this.files, expect.unreachable) });
  screen = this.room.observer();
  /** `seenAt` is when an absent person last had any page open. `idle` lasts until their next action. */
  people = NAMES.map((name) => ({ name, client: this.room.hello(), here: true, idle: false, leftAt: 0, seenAt: 0 }));
  /** What the runs have come across, to show that no rule holds for want of a case. */
  met = new Set();
  /** Those whose own match has ended their turn, for all that the model knows. */
  hadTurn = new Set();

  get now() {
    return this.room.clock.now();
  }

  get view() {
    const [lobby, { queue, table }] = [this.screen.last("lobby"), this.screen.last("party")];
    const seats = lobby.players.map((seat) => (seat?.bot ? undefined : seat?.name));
    return { lobby, table, seats, line: queue.map(({ name }) => name), read: this.screen.inbox.length };
  }

  named = (name) => this.people.find((person) => person.name === name);
  player = (index) => this.named(this.view.seats[index]);
  active = (name) => !!this.named(name)?.here && !this.named(name).idle;

  isGone({ here, page, leftAt, seenAt }) {
    const paged = page && !page.last("error");
    return !here && (this.now - leftAt >= LIMITS.awayMs || (!paged && this.now - seenAt >= LIMITS.absenceMs));
  }

  /** One input to the room, and the rules after it. `subjects` are those whom it may rightly cost something. */
  step(work, ...subjects) {
    const before = this.view;
    const bystanders = NAMES.filter((name) => this.active(name) && !subjects.includes(this.named(name)));
    const answer = work();
    for (const rule of Object.values(RULES)) rule(this, before, this.view, bystanders);
    return answer;
  }

  command(person, intent) {
    if (!person?.here) return undefined;
    person.idle = false;
    return this.step(() => person.client.refusal(intent), intent.t === "leave" && person);
  }

  go(person) {
    if (!person?.here) return;
    Object.assign(person, { here: false, leftAt: this.now, seenAt: this.now });
    this.step(() => person.client.close());
  }

  comeBack(person) {
    if (person.here) return;
    this.closePage(person);
    this.step(() => Object.assign(person, { here: true, client: this.room.hello(person.client.token) }));
  }

  closePage(person) {
    if (person.page && !person.page.last("error")) person.seenAt = this.now;
    this.step(() => person.page?.close());
    person.page = undefined;
  }

  pass(ms) {
    for (let left = ms; left > 0; left -= TICK_MS) {
      for (const name of this.view.seats.filter(this.active)) this.command(this.named(name), { t: "here" });
      this.step(() => this.room.clock.pass(Math.min(left, TICK_MS)));
    }
  }

  /** A join is refused only for somebody who is there, or was a moment ago. */
  join(person) {
    const { line, seats } = this.view;
    if (line.includes(person.name) || seats.includes(person.name)) return;
    const anyGone = line.some((name) => this.isGone(this.named(name)));
    const refusal = this.command(person, { t: "join", role: "queue", name: person.name });
    if (refusal) expect([refusal, line.length, anyGone]).toEqual(["slots_full", LIMITS.queue, false]);
    if (refusal || line.length === LIMITS.queue) this.met.add(refusal ?? "displaced");
  }
}

const RULES = {
  "a match that the rival left costs the one who stayed neither her turn nor her rank"(
    world,
    before,
    after,
    bystanders,
  ) {
    for (const result of world.screen.inbox.slice(before.read).filter(({ t }) => t === "result")) {
      const people = result.players.filter(({ bot }) => !bot).map(({ name }) => name);
      // In these runs, no match lasts long enough to time out with both playing.
      const stopped = ["timeout", "network"].includes(result.reason) || result.cause === "owner";
      const turnIsOver = (name) => (stopped ? !bystanders.includes(name) : people.length === 2);
      for (const name of people.filter(turnIsOver)) world.hadTurn.add(name);
      // The owner's erase also stops a match, and empties the table.
      if (!stopped || after.table.length === 0) continue;
      const above = ({ table }, name) => table.slice(0, table.findIndex((row) => row.name === name) + 1);
      for (const name of bystanders) {
        const names = (view) => above(view, name).map((row) => row.name);
        expect(names(before)).toEqual(expect.arrayContaining(names(after)));
        expect(above(after, name).at(-1)).toEqual(above(before, name).at(-1));
        if (people.includes(name) && people.length === 2) world.met.add(`stayed: ${result.cause ?? result.reason}`);
      }
    }
  },
  "who is present and active loses a seat only by a match of her own"(world, before, after, bystanders) {
    for (const name of bystanders.filter((it) => before.seats.includes(it) && !after.seats.includes(it)))
      expect([name, world.hadTurn.has(name), after.line.includes(name)]).toEqual([name, true, true]);
    for (const name of world.hadTurn)
      if (after.lobby.phase !== "result" || !after.seats.includes(name)) world.hadTurn.delete(name);
  },
  "who is present never moves back in the queue, or out of it"(_, before, after, bystanders) {
    for (const name of bystanders.filter((it) => before.line.includes(it) && !after.seats.includes(it))) {
      const ahead = ({ line }) => line.slice(0, line.indexOf(name));
      expect(after.line).toContain(name);
      expect(ahead(before)).toEqual(expect.arrayContaining(ahead(after)));
    }
  },
  "an absent player holds the queue up only for the notice that she is owed"(world, _, { lobby, seats }) {
    if (lobby.phase !== "lobby" || !lobby.deadline || world.now < lobby.deadline) return;
    const absent = seats.map(world.named).filter((person) => person && !person.here);
    for (const { leftAt } of absent) expect(world.now - leftAt).toBeLessThan(RESULT_MS);
    if (absent.length > 0) world.met.add("held up");
  },
  "the evening's table and the history count the same matches"(world, before, { table, read }) {
    if (read === before.read) return;
    const { body } = historyRoute(world.files)({ method: "GET", path: "/history/cards" });
    const { cards } = readCards(body.read(0, body.length));
    const stored = standingsOf(cards.filter(({ players }) => players.every(({ bot }) => !bot)));
    const rows = stored.map(({ player, wins, draws, losses }) => ({ ...player, wins, played: wins + draws + losses }));
    const byName = (a, b) => a.name.localeCompare(b.name);
    expect(table.toSorted(byName)).toEqual(rows.toSorted(byName));
  },
};

/** Every time that the room has announced. */
function deadlines(world) {
  const { lobby } = world.view;
  const pause = lobby.phase === "paused" && world.screen.last("paused").deadline;
  const calls = world.people.map(({ page }) => page && !page.last("error") && page.last("kept").until);
  return [lobby.deadline, pause, ...lobby.players.map((seat) => seat?.idleUntil), ...calls];
}

function reload(world, person, amount) {
  if (!person?.here) return;
  const [before, promised] = [world.view, deadlines(world)];
  world.go(person);
  world.pass([0, 800, 3000][amount % 3]);
  world.comeBack(person);
  const after = world.view;
  // Meanwhile something may have fallen due. And a player's reload calls a countdown off, so that she misses no start.
  const unchanged = before.lobby.phase === after.lobby.phase && String(before.seats) === String(after.seats);
  if (!unchanged || before.lobby.match !== after.lobby.match) return;
  const answered = (_, index) => index > 1 && index < 4 && world.active(after.seats[index - 2]);
  const still = (times) => times.filter((time, index) => promised[index] > world.now && !answered(time, index));
  expect(still(deadlines(world))).toEqual(still(promised));
  if (still(promised).length > 0) world.met.add(`reload: ${after.lobby.phase}`);
  if (after.lobby.players.some((seat) => seat?.idleUntil)) world.met.add("reload: idle check");
}

function begin(world) {
  for (const index of [0, 1]) world.command(world.player(index), { t: "ready", ready: true });
  world.command(world.player(0), { t: "start" });
  world.pass(TUNING.countdownMs);
}

const ACTIONS = {
  arrive(world, person) {
    world.comeBack(person);
    world.join(person);
  },
  gather: (world, _, amount) => world.people.slice(amount % 8).forEach((person) => person.here && world.join(person)),
  leave: (world, person) => world.command(person, { t: "leave" }),
  lock: (world, person) => world.go(person),
  walkOut: (world, _, amount) => world.go(world.player(amount % 2)),
  fallIdle(world, _, amount) {
    Object.assign(world.player(amount % 2) ?? {}, { idle: true });
    world.pass(LIMITS.idleMs);
  },
  readHistory(world, _, amount) {
    const person = world.player(amount % 2) ?? world.named(world.view.line[0]);
    if (!person?.here) return;
    world.go(person);
    person.page = world.room.open();
    world.step(() => person.page.send({ t: "hello", token: person.client.token, away: true }));
  },
  otherBrowser(world, person) {
    const { line, seats, lobby } = world.view;
    const waits = line.includes(person.name);
    if (!world.isGone(person) || !(waits || (seats.includes(person.name) && lobby.phase === "result"))) return;
    const client = world.room.hello();
    expect(world.step(() => client.refusal({ t: "join", role: "queue", name: person.name }))).toBeUndefined();
    Object.assign(person, { client, here: true, idle: false, page: undefined });
    if (waits && !world.view.seats.includes(person.name)) expect(world.view.line).toEqual(line);
    world.met.add("other browser");
  },
  reload,
  reloadPlayer: (world, _, amount) => reload(world, world.player(amount % 2), amount >> 1),
  reloadFirstInLine: (world, _, amount) => reload(world, world.named(world.view.line[0]), amount),
  bot: (world) => world.command(world.player(0), { t: "bot", level: "easy" }),
  ask: (world, _, amount) => world.command(world.player(amount % 2), { t: ["rematch", "lobby", "resign"][amount % 3] }),
  begin,
  play(world, _, amount) {
    begin(world);
    for (const index of [[0], [0], [1], [0, 1]][amount % 4])
      for (const dir of index ? "eee" : "www") world.command(world.player(index), { t: "move", dir });
    world.pass(TUNING.drawWindowMs + 1);
  },
  wait: (world, _, amount) => world.pass([1000, 16_000, 21_000, 61_000][amount % 4]),
  owner(world, person, amount) {
    const { game } = world.room;
    const subject = amount % 2 ? person : (world.player((amount >> 1) % 2) ?? person);
    if (amount < 50) world.step(() => game.free(game.roster().find(({ name }) => name === subject.name)?.id), subject);
    else if (amount < 80) world.step(() => game.interrupt());
    else if (amount < 95) world.step(() => game.setDefaultMode(["duel", undefined][amount % 2]));
    else world.step(() => [game.forget(), world.files.files.clear(), world.files.changes++], ...world.people);
  },
};

const OFTEN = "gather gather arrive begin begin play wait wait wait wait lock lock".split(" ");
const step = fc.tuple(fc.constantFrom(...Object.keys(ACTIONS), ...OFTEN), fc.nat(NAMES.length - 1), fc.nat(99));

test("whatever people and the owner do, those who are there never pay for those who are not", () => {
  const met = new Set();
  fc.assert(
    fc.property(fc.array(step, { minLength: 30, maxLength: 50 }), (script) => {
      const world = new World();
      for (const [name, who, amount] of script) ACTIONS[name](world, world.people[who], amount);
      for (const what of world.met) met.add(what);
    }),
    { seed: 32, numRuns: 120, endOnFailure: true },
  );
  const reloads = ["idle check", "lobby", "paused", "result", "running"].map((phase) => `reload: ${phase}`);
  const stays = ["idle", "network", "timeout"].map((cause) => `stayed: ${cause}`);
  expect([...met]).toEqual(
    expect.arrayContaining(["displaced", "held up", "other browser", "slots_full", ...reloads, ...stays]),
  );
});
