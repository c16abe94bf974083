// People do things at random to the real room, through the page's real reducer. A witness who never goes keeps the
// record that every page is held to. A new way to take part needs a line in ACTIONS, and its promise in RULES.
import fc from "fast-check";
import { expect, test } from "vitest";
import { resultOf, rivalOf, screenOf } from "../../../client/state/state";
import { LIMITS } from "../../../modules/limits";
import { TUNING } from "../../../modules/tuning";
import { openTab } from "../page/tab";
import { rig } from "./rig";

const NAMES = ["Аня", "Боря", "Вера", "Гоша"];
const UNTIL_LOST_MS = LIMITS.silenceMs + LIMITS.sweepMs;
const TICK_MS = LIMITS.sweepMs;

class World {
  room = rig();
  /** Milliseconds in which the server has run, in all and in each phase of the latest match. */
  ran = 0;
  spent = { countdown: 0, running: 0, paused: 0, stalls: 0 };
  lobby = undefined;
  result = undefined;
  endedAt = 0;
  met = new Set();
  people = NAMES.map((name) => {
    // `due` is the result of their last match, until they have seen it or their next has begun.
    const person = { name, goneAt: undefined, keeper: undefined, readAt: -Infinity, due: undefined };
    return Object.assign(person, { tab: openTab(this.room) });
  });

  constructor() {
    openTab(this.room, (message) => this.witness(message)).command({ t: "join", role: "observer" });
  }

  named = (seat) => this.people.find(({ name }) => name === seat?.name);
  present = () => this.people.filter(({ goneAt }) => goneAt === undefined);

  witness(message) {
    if (message.t === "countdown") this.spent = { countdown: 0, running: 0, paused: 0, stalls: 0 };
    if (message.t === "lobby") {
      this.lobby = message;
      const seated = message.players.map(this.named).filter(Boolean);
      if (message.phase === "running") for (const person of seated) person.due = undefined;
    }
    if (message.t !== "result") return;
    [this.result, this.endedAt] = [{ ...message, spent: { ...this.spent } }, this.ran];
    this.met.add(message.reason);
    message.players.forEach((seat, index) =>
      Object.assign(this.named(seat) ?? {}, { due: { ...message, slot: index + 1 } }),
    );
  }

  pass(ms) {
    for (let left = ms; left > 0; left -= TICK_MS) {
      this.spent[this.lobby.phase] += TICK_MS;
      this.ran += TICK_MS;
      this.room.clock.pass(TICK_MS);
    }
  }

  go(person, how) {
    person.tab[how]();
    person.goneAt = this.ran;
  }

  comeBack(person) {
    if (person.goneAt === undefined) return;
    person.keeper?.close();
    Object.assign(person, { goneAt: undefined, keeper: undefined, readAt: -Infinity });
    person.tab.connect();
  }
}

/** Whoever does an action has come back first. The room refuses what makes no sense. */
const ACTIONS = {
  sit: (_, { tab, name }) => tab.command({ t: "join", role: "player", name }),
  watch: (_, { tab }) => tab.command({ t: "join", role: "observer" }),
  leave(_, person) {
    person.tab.command({ t: "leave" });
    person.due = undefined;
  },
  bot: (_, { tab }, amount) => tab.command({ t: "bot", level: amount % 3 ? null : "easy" }),
  start(world, _, amount) {
    for (const { tab, name } of world.present()) {
      if (screenOf(tab.state) === "welcome") tab.command({ t: "join", role: "player", name });
    }
    for (const { tab } of world.present()) for (const t of ["start", "rematch"]) tab.command({ t });
    world.pass(amount % 4 ? TUNING.countdownMs : TICK_MS);
  },
  win(world, { tab }) {
    if (screenOf(tab.state) !== "running") return;
    for (const dir of tab.state.session.slot === 1 ? "www" : "eee") tab.command({ t: "move", dir });
    world.pass(TICK_MS);
  },
  resign: (_, { tab }) => tab.command({ t: "resign" }),
  moveOn(_, { tab }) {
    if (screenOf(tab.state) !== "result") return;
    tab.command({ t: "lobby" });
    tab.dispatch({ t: "dismiss" });
  },
  reload: (_, { tab }) => tab.reload(),
  close: (world, person) => world.go(person, "disconnect"),
  cut: (world, person) => world.go(person, "cut"),
  flicker(world, person) {
    for (let round = 0; round < 6; round++) {
      world.go(person, "disconnect");
      world.pass(50_000);
      world.comeBack(person);
    }
  },
  readHistory(world, person) {
    world.go(person, "disconnect");
    person.keeper = world.room.open();
    person.keeper.send({ t: "hello", token: person.tab.state.session.token, away: true });
  },
};

