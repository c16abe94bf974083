import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../host/paths";
import { Client } from "../support/client";
import { startServer } from "../support/server";

function smoke(...args) {
  return new Promise((resolve) => {
    const command = ["scripts/run.js", "tests/smoke/main.ts", ...args];
    execFile(process.execPath, command, { cwd: ROOT }, (error, out, err) =>
      resolve({ code: error?.code ?? 0, out, err }),
    );
  });
}

async function serve() {
  const server = await startServer({ size: "16x12", cooldown: 0, seed: 7 });
  onTestFinished(() => server.stop());
  return server;
}

test("the smoke command plays matches with six clients, reports on each, and leaves the room empty", async () => {
  const server = await serve();
  const { code, out, err } = await smoke(`127.0.0.1:${server.port}`, "--matches", "2");
  expect({ code, err }).toEqual({ code: 0, err: "" });
  expect(out.match(/move to the last observer: +median [\d.]+ ms/g)).toHaveLength(2);
  expect(out.includes("XS heap in use since the first match")).toBe(server.engine === "xs");
  expect(out).toMatch(/^Passed: 2 of 2 matches/m);
  expect(await server.health()).toMatchObject({ phase: "lobby", players: 0, observers: 0 });
});

test("the smoke command's JSON holds each match's latency and health", async () => {
  const server = await serve();
  const [match] = JSON.parse((await smoke(server.url, "--matches", "1", "--json")).out).matches;
  expect(match.health).toMatchObject({ engine: server.engine, phase: "result", players: 2, observers: 4 });
  expect(match.player.median).toBeGreaterThan(0);
  expect(match.observers.worst).toBeGreaterThanOrEqual(match.player.median);
});

test("the smoke command does not disturb a room that is in use", async () => {
  const server = await serve();
  await Client.player(server, "Аня");
  expect(await smoke(server.url)).toMatchObject({ code: 1, err: expect.stringContaining("is in use") });
  expect(await server.health()).toMatchObject({ players: 1, observers: 0 });
});

test("the smoke command fails when the server dies in a match", async () => {
  const server = await serve();
  const run = smoke(server.url);
  await expect.poll(async () => (await server.health()).phase).not.toBe("lobby");
  server.process.kill();
  expect(await run).toMatchObject({ code: 1, err: expect.stringMatching(/failed, and the server no longer answers/) });
});

test("the smoke command says what is wrong with an address", async () => {
  const stranger = createServer((_request, response) => response.end("<html>")).listen(0, "127.0.0.1");
  await once(stranger, "listening");
  const address = `127.0.0.1:${stranger.address().port}`;
  expect((await smoke(address)).err).toContain("is not a maze32 server");
  await once(stranger.close(), "close");
  expect((await smoke(address)).err).toContain("ECONNREFUSED");
  expect(await smoke()).toMatchObject({ code: 1, err: expect.stringContaining("give one address") });
});
