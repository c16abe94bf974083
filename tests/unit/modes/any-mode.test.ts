// Two modes that are not races for two, played through the real room. Only the list of modes knows of them.
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { loadMazeMaker } from "../../../host/maze";
import { LIMITS } from "../../../modules/limits";
import { MODES } from "../../../modules/modes";
import { within } from "../../../modules/shared/geometry";
import { SIGHT } from "../../../modules/shared/sight";
import { TUNING } from "../../../modules/tuning";
import { findRoute, thingOf } from "../../support/route";
import { rig } from "../room/rig";
import { TIME_LIMIT_MS } from "./rendezvous/mode";

vi.mock("../../../modules/modes", async (original) => (await import("./list")).withTestModes(await original()));

const makeMaze = loadMazeMaker();
const NAMES = ["Аня", "Боря", "Вера", "Гоша", "Даша", "Егор", "Женя"];
const refuse = () => expect.unreachable("these modes are not recorded");
const NO_HISTORY = { begin: refuse, note: refuse, noteMove: refuse, finish: refuse };

/** So many people have pressed Play, the first has chosen the mode, and whoever that seats is ready. */
function lobby(mode, people, seed = 1, modes = MODES) {
  const options = { seed, cooldown: 0, size: { width: 24, height: 16 } };
  const room = rig({ options, makeMaze, modes, historyWriter: NO_HISTORY });
  const screen = room.observer();
  const players = NAMES.slice(0, people).map(room.queued);
  players[0].command({ t: "configure", mode, map: "full" });
  for (const player of players) if (player.last("welcome").called) player.command({ t: "ready", ready: true });
  const seats = () => screen.last("lobby").players.map((seat) => seat?.name);
  return { ...room, screen, players, seats, queue: () => screen.last("party").queue.map(({ name }) => name) };
}

function running(...setup) {
  const room = lobby(...setup);
  room.players[0].command({ t: "start" });
  room.clock.pass(TUNING.countdownMs);
  const map = room.screen.last("map");
  const places = () => room.screen.last("patch").players;
  function walk(slot, to) {
    room.players[slot - 1].walk(findRoute(map, places()[slot - 1], to));
    room.clock.pass(0);
  }
  return { ...room, map, places, walk, flag: thingOf(map, "flag") };
}

