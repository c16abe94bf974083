// No mode seats five yet, so the test plays the server's part.
import type { Page } from "@playwright/test";
import words from "../../client/text/ru/feedback";
import { expect, maze, test } from "../support/browser";

const players = ["Аня", "Боря", "Вера", "Гоша", "Даша"].map((name) => ({ name, ready: true, connected: true }));
const score = [0, 0, 0, 0, 0];
const settings = { mode: "classic", map: "short", hints: false };
const lobby = (phase: string) => ({ t: "lobby", phase, match: 1, players, observers: 1, settings, score, cooldown: 0 });
const result = { t: "result", winner: null, winners: [3, 5], reason: "exit", duration: 9000, replay: null, match: 1 };

async function openRoom({ serve, open }, role: string, slot: number | null, screen = {}) {
  let socket;
  const send = (...messages) => messages.forEach((message) => socket.send(JSON.stringify({ v: 1, ...message })));
  const prepare = (page: Page) =>
    page.routeWebSocket("**/ws", (opened) => {
      socket = opened;
      opened.onMessage((text) => {
        const { t } = JSON.parse(String(text));
        const welcome = { t: "welcome", token: "a", seq: 0, role, slot, now: 0, run: 1 };
        if (t === "hello") send(welcome, lobby("lobby"), { t: "party", queue: [], table: [] });
        if (t === "ping") send({ t: "pong", now: 0 });
      });
    });
  return { page: await open(await serve(), { ...screen, prepare }), send };
}

test("a player's screens draw a match of five", async ({ serve, open }) => {
  const { page, send } = await openRoom({ serve, open }, "player", 5);
  await expect(page.locator(".seat.taken")).toHaveCount(5);
  const things = [1, 2, 4].map((owner) => ({ kind: "opponent", owner, dx: owner - 2, dy: 0 }));
  send(lobby("running"), { t: "view", ack: 0, radius: 3, walls: "0".repeat(49), ground: "0", things, carrying: 3 });
  await expect(maze(page)).toBeVisible();
  await expect(page.locator(".versus .name")).toHaveCount(5);
  send(lobby("result"), { ...result, players, score });
  await expect(page.locator(".verdict h1")).toHaveText(words.result.victory.title);
});

test("the big screen draws a match of five", async ({ serve, open }) => {
  const { page, send } = await openRoom({ serve, open }, "observer", null, { viewport: { width: 1920, height: 1080 } });
  await expect(page.locator(".chairs .name")).toHaveCount(5);
  send(lobby("countdown"), { t: "countdown", now: 0, startsAt: 3000, mode: "classic" });
  await expect(page.locator(".contender")).toHaveCount(5);
  const at = (y: number) => players.map((_, x) => ({ x, y, carrying: null, vision: 0 }));
  const empty = { width: 8, height: 8, walls: btoa("\0".repeat(16)), areas: [], things: [] };
  send(lobby("running"), { t: "map", mode: "classic", ...empty, players: at(0), elapsed: 0 });
  send({ t: "patch", players: at(1) });
  await expect(page.locator(".player-card")).toHaveCount(5);
  await expect(page.locator(".marker").last()).toHaveAttribute("data-at", "4,1");
  await page.locator(".spoilers").click();
  await expect(page.locator(".lane")).toHaveCount(5);
  send(lobby("result"), { ...result, players, score });
  await expect(page.locator(".tally h1")).toContainText("Вера, Даша");
});
