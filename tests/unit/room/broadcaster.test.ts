// What is sent in later turns of the event loop: the stale topics of each connection.
import { describe, expect, test } from "vitest";
import { LIMITS } from "../../../modules/limits";
import { TUNING } from "../../../modules/tuning";
import { bareModes, racing, seated } from "./rig";

const LONG_QUEUE = LIMITS.playerBacklog + 1;

const types = ({ inbox }) => inbox.map(({ t }) => t);
const mapCounts = (screens) => screens.map((screen) => screen.all("map").length);

function forget(...clients) {
  for (const { inbox } of clients) inbox.length = 0;
}

/** Runs the event loop until it is idle. Returns by how much `count` grew in each turn in which it did. */
function gains(clock, count) {
  const steps = [];
  for (let before = count(); clock.turn(); before = count()) if (count() > before) steps.push(count() - before);
  return steps;
}

/** Two players and four screens in the lobby. */
function watched(dependencies = {}) {
  const room = seated({ turnByTurn: true, ...dependencies });
  const screens = [room.screen, room.observer(), room.observer(), room.observer()];
  room.clock.pass(0);
  forget(...screens);
  return { ...room, screens };
}

/** A match has started on a board with room for one map, and the first screen has not taken its own. */
function blocked() {
  const room = watched();
  for (const screen of room.screens) screen.mapRoom = 0;
  room.first.command({ t: "start" });
  while (!room.screen.last("map")) room.clock.turn();
  room.screen.backlog = LONG_QUEUE;
  room.clock.pass(0);
  const drain = () => {
    room.screen.backlog = 0;
    room.screen.listener.drained();
    room.clock.pass(0);
  };
  return { ...room, next: room.screens[1], drain };
}

describe("a turn of its own", () => {
  test("a match's start sends no map, and later turns send one each", () => {
    const { first, screens, clock } = watched();
    first.command({ t: "start" });
    expect(mapCounts(screens)).toEqual([0, 0, 0, 0]);
    expect(gains(clock, () => screens.flatMap((screen) => screen.all("map")).length)).toEqual([1, 1, 1, 1]);
    for (const screen of screens) expect(types(screen)).toEqual(["lobby", "countdown", "map"]);
  });

  test("what follows a map in a snapshot waits for it", () => {
    const { first, screen, hello, clock } = racing({ turnByTurn: true });
    first.command({ t: "resign" });
    const back = hello(screen.token);
    expect(types(back)).toEqual(["welcome", "lobby", "party"]);
    clock.pass(0);
    expect(types(back)).toEqual(["welcome", "lobby", "party", "map", "result"]);
  });

  test("a move that is made before a map's turn is in the map, and not in a patch as well", () => {
    const { first, observer, clock } = racing({ turnByTurn: true });
    const late = observer();
    first.walk("s");
    clock.pass(0);
    expect(late.inbox.at(-1)).toMatchObject({ t: "map", players: [{ y: 1 }, {}] });
    expect(late.all("patch")).toEqual([]);
    first.walk("e");
    expect(late.all("patch")).toHaveLength(1);
  });

  test("no map is sent to one who has left meanwhile, or of a match that was called off", () => {
    const { first, screens, clock } = watched();
    first.command({ t: "start" });
    screens[0].command({ t: "leave" });
    screens[1].close();
    clock.turn();
    first.command({ t: "leave" });
    clock.pass(0);
    expect(mapCounts(screens)).toEqual([0, 0, 0, 0]);
    expect([screens[0].last("welcome").role, screens[3].last("lobby").phase]).toEqual(["guest", "lobby"]);
  });

  test("a pong does not overtake a map that there is room for, and the map is sent once", () => {
    const { first, screen, hello, clock } = racing({ turnByTurn: true });
    first.command({ t: "resign" });
    const back = hello(screen.token);
    back.send({ t: "ping" });
    back.send({ t: "ping" });
    clock.pass(0);
    expect(types(back)).toEqual(["welcome", "lobby", "party", "map", "result", "pong", "pong"]);
  });

  test("connections that were behind and drain together get a snapshot, one in each turn", () => {
    const { first, screens, clock } = watched();
    for (const screen of screens) screen.backlog = LIMITS.observerBacklog + 1;
    first.command({ t: "start" });
    clock.pass(0);
    for (const screen of screens) Object.assign(screen, { backlog: 0 }).listener.drained();
    expect(gains(clock, () => screens.filter((screen) => screen.last("welcome")).length)).toEqual([1, 1, 1, 1]);
  });

  test("a change goes out in later turns: the lobby to all, the party to a few at a time, and then the places", () => {
    const { first, second, screens, queued, clock } = watched();
    const waiting = ["Вера", "Гоша", "Даша"].map(queued);
    const others = [first, second, ...screens, ...waiting];
    clock.pass(0);
    forget(...others);
    queued("Егор");
    const turns = [];
    do turns.push(others.flatMap(({ inbox }) => inbox.splice(0).map(({ t }) => t)));
    while (clock.turn());
    const times = (count, type) => Array(count).fill(type);
    const parties = [4, 4, 1].map((count) => times(count, "party"));
    expect(turns).toEqual([[], times(9, "lobby"), ...parties, times(3, "waiting"), []]);
  });

  test("however many changes there are before a turn, only the latest state is sent", () => {
    const { observer, queued, clock } = racing({ turnByTurn: true });
    const late = observer();
    forget(late);
    for (const name of ["Вера", "Гоша", "Даша"]) queued(name);
    clock.pass(0);
    expect(types(late)).toEqual(["lobby", "party", "map"]);
    expect(late.last("party").queue).toHaveLength(3);
  });

  test("neither a pong nor the notice of a change of network overtakes the news", () => {
    const { first, screens, queued, game } = watched();
    queued("Вера");
    forget(first);
    first.send({ t: "ping" });
    game.interrupt();
    expect(types(first)).toEqual(["lobby", "party", "pong", "lobby", "notice"]);
    expect(types(screens[0])).toEqual(["lobby", "party", "notice"]);
  });

  test("a busy bot and the maps alternate", () => {
    let thoughts = 0;
    const brain = { due: Infinity, hear() {}, refused() {}, think: () => void thoughts++ };
    const { first, second, observer, clock } = seated({ turnByTurn: true, modes: bareModes(brain) });
    second.command({ t: "leave" });
    for (const intent of [{ t: "bot", level: "easy" }, { t: "start" }]) first.command(intent);
    clock.pass(TUNING.countdownMs);
    brain.due = 0;
    const screens = [observer(), observer(), observer()];
    const work = () => thoughts + screens.filter((screen) => screen.last("map")).length;
    // Some of the turns send a lobby.
    for (let turns = 0; turns < 4 * screens.length; turns++) {
      const before = work();
      clock.turn();
      expect(work() - before).toBeLessThanOrEqual(1);
    }
    expect(thoughts).toBeGreaterThanOrEqual(2 * screens.length);
    expect(mapCounts(screens)).toEqual([1, 1, 1]);
  });

  test("connections that fall silent together are closed one in each turn", () => {
    const { screens, clock } = watched();
    for (const screen of screens) screen.silent = true;
    clock.pass(LIMITS.silenceMs - 1);
    clock.jump(1);
    expect(gains(clock, () => screens.filter(({ closeCode }) => closeCode).length)).toEqual([1, 1, 1, 1]);
  });
});

