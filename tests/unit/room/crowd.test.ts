// More pages than the room has places.
import { expect, test } from "vitest";
import { LIMITS } from "../../../modules/limits";
import { evening } from "./evening";

/** Everyone who can have a role, and two guests. */
function fullHouse() {
  const room = evening(10);
  const members = [...Object.values(room.guests), room.screen, room.observer(), room.observer(), room.observer()];
  return { ...room, members, spare: [room.hello(), room.hello()] };
}

const open = (clients) => clients.filter(({ closeCode }) => !closeCode);

test("a page that is opened afresh displaces the oldest guest, who is told how long to wait", () => {
  const { members, spare, hello, game } = fullHouse();
  expect(game.health().links).toBe(16);
  expect(hello().last("welcome").role).toBe("guest");
  expect([spare[0].last("error"), spare[0].closeCode]).toMatchObject([{ code: "server_full", retry: 20_000 }, 1013]);
  expect(open([...members, spare[1]])).toHaveLength(15);
});

test("a guest who comes back displaces nobody, and gets in when a place is free", () => {
  const { spare, hello } = fullHouse();
  const newcomer = hello();
  for (const token of [spare[0].token, "f".repeat(32)]) expect(hello(token).inbox).toMatchObject([{ retry: 20_000 }]);
  expect(open([spare[1], newcomer])).toHaveLength(2);
  newcomer.close();
  expect(hello(spare[0].token).last("welcome").token).toBe(spare[0].token);
});

test("whoever has a role gets in at the first try, past guests and silent sockets", () => {
  const room = fullHouse();
  for (const member of room.members) member.close();
  for (let count = 0; count < LIMITS.webSockets - 2; count++) room.hello();
  const doors = room.members.map(() => room.open());
  for (let count = 0; count < 40; count++) room.open();
  for (const [index, door] of doors.entries()) door.send({ t: "hello", token: room.members[index].token });
  const roles = (clients) => clients.map((client) => client.last("welcome").role);
  expect(roles(open(doors))).toEqual(roles(room.members));
});

test("second tabs that keep places shut nobody out", () => {
  const room = fullHouse();
  room.members.pop().close();
  for (const { token } of Object.values(room.guests)) room.open().send({ t: "hello", token, away: true });
  expect([room.observer().last("welcome").role, room.game.health().links]).toEqual(["observer", 16]);
  expect(open(room.members)).toHaveLength(13);
});

test("forty tabs that wait as they are told make under 3 reconnections a second, and disturb nobody", () => {
  const room = fullHouse();
  room.begin();
  const tabs = Array.from({ length: 40 - room.members.length }, () => ({ client: room.hello(), waited: 0 }));
  // The queue is told its wait anew as time passes.
  const news = ({ inbox }) => inbox.filter(({ t }) => t !== "waiting").length;
  const heard = room.members.map(news);
  let tries = 0;
  for (let second = 0; second < 44; second++) {
    room.clock.pass(1000);
    for (const tab of tabs) {
      if (!tab.client.closeCode || (tab.waited += 1000) < tab.client.last("error").retry) continue;
      const { token } = tab.client;
      Object.assign(tab, { client: Object.assign(room.hello(token), { token }), waited: 0 });
      tries++;
    }
  }
  expect(tries).toBe(2 * 24);
  expect(open(room.members).map(news)).toEqual(heard);
});
