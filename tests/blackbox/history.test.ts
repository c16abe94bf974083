import { readdirSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test } from "vitest";
import { readCards } from "../../client/history/cards";
import { decode } from "../../client/history/decode";
import { Client, startMatch } from "../support/client";
import { stockHistory } from "../support/history";
import { winningRoute } from "../support/route";
import { startServer } from "../support/server";
import { pathOf, stateAfter, stillMatch, toldOf } from "../unit/history/states";

let server;
afterEach(() => server.stop());

const bytesAt = async (path) => new Uint8Array(await (await fetch(server.url + path)).arrayBuffer());
const cards = async () => readCards(await bytesAt("/history/cards"));
const files = () => readdirSync(join(server.data, "history"));

/** What an observer has been told, in the shape of a replay. */
const watched = (observer) => ({
  map: { ...observer.last("map"), v: undefined },
  moments: observer.log
    .filter(({ t }) => t !== "lobby" && t !== "result")
    .map(({ v: _version, ...update }) => ({ update })),
});

test("a match is stored after its result and not before, and its replay outlives the server", async () => {
  server = await startServer({ seed: 1, size: "16x12", cooldown: 0 });
  const players = [await Client.player(server, "Ёжик🐺"), await Client.player(server, '<img src=x>"%')];
  const observer = await Client.observer(server);
  players[0].command({ t: "start" });
  const route = winningRoute(await observer.skipTo("map"), 2);
  await players[1].next("view");
  await players[1].walk(route.slice(0, -1));
  expect(files()).toEqual([]);
  await players[1].walk(route.slice(-1));
  const { replay: id, duration } = await observer.next("result");

  server = await server.restart();
  const replay = decode(await bytesAt(`/history/${id}`));
  const live = watched(observer);
  expect(await cards()).toEqual({ cards: [replay.card], damaged: 0 });
  expect(replay.card).toMatchObject({ winner: 2, reason: "exit", seed: 1, duration, steps: [0, route.length - 1] });
  expect(replay.card.players).toEqual([
    { name: "Ёжик🐺", hero: 1 },
    { name: '<img src=x>"%', hero: 2 },
  ]);
  expect(replay.map).toEqual(live.map);
  expect(pathOf(replay, 2).map(({ player }) => player)).toEqual(pathOf(live, 2).map(({ player }) => player));
  expect(toldOf(replay, "event")).toEqual(toldOf(live, "event"));
});

test("a full history with a damaged file takes a full-size Expedition, and drops only the oldest", async () => {
  server = await startServer({ seed: 1, cooldown: 0 });
  stockHistory(server, Array(50).fill([stillMatch()]));
  truncateSync(join(server.data, "history/match-20.m32"), 100);
  const { players, observers, map } = await startMatch(server, { mode: "expedition" });
  await players[0].walk(winningRoute(map, 1).slice(0, 10));
  await players[0].play({ t: "act", action: "look" });
  players[1].command({ t: "resign" });
  expect(await observers[0].next("result")).toMatchObject({ replay: 51 });

  const { cards: listed, damaged } = await cards();
  expect([listed.length, listed[0].id, listed.at(-1).id, damaged]).toEqual([49, 51, 2, 1]);
  const replay = decode(await bytesAt("/history/51"));
  expect(replay.map).toEqual(watched(observers[0]).map);
  expect(stateAfter(replay)).toEqual(stateAfter(watched(observers[0])));
  expect(toldOf(replay, "event")).toEqual(toldOf(watched(observers[0]), "event"));

  const statusOf = async (path, method = "GET") => (await fetch(server.url + path, { method })).status;
  expect([await statusOf("/history/1"), await statusOf("/history/2"), await statusOf("/history/2", "DELETE")]).toEqual([
    404, 200, 405,
  ]);
  expect(files()).toHaveLength(50);
});
