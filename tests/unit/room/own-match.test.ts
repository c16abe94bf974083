// A device that plays a match cannot watch it.
import { expect, test } from "vitest";
import { rig } from "./rig";

const [PHONE, RIVAL, TELEVISION] = ["192.0.2.10", "192.0.2.11", "192.0.2.12"];

function seated() {
  const room = rig();
  const [first, second] = [PHONE, RIVAL].map((device) => {
    const client = room.hello(undefined, device);
    client.command({ t: "join", role: "player", name: device });
    return client;
  });
  function watch(device) {
    const client = room.hello(undefined, device);
    client.command({ t: "join", role: "observer" });
    return client;
  }
  function start() {
    first.command({ t: "start" });
    room.clock.pass(3000);
  }
  return { ...room, first, second, watch, start };
}

test("it is refused while its match runs or waits for it, and admitted at the result", () => {
  const room = seated();
  room.start();
  const tabs = [room.watch(PHONE)];
  room.first.close();
  tabs.push(room.watch(PHONE));
  expect(tabs.map((tab) => [tab.last("error")?.code, tab.last("map")])).toEqual(
    Array(2).fill(["own_match", undefined]),
  );
  expect([TELEVISION, undefined].map((device) => room.watch(device).all("map").length)).toEqual([1, 1]);
  room.second.command({ t: "resign" });
  expect(room.watch(PHONE).all("map")).toHaveLength(1);
});

test("an address that both players share is a router's, and a television behind it may watch", () => {
  const room = seated();
  room.start();
  room.hello(room.second.token, PHONE);
  expect(room.watch(PHONE).all("map")).toHaveLength(1);
});

test("a tab that was watching already is sent away before the map, and told why", () => {
  const room = seated();
  const tab = room.watch(PHONE);
  room.start();
  expect([tab.last("welcome"), tab.last("map")]).toMatchObject([{ role: "guest", dismissed: "own_match" }, undefined]);
});

test("so is one that reconnects, and one whose device takes over a seat", () => {
  const room = seated();
  const [asleep, television] = [room.watch(PHONE), room.watch(TELEVISION)];
  asleep.close();
  room.start();
  expect(room.hello(asleep.token, PHONE).last("map")).toBeUndefined();
  room.hello(room.first.token, TELEVISION);
  expect(television.last("welcome").role).toBe("guest");
});