describe("room for a map", () => {
  test("a map waits while another is unsent, and follows with no new snapshot once that has drained", () => {
    const { screens, next, drain } = blocked();
    expect(mapCounts(screens)).toEqual([1, 0, 0, 0]);
    drain();
    expect(mapCounts(screens)).toEqual([1, 1, 1, 1]);
    expect(types(next)).toEqual(["lobby", "countdown", "map"]);
  });

  test("with more room, a second map goes beside the first", () => {
    const { screens, next, clock } = blocked();
    for (const screen of screens) screen.mapRoom = LONG_QUEUE;
    clock.jump(LIMITS.sweepMs);
    while (!next.last("map")) clock.turn();
    next.backlog = LONG_QUEUE;
    clock.pass(0);
    expect(mapCounts(screens)).toEqual([1, 1, 0, 0]);
  });

  test("short messages go ahead of a map that waits, and the result is repeated after it", () => {
    const { first, next, queued, clock, drain } = blocked();
    forget(next);
    queued("Вера");
    clock.pass(TUNING.countdownMs);
    first.walk("s");
    first.command({ t: "resign" });
    next.send({ t: "ping" });
    expect(new Set(types(next))).toEqual(new Set(["lobby", "party", "result", "pong"]));
    forget(next);
    drain();
    expect(types(next)).toEqual(["map", "result"]);
  });

  test("a map that waits causes no snapshots, however long it waits", () => {
    const { next, clock, drain } = blocked();
    next.send({ t: "ping" });
    clock.pass(LIMITS.mapWaitMs - 1);
    drain();
    expect([next.all("welcome").length, next.all("map").length]).toEqual([0, 1]);
  });

  test("the screen that keeps a map waiting is dropped, not those that wait, and the log says so once", () => {
    const { screens, clock, log } = blocked();
    clock.pass(LIMITS.mapWaitMs - 1);
    expect(screens[0].closeCode).toBeUndefined();
    clock.pass(LIMITS.sweepMs);
    expect(screens.map(({ closeCode }) => closeCode)).toEqual([1008, undefined, undefined, undefined]);
    expect(mapCounts(screens)).toEqual([1, 1, 1, 1]);
    expect(log.filter((line) => line.startsWith("a map waits"))).toHaveLength(1);
  });

  test("no more screens are dropped for a map than it takes to make room", () => {
    const { screen, observer, hello, clock } = racing();
    const other = observer();
    [screen.backlog, other.backlog] = [6000, 5000];
    const late = Object.assign(hello(), { mapRoom: 8192 });
    late.command({ t: "join", role: "observer" });
    clock.pass(LIMITS.mapWaitMs + 3 * LIMITS.sweepMs);
    expect([screen.closeCode, other.closeCode, late.all("map").length]).toEqual([1008, undefined, 1]);
  });

  test("a slow screen that keeps nobody waiting is left alone", () => {
    const { screens, clock } = blocked();
    for (const screen of screens.slice(1)) screen.command({ t: "leave" });
    clock.pass(2 * LIMITS.mapWaitMs);
    expect(screens[0].closeCode).toBeUndefined();
  });
});

test("a client that stays behind is in the log once, not at every sweep", () => {
  const { first, screen, clock, log } = racing();
  screen.backlog = LIMITS.observerBacklog + 1;
  first.walk("s");
  clock.pass(LIMITS.behindMs - LIMITS.sweepMs);
  expect(log.filter((line) => line.includes("reads too slowly"))).toHaveLength(1);
});

test("a lobby update is one shared text, for the players too", () => {
  const { first, second, screen } = seated();
  first.command({ t: "configure", hints: false });
  for (const client of [first, second, screen]) expect(client.shared.at(-1)).toBe(first.texts.at(-1));
});
