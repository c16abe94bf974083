import { expect, onTestFinished, test } from "vitest";
import { loadMazeMaker } from "../../host/maze";
import { expedition } from "../../modules/expedition/mode";
import { Client, startMatch } from "../support/client";
import { hashOfMap, PINNED } from "../support/pinned";
import { startServer } from "../support/server";

async function serve(options) {
  const server = await startServer(options);
  onTestFinished(() => server.stop());
  return server;
}

test.each(PINNED)("seed $seed at $width × $height has its pinned hash", async ({ width, height, seed, hash }) => {
  const { map } = await startMatch(await serve({ seed, size: `${width}x${height}` }));
  expect(hashOfMap(map)).toBe(hash);
});

test("an Expedition's map and first view are those of the Node addon", async () => {
  const maze = loadMazeMaker()({ width: 128, height: 64, seed: 9, plan: expedition.maze });
  const { map, players } = await startMatch(await serve({ seed: 9 }), { mode: "expedition" });
  expect(map).toMatchObject({ walls: maze.packedWalls(), areas: maze.areas() });
  expect(map.things).toEqual(expect.arrayContaining(maze.fixtures()));
  const { walls, ground } = JSON.parse(maze.squareText(maze.starts[0].x, maze.starts[0].y, 3, "{", "", "}"));
  expect(players[0].last("view")).toMatchObject({ walls, ground });
});

test("a bot beats a player who stands still, a cell at a time, and leaves when its player does", async () => {
  const server = await serve({ seed: 3, size: "16x12" });
  const player = await Client.player(server, "Аня");
  const observer = await Client.observer(server);
  player.command({ t: "bot", level: "hard" });
  await player.next("lobby", ({ players }) => players[1]?.bot === "hard");
  player.command({ t: "start" });

  const map = await observer.skipTo("map");
  // In real time: a bot takes one planning step each time that its timer fires, so a jump of the clock is lost on it.
  expect(await player.next("result")).toMatchObject({ winner: 2, reason: "exit" });
  await observer.next("result");
  const trail = [map, ...observer.log.filter(({ t }) => t === "patch")].map(({ players }) => players[1]);
  const strides = trail.slice(1).map(({ x, y }, index) => Math.abs(x - trail[index].x) + Math.abs(y - trail[index].y));
  expect(Math.max(...strides)).toBe(1);

  observer.forget();
  player.command({ t: "leave" });
  expect(await observer.next("lobby", ({ players }) => !players[0])).toMatchObject({ players: [null, null] });
});