/** What happens to the whole room. */
const EVENTS = {
  wait: (world, amount) => world.pass([1000, 10_000, 70_000, 130_000][amount % 4]),
  stall(world, amount) {
    world.room.clock.jump(LIMITS.stallMs + 1000 * (1 + amount));
    // The room cannot know when, between two ticks, it stopped.
    world.spent[world.lobby.phase] += TICK_MS;
    world.spent.stalls++;
    world.room.clock.pass(0);
  },
  crowd(world) {
    for (let count = 0; count < 2 * LIMITS.idleSessions; count++) world.room.hello().close();
  },
  network: (world) => world.room.game.interrupt(),
};

const RULES = {
  "whoever is back sees how their last match ended"(world) {
    for (const person of world.present()) {
      const { due, tab } = person;
      // A player who is back in time for their next countdown is shown that.
      if (!due || (tab.state.session.slot && world.lobby.phase === "countdown")) continue;
      const { match, winner, reason, players, score, slot } = due;
      expect(screenOf(tab.state)).toBe("result");
      expect(resultOf(tab.state)).toMatchObject({ match, winner, reason, players, score, slot });
      if (match < world.result.match) world.met.add("after a later match");
      person.due = undefined;
    }
  },
  "no seat is held by nobody, and nobody who is there has lost theirs"(world) {
    for (const [index, seat] of world.lobby.players.entries()) {
      const person = world.named(seat);
      if (seat?.bot) expect(world.named(world.lobby.players[0])).toBeDefined();
      if (!person) continue;
      if (person.goneAt === undefined) {
        expect([seat.connected, person.tab.state.session.slot]).toEqual([true, index + 1]);
        continue;
      }
      if (world.ran - person.goneAt > UNTIL_LOST_MS) expect(seat.connected).toBe(false);
      const waited = world.ran - Math.max(person.goneAt + UNTIL_LOST_MS, world.endedAt);
      expect(waited).toBeLessThanOrEqual(person.keeper ? LIMITS.awayMs : LIMITS.absenceMs);
    }
    for (const { tab, name } of world.present()) {
      const { slot } = tab.state.session;
      if (slot) expect(world.lobby.players[slot - 1].name).toBe(name);
    }
  },
  "only play can make a match long, and only play counts as its duration"({ spent, result }) {
    expect(spent.countdown).toBeLessThanOrEqual(TUNING.countdownMs);
    expect(spent.paused).toBeLessThanOrEqual(2 * LIMITS.matchAbsenceMs + TICK_MS);
    if (result) expect(result.duration).toBeLessThanOrEqual(result.spent.running + TICK_MS);
  },
  "every page shows the room as it is"(world) {
    for (const { tab } of world.present()) {
      expect({ ...tab.state.lobby, elapsed: 0 }).toEqual({ ...world.lobby, elapsed: 0 });
      const screen = screenOf(tab.state);
      const { phase } = world.lobby;
      if (screen === "result") world.met.add(`rival ${rivalOf(tab.state)}`);
      if (!tab.state.session.slot) continue;
      const screens = { lobby: ["lobby", "result"], paused: ["running"] }[phase] ?? [phase];
      expect(screens).toContain(screen);
      expect(!!tab.state.match.pause).toBe(phase === "paused");
    }
  },
  "idle sessions stay within their bound"({ room }) {
    const { sessions, links, players } = room.game.health();
    expect(sessions).toBeLessThanOrEqual(links + players + LIMITS.idleSessions);
  },
};

const OFTEN = "start start start win win wait wait wait cut close moveOn".split(" ");
const step = fc.tuple(
  fc.constantFrom(...Object.keys(ACTIONS), ...Object.keys(EVENTS), ...OFTEN),
  fc.nat(NAMES.length - 1),
  fc.nat(99),
);

test("whatever people and the server do, the room and every page tell the truth, and all waiting ends", () => {
  const met = new Set();
  const check = (world) => Object.values(RULES).forEach((rule) => rule(world));
  fc.assert(
    fc.property(fc.array(step, { minLength: 30, maxLength: 60 }), (script) => {
      const world = new World();
      for (const [name, who, amount] of script) {
        if (name in EVENTS) EVENTS[name](world, amount);
        else {
          world.comeBack(world.people[who]);
          check(world);
          ACTIONS[name](world, world.people[who], amount);
        }
        check(world);
      }

      // Two connected players may stand still for ever. Once they go, the room empties by itself.
      for (const person of world.present()) world.go(person, "cut");
      world.pass(TUNING.countdownMs + UNTIL_LOST_MS + LIMITS.absenceMs + LIMITS.awayMs + TICK_MS);
      expect(world.lobby).toMatchObject({ phase: "lobby", players: [null, null] });
      for (const person of world.people) world.comeBack(person);
      check(world);
      for (const what of world.met) met.add(what);
    }),
    { seed: 32, numRuns: 80, endOnFailure: true },
  );
  // The rules say nothing of states that the runs never reach.
  const rivals = ["gone", "offline", "away", "inLobby"].map((state) => `rival ${state}`);
  expect([...met]).toEqual(
    expect.arrayContaining(["exit", "forfeit", "timeout", "network", "after a later match", ...rivals]),
  );
});