describe("five players who race to one cell", () => {
  test("choosing the mode seats the queue, and choosing a mode for two sends the extra players back", () => {
    const room = lobby("sprint", 6);
    expect([room.seats(), room.queue()]).toEqual([NAMES.slice(0, 5), ["Егор"]]);
    expect(room.players.map((player) => player.last("welcome").slot)).toEqual([1, 2, 3, 4, 5, null]);
    room.players[0].command({ t: "configure", mode: "duel" });
    expect([room.seats(), room.queue()]).toEqual([NAMES.slice(0, 2), ["Вера", "Гоша", "Даша", "Егор"]]);
  });

  test("it starts with any number that the mode allows, and with no other", () => {
    expect([2, 3, 5].map((people) => lobby("sprint", people).players[0].refusal({ t: "start" }))).toEqual([
      "not_ready",
      undefined,
      undefined,
    ]);
    expect(lobby("sprint", 3).players[0].refusal({ t: "start", mode: "classic" })).toBe("not_ready");
  });

  test.each([1, 2, 3, 4, 5])("player %i wins by reaching the flag, and everybody is told", (slot) => {
    const room = running("sprint", 5);
    room.walk(slot, room.flag);
    const score = room.players.map((_, index) => Number(index + 1 === slot));
    const players = NAMES.slice(0, 5).map((name) => ({ name }));
    for (const client of [...room.players, room.screen]) {
      expect(client.last("result")).toMatchObject({ winner: slot, reason: "flag", replay: null, players, score });
    }
    const { table } = room.screen.last("party");
    expect([table.length, table[0]]).toEqual([5, { name: NAMES[slot - 1], hero: slot, played: 1, wins: 1 }]);
  });

  test("a disconnect pauses nothing, and the player comes back to the same slot and cell", () => {
    const room = running("sprint", 5);
    const view = room.players[3].last("view");
    room.players[3].close();
    room.clock.pass(LIMITS.absenceMs - 1);
    expect([room.phase(), room.screen.all("paused")]).toEqual(["running", []]);
    const back = room.hello(room.players[3].token);
    expect([back.last("welcome").slot, back.last("view")]).toEqual([4, view]);
  });

  test("the others keep their slots when somebody leaves or stays away, and close up in the lobby", () => {
    const room = running("sprint", 5);
    room.players[0].command({ t: "leave" });
    room.players[2].close();
    room.clock.pass(LIMITS.absenceMs);
    expect([room.phase(), room.seats()]).toEqual(["running", [undefined, "Боря", undefined, "Гоша", "Даша"]]);
    expect(room.hello(room.players[2].token).last("welcome")).toMatchObject({ role: "guest", dismissed: "away" });
    room.walk(5, room.flag);
    expect(room.screen.last("result")).toMatchObject({ winner: 5, players: { 4: { name: "Даша" } } });
    room.players[4].command({ t: "lobby" });
    expect([room.seats().slice(0, 3), room.players[4].last("welcome").slot]).toEqual([["Боря", "Гоша", "Даша"], 3]);
  });

  test("one who resigns can no longer move, and the last one left wins", () => {
    const room = running("sprint", 3);
    room.players[0].command({ t: "resign" });
    expect([room.phase(), room.players[0].refusal({ t: "move", dir: "e" })]).toEqual(["running", "wrong_phase"]);
    room.players[2].command({ t: "resign" });
    expect(room.screen.last("result")).toMatchObject({ winner: 2, reason: "forfeit" });
  });

  test("a newcomer waits for the match to end, and only a lack of seats sends anybody to the queue", () => {
    const room = running("sprint", 4);
    for (const name of ["Даша", "Егор"]) room.queued(name);
    expect(room.queue()).toEqual(["Даша", "Егор"]);
    room.walk(1, room.flag);
    expect(room.screen.last("lobby").players.map((seat) => !!seat?.going)).toEqual([true, false, false, false, false]);
    room.clock.pass(LIMITS.breakMs - 1);
    expect([room.seats(), room.queue()]).toEqual([NAMES.slice(1, 6), ["Аня"]]);
  });

  test("in a mode that pauses, nobody waits for a player who has resigned", () => {
    const room = running("sprint", 4, 1, { ...MODES, sprint: { ...MODES.sprint, onDisconnect: "pause" } });
    room.players[0].command({ t: "resign" });
    room.players[0].close();
    expect(room.phase()).toBe("running");
    room.players[1].close();
    expect(room.screen.last("paused").slot).toBe(2);
  });

  test("when its chooser's seat goes, the mode stays for as long as the default has too few seats for the others", () => {
    const room = running("sprint", 6);
    room.game.setDefaultMode("classic");
    room.walk(1, room.flag);
    room.players[0].command({ t: "lobby" });
    expect([room.seats(), room.queue()]).toEqual([NAMES.slice(1, 6), ["Аня"]]);
    for (const player of room.players) player.command({ t: "leave" });
    expect(room.screen.last("lobby").settings.mode).toBe("classic");
  });

  test("a rematch waits for all five", () => {
    const room = running("sprint", 5);
    room.walk(2, room.flag);
    const phases = room.players.map((player) => (player.command({ t: "rematch" }), room.phase()));
    expect(phases).toEqual(["result", "result", "result", "result", "countdown"]);
  });

  test("bots make up the least number, and one of them finds the flag", () => {
    const { players, screen, clock, seats } = lobby("sprint", 1);
    players[0].command({ t: "bot", level: "hard" });
    expect(seats()).toEqual(["Аня", "Bot", "Bot", undefined, undefined]);
    players[0].command({ t: "start" });
    clock.pass(300_000);
    expect(screen.last("result")).toMatchObject({ winner: expect.toBeOneOf([2, 3]), reason: "flag" });
  });
});

