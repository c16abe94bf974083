// Maps and catch-ups, which go one in each turn of the event loop.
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

/** Two players and four screens in the lobby. */
function watched(dependencies = {}) {
  const room = seated({ turnByTurn: true, ...dependencies });
  const screens = [room.screen, room.observer(), room.observer(), room.observer()];
  forget(...screens);
  return { ...room, screens };
}

/** A match has started on a board with room for one map, and the first screen has not taken its own. */
function blocked() {
  const room = watched();
  for (const screen of room.screens) screen.mapRoom = 0;
  room.first.command({ t: "start" });
  room.clock.turn();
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
  test("a match's start sends no map, and each turn after it sends one", () => {
    const { first, screens, clock } = watched();
    first.command({ t: "start" });
    for (let turns = 0; turns <= screens.length; turns++) {
      expect(mapCounts(screens)).toEqual(screens.map((_, index) => Number(index < turns)));
      clock.turn();
    }
    for (const screen of screens) expect(types(screen)).toEqual(["lobby", "countdown", "map"]);
  });

  test("what follows a map in a briefing waits for it, and so does a later answer", () => {
    const { first, screen, hello, clock } = racing({ turnByTurn: true });
    first.command({ t: "resign" });
    const back = hello(screen.token);
    back.send({ t: "ping" });
    expect(types(back)).toEqual(["welcome", "lobby", "party"]);
    clock.turn();
    expect(types(back)).toEqual(["welcome", "lobby", "party", "map", "result", "pong"]);
  });

  test("a move that is made before a map's turn is in the map, and not in a patch as well", () => {
    const { first, observer, clock } = racing({ turnByTurn: true });
    const late = observer();
    first.walk("s");
    clock.turn();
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

  test("only a few messages are held for a map; with more, a new briefing puts them in order", () => {
    const { observer, clock } = racing({ turnByTurn: true });
    const late = observer();
    forget(late);
    for (let count = 0; count <= LIMITS.heldMessages; count++) late.send({ t: "ping" });
    expect(late.all("pong")).toHaveLength(LIMITS.heldMessages + 1);
    forget(late);
    clock.pass(0);
    expect(types(late)).toEqual(["welcome", "lobby", "party", "map"]);
  });

  test("connections that drain together catch up one in each turn", () => {
    const { first, screens, clock } = watched();
    for (const screen of screens) screen.backlog = 1;
    first.command({ t: "configure", hints: false });
    for (const screen of screens) Object.assign(screen, { backlog: 0 }).listener.drained();
    for (let turns = 0; turns <= screens.length; turns++) {
      expect(screens.filter((screen) => screen.last("lobby"))).toHaveLength(turns);
      clock.turn();
    }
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
    for (let turns = 1; turns <= 2 * screens.length; turns++) {
      clock.turn();
      expect(work()).toBe(turns);
    }
    expect(mapCounts(screens)).toEqual([1, 1, 1]);
  });

  test("connections that fall silent together are closed one in each turn", () => {
    const { screens, clock } = watched();
    for (const screen of screens) screen.silent = true;
    clock.pass(LIMITS.silenceMs - 1);
    clock.jump(1);
    for (let turns = 0; turns <= screens.length; turns++) {
      expect(screens.filter(({ closeCode }) => closeCode)).toHaveLength(turns);
      clock.turn();
    }
  });
});

describe("room for a map", () => {
  test("a map waits while another is unsent, and follows with no new briefing once that has drained", () => {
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

  test("short messages go ahead of a map that waits, and exactly one briefing comes with the map", () => {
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
    expect(types(next)).toEqual(["welcome", "lobby", "party", "map", "result"]);
  });

  test("a map follows its briefing even if that briefing used up the room", () => {
    const { screen, next, clock } = blocked();
    next.send({ t: "ping" });
    Object.assign(screen, { backlog: 0 }).listener.drained();
    clock.turn();
    next.backlog = LONG_QUEUE;
    clock.pass(0);
    expect([next.all("welcome").length, next.all("map").length]).toEqual([1, 1]);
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
