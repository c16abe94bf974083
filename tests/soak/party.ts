import { LIMITS } from "../../modules/limits";
import { TUNING } from "../../modules/tuning";
import { Pilot } from "../support/adventurer";
import { Client } from "../support/client";
import { playNow } from "../support/firmware";
import { winningRoute } from "../support/route";

/** Commands between two steps of the clock, and the time that earns them under the rate limit. */
const BATCH = 20;
const BATCH_MS = (BATCH * 1000) / (LIMITS.messagesPerSecond - 5);

/** Looks random, and is the same for the same `count`. */
export const anyDirection = (count) => "nesw"[(Math.imul(count, 2654435761) >>> 16) % 4];

/** Players, usually two, and four observers at a stepped firmware. The first seats are the players'. */
export class Party {
  firmware;
  clients = [];
  /** Clients that have stopped reading, and so answer nothing. */
  stalled = new Set();
  commands = 0;

  static async gather(firmware, names = ["Аня", "Боря"]) {
    const party = new Party();
    party.firmware = firmware;
    for (const name of names) party.clients.push(await Client.player(firmware, name));
    while (party.clients.length < names.length + LIMITS.observers) party.clients.push(await Client.observer(firmware));
    return party;
  }

  get lobby() {
    return this.clients[0].latest.lobby;
  }

  get screen() {
    return this.withRole("observer")[0];
  }

  withRole(role) {
    return this.clients.filter(({ latest }) => latest.welcome.role === role);
  }

  /** Lets time pass, while everyone who can keeps their connection alive. */
  async pass(ms) {
    for (let left = ms; left > 0; left -= LIMITS.pingMs) {
      await this.firmware.step(Math.min(left, LIMITS.pingMs));
      await this.settle();
    }
  }

  async settle() {
    await Promise.all(this.clients.filter((client) => !this.stalled.has(client)).map((client) => client.settle()));
  }

  async play(seat, intent) {
    if (++this.commands % BATCH === 0) await this.pass(BATCH_MS);
    return playNow(this.clients[seat], intent);
  }

  /** A player who has just been called from the queue is not ready until she says so, or her notice is over. */
  async getReady() {
    for (const player of this.clients.slice(0, 2)) {
      player.command({ t: "ready", ready: true });
      await player.settle();
    }
  }

  /** Starts a match from the lobby, or with no settings a rematch, and returns its map once play has begun. */
  begin(settings = undefined) {
    return this.countDown(async () => {
      const [host, guest] = this.clients;
      if (settings) {
        await this.getReady();
        host.command({ t: "configure", ...settings });
        host.command({ t: "start", mode: settings.mode });
      } else for (const player of [host, guest]) player.command({ t: "rematch" });
    });
  }

  /** Empties every log, and takes the party through the countdown that `start` asks for. Returns the map. */
  async countDown(start) {
    // On the chip, news that is still owed would go ahead of a map that waits, and earn its screen a new snapshot.
    await this.firmware.deliver?.();
    for (const client of this.clients) client.log.length = 0;
    await start();
    await this.screen.next("countdown");
    // On the chip the maps go one after another, each once the last has been taken.
    await this.firmware.deliver?.();
    await this.pass(TUNING.countdownMs);
    return this.screen.next("map");
  }

  /** Takes a player out through their exit. `between` is awaited before each command, with its number. */
  async win(seat, map, between = async (_turn) => undefined) {
    await (map.mode === "expedition" ? this.#explore(seat, between) : this.#run(seat, map, between));
    await this.pass(TUNING.drawWindowMs + 1);
    const result = await this.clients[seat].next("result");
    if (result.winner !== seat + 1 || result.reason !== "exit") throw new Error(`Not a win: ${JSON.stringify(result)}`);
  }

  /** Has both players try some steps, walls and all. */
  async wander(steps, between) {
    for (let turn = 0; turn < steps; turn++) {
      await between(turn);
      await this.play(turn % 2, { t: "move", dir: anyDirection(this.commands) });
    }
  }

  async toLobby() {
    this.clients[0].command({ t: "lobby" });
    await this.clients[0].settle();
    for (const player of this.clients.slice(0, 2)) player.command({ t: "ready", ready: true });
    await this.settle();
  }

  /** Opens the page and a new connection, as a browser does, and takes up the old session. */
  async reload(seat) {
    await (await fetch(this.firmware.url)).arrayBuffer();
    const old = this.clients[seat];
    const client = await Client.hello(this.firmware, old.token);
    await client.settle();
    this.stalled.delete(old);
    old.socket.terminate();
    this.clients[seat] = client;
  }

  stall(seat) {
    this.clients[seat].socket.pause();
    this.stalled.add(this.clients[seat]);
  }

  async #run(seat, map, between) {
    for (const [turn, dir] of winningRoute(map, seat + 1).entries()) {
      await between(turn);
      const answer = await this.play(seat, { t: "move", dir });
      if (answer.t === "error") throw new Error(`Step ${turn} was refused: ${answer.code}`);
    }
  }

  async #explore(seat, between) {
    const pilot = new Pilot(seat + 1);
    for (let turn = 0, idle = 0; idle < 100; turn++) {
      await between(turn);
      const news = this.clients[seat].log.splice(0);
      for (const message of news) pilot.hear(message);
      for (const client of this.clients) client.log.length = 0;
      const play = pilot.next();
      if (play) await this.play(seat, play);
      else await this.pass(1000);
      if (news.some(({ kind }) => kind === "exit_open")) return;
      idle = play ? 0 : idle + 1;
    }
    throw new Error(`The explorer is stuck at ${JSON.stringify(pilot.scene)}`);
  }
}
