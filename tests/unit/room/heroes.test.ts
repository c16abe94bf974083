import { expect, test } from "vitest";
import { LIMITS } from "../../../modules/limits";
import { gathered, hunting, ROUND_MS } from "./hunting";

/** Those of the seats, and then those of the queue. */
const heroes = ({ screen }) =>
  [...screen.last("lobby").players.filter(Boolean), ...screen.last("party").queue].map(({ hero }) => hero);

function join(room, name, hero) {
  const guest = room.hello();
  guest.command({ t: "join", role: "queue", name, hero });
  return guest;
}

test("ten people have ten heroes, and the room holds no eleventh", () => {
  const room = gathered(10);
  expect(heroes(room)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  expect(room.hello().refusal({ t: "join", role: "queue", name: "Лёва" })).toBe("slots_full");
});

test("a guest gets the hero that they wish for if it is free, and otherwise the first that is", () => {
  const room = gathered(0);
  for (const name of ["Аня", "Боря", "Вера"]) join(room, name, 7);
  expect(heroes(room)).toEqual([7, 1, 2]);
});

test("a hero goes with its person to another slot, into the result and into the table", () => {
  const room = gathered(4);
  room.players[3].command({ t: "hero", hero: 9 });
  room.players[0].command({ t: "configure", mode: "hunt" });
  room.players[0].command({ t: "leave" });
  room.players[1].command({ t: "start" });
  room.clock.pass(3000 + ROUND_MS);
  const { players, ranking } = room.screen.last("result");
  expect(players.map(({ hero }) => hero)).toEqual([2, 3, 9, 1]);
  const others = [ranking, room.screen.last("party").table].map(
    (list) => list.find(({ name }) => name === "Гоша").hero,
  );
  expect(others).toEqual([9, 9]);
});

test("somebody who leaves and joins again has the same hero", () => {
  const room = gathered(3);
  room.players[0].command({ t: "leave" });
  room.players[2].command({ t: "leave" });
  room.players[2].command({ t: "join", role: "queue", name: "Вера" });
  expect(heroes(room)).toEqual([2, 3]);
});

test("somebody who comes back in another browser has the same hero", () => {
  const room = gathered(4);
  room.players[3].command({ t: "hero", hero: 8 });
  room.players[3].close();
  room.clock.pass(LIMITS.absenceMs);
  join(room, "Гоша", 5);
  expect(room.screen.last("party").queue.find(({ name }) => name === "Гоша").hero).toBe(8);
});

test("a change is refused for a guest, for another's hero, in one's own match and for no hero at all", () => {
  const room = gathered(3);
  const refusal = (client, hero) => client.refusal({ t: "hero", hero });
  expect([refusal(room.hello(), 5), refusal(room.players[0], 3)]).toEqual(["forbidden", "hero_taken"]);
  expect([0, 11, 1.5, "4", null].map((hero) => refusal(room.players[0], hero))).toEqual(Array(5).fill("malformed"));
  room.players[0].command({ t: "start" });
  expect([refusal(room.players[0], 5), refusal(room.players[2], 5)]).toEqual(["wrong_phase", undefined]);
  expect(heroes(room)).toEqual([1, 2, 5]);
});

test("a bot in the lobby swaps its hero with whoever wants it", () => {
  const room = gathered(1);
  room.players[0].command({ t: "bot", level: "easy" });
  room.players[0].command({ t: "hero", hero: 2 });
  expect(heroes(room)).toEqual([2, 1]);
});

test("a newcomer to a round never shares a hero with a bot", () => {
  const room = hunting(1);
  join(room, "Боря", 4);
  expect(heroes(room)).toEqual([1, 2, 3, 4]);
});
