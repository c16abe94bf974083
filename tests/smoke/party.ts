import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "../../modules/limits";
import { STEPS } from "../../modules/shared/geometry";
import { Client } from "../support/client";
import { wallReader, winningRoute } from "../support/route";

const BACK = { n: "s", e: "w", s: "n", w: "e" };
const LEAVING_MS = 3000;

const beside = ({ x, y }, dir) => ({ x: x + STEPS[dir].dx, y: y + STEPS[dir].dy });
const same = (a, b) => a.x === b.x && a.y === b.y;

/** Two players and four observers. The players take turns to run for the exit, while the other paces. */
export class Party {
  #server;
  #players = [];
  #observers = [];
  #played = 0;
  #gatheredAt = performance.now();
  #restMs = 0;

  constructor(server) {
    this.#server = server;
  }

  /** Milliseconds since the party set out. A server with less uptime than this has restarted. */
  get age() {
    return performance.now() - this.#gatheredAt;
  }

  async gather() {
    for (const name of ["Smoke 1", "Smoke 2"]) this.#players.push(await Client.player(this.#server, name));
    while (this.#observers.length < 4) this.#observers.push(await Client.observer(this.#server));
    for (const player of this.#players) {
      player.command({ t: "ready", ready: true });
      await player.settle();
    }
    // Resting between moves keeps both the cooldown and the client's own pacing out of the measured time.
    this.#restMs = Math.max(this.#players[0].last("lobby").cooldown ?? 0, 1000 / LIMITS.messagesPerSecond) + 3;
  }

  /** Plays one match. Returns milliseconds: to its countdown, and for each move to its player and the last observer. */
  async play() {
    const slot = (this.#played % 2) + 1;
    const [runner, pacer] = slot === 1 ? this.#players : this.#players.toReversed();
    const startMs = await this.#start();
    const [map] = await Promise.all(this.#observers.map((observer) => observer.next("map")));
    await Promise.all(this.#players.map((player) => player.next("view")));

    const race = { over: false };
    const running = this.#run(runner, slot, map).finally(() => (race.over = true));
    const [times] = await Promise.all([running, this.#pace(pacer, 3 - slot, map, race)]);
    const results = await Promise.all([runner, ...this.#observers].map((client) => client.next("result")));
    if (results.some(({ winner }) => winner !== slot)) throw new Error(`player ${slot} left first and did not win`);
    this.#played++;
    return { startMs, ...times };
  }

  /** Frees the seats at once; merely closing would hold them for a minute. */
  async leave() {
    const leaving = [...this.#observers, ...this.#players].map(async (client) => {
      client.command({ t: "leave" });
      await Promise.race([client.settle().catch(() => {}), sleep(LEAVING_MS, undefined, { ref: false })]);
      await client.close();
    });
    await Promise.all(leaving);
  }

  async #start() {
    for (const client of [...this.#players, ...this.#observers]) client.log = [];
    const [first, second] = this.#players;
    const sent = performance.now();
    if (this.#played > 0) second.command({ t: "rematch" });
    first.command({ t: this.#played > 0 ? "rematch" : "start" });
    const answer = await first.next(({ t }) => t === "countdown" || t === "error");
    if (answer.t === "error") throw new Error(`the start was refused: ${answer.code}`);
    return Math.round(performance.now() - sent);
  }

  async #run(runner, slot, map) {
    const times = { own: [], watched: [] };
    const route = winningRoute(map, slot);
    let cell = map.players[slot - 1];
    for (const [index, dir] of route.entries()) {
      await sleep(this.#restMs);
      const next = (cell = beside(cell, dir));
      for (const client of [runner, ...this.#observers]) client.log = [];
      const sent = performance.now();
      const answer = await runner.play({ t: "move", dir });
      if (answer.t === "error") throw new Error(`move ${index + 1} was refused: ${answer.code}`);
      times.own.push(performance.now() - sent);
      // The last move leaves the map.
      if (index === route.length - 1) break;
      const arrived = ({ players }) => players && same(players[slot - 1], next);
      await Promise.all(this.#observers.map((observer) => observer.next(arrived)));
      times.watched.push(performance.now() - sent);
    }
    return times;
  }

  /** Steps to and fro over empty floor, so that the server carries two moving players. */
  async #pace(pacer, slot, map, race) {
    const start = map.players[slot - 1];
    const walled = wallReader(map);
    const isFree = (dir) => !walled(start.x, start.y, dir) && !map.things.some((it) => same(it, beside(start, dir)));
    for (let dir = Object.keys(BACK).find(isFree); dir && !race.over; dir = BACK[dir]) {
      pacer.log = [];
      const { t, code } = await pacer.play({ t: "move", dir });
      if (t === "error" && code !== "wrong_phase") throw new Error(`a step of player ${slot} was refused: ${code}`);
      await sleep(this.#restMs);
    }
  }
}