describe("two players who win or lose together", () => {
  const wins = ({ screen }) => screen.last("party").table.map(({ wins, played }) => `${wins}/${played}`);

  test("both win by meeting, and both keep their seats", () => {
    const room = running("rendezvous", 3);
    room.walk(1, room.places()[1]);
    const result = { winner: null, winners: [1, 2], reason: "met", score: [1, 1], replay: null };
    for (const player of room.players.slice(0, 2)) expect(player.last("result")).toMatchObject(result);
    room.players[0].command({ t: "lobby" });
    expect([wins(room), room.seats()]).toEqual([
      ["1/1", "1/1"],
      ["Аня", "Боря"],
    ]);
  });

  test("both lose when the mode's timer ends the match, which a pause puts off", () => {
    const room = running("rendezvous", 2);
    room.players[1].close();
    room.clock.pass(TIME_LIMIT_MS);
    room.hello(room.players[1].token);
    room.clock.pass(TIME_LIMIT_MS - 1);
    expect(room.phase()).toBe("running");
    room.clock.pass(1);
    const result = room.screen.last("result");
    expect(result).toMatchObject({ winner: null, reason: "too_late", duration: TIME_LIMIT_MS, score: [0, 0] });
    expect([result.winners, wins(room)]).toEqual([undefined, ["0/1", "0/1"]]);
  });

  test("one who resigns loses for both", () => {
    const room = running("rendezvous", 2);
    room.players[0].command({ t: "resign" });
    expect(room.players[1].last("result")).toMatchObject({ winner: null, reason: "forfeit", score: [0, 0] });
  });

  test("it has no bot, and a bot that is seated already leaves", () => {
    const { players, seats } = lobby("classic", 1);
    players[0].command({ t: "bot", level: "easy" });
    expect(players[0].refusal({ t: "start", mode: "rendezvous" })).toBe("not_ready");
    players[0].command({ t: "configure", mode: "rendezvous" });
    expect([seats(), players[0].refusal({ t: "bot", level: "easy" })]).toEqual([["Аня", undefined], "forbidden"]);
  });
});

describe.each([
  ["sprint", 5],
  ["rendezvous", 2],
])("the fog in %s", (mode, people) => {
  const slots = Array.from({ length: people }, (_, index) => index + 1);
  const ROUNDS = 60;
  const dirs = fc.array(fc.constantFrom("n", "e", "s", "w"), { minLength: ROUNDS, maxLength: ROUNDS });
  const scripts = fc.array(dirs, { minLength: people, maxLength: people });

  /** The other players in this one's square, by what the observer knows. */
  function othersSeenBy(slot, places) {
    const { x, y } = places[slot - 1];
    const others = slots.filter((other) => other !== slot && within({ x, y }, SIGHT.radius, places[other - 1]));
    return others.map((other) => [people > 2 ? other : undefined, places[other - 1].x - x, places[other - 1].y - y]);
  }

  test.each(slots)("player %i gets the same bytes, whatever the others do outside the square", (slot) => {
    let compared = 0;
    const property = fc.property(fc.nat(), scripts, scripts, (seed, one, other) => {
      const worlds = [one, other.with(slot - 1, one[slot - 1])].map((moves) => ({
        moves,
        ...running(mode, people, seed),
      }));
      const squares = () => worlds.map((world) => JSON.stringify(othersSeenBy(slot, world.places())));
      for (let turn = 0; turn < ROUNDS * people; turn++) {
        const mover = turn % people;
        for (const { players, moves } of worlds)
          players[mover].command({ t: "move", dir: moves[mover][(turn / people) | 0] });
        if (new Set(squares()).size > 1 || worlds.some((world) => world.phase() !== "running")) return;
        const [first, second] = worlds.map(({ players }) => players[slot - 1].texts.splice(0));
        expect(first).toEqual(second);
        compared++;
      }
    });
    fc.assert(property, { seed: 32, numRuns: 10 });
    expect(compared).toBeGreaterThan(5 * ROUNDS * people);
  });

  test("as everybody walks to the middle, each view shows exactly the players in its square", () => {
    const room = running(mode, people);
    const middle = { x: room.map.width / 2, y: room.map.height / 2 };
    const routes = room.places().map((start) => findRoute(room.map, start, middle).slice(0, -1));
    let sightings = 0;
    for (let turn = 0; routes.some((route) => route.length > 0) && room.phase() === "running"; turn++) {
      room.players[turn % people].walk(routes[turn % people].splice(0, 1));
      for (const slot of slots) {
        const seen = room.players[slot - 1].last("view").things.filter(({ kind }) => kind === "opponent");
        expect(seen.map(({ owner, dx, dy }) => [owner, dx, dy])).toEqual(othersSeenBy(slot, room.places()));
        sightings += seen.length;
      }
    }
    expect(sightings).toBeGreaterThan(0);
  });
});
