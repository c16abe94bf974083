import { LIMITS } from "../../modules/limits";
import { TUNING } from "../../modules/tuning";
import { Client } from "../support/client";
import { Party } from "./party";

const ORDER = ["player", "observer", "queue", "guest"];
/** More than the table holds, so that it keeps turning over. */
const NAMES = 2 * LIMITS.leaderboardRows;

/**
 * Every WebSocket that the room keeps, with the longest names. `clients` are in this order: the players, the
 * observers, the queue, and the guests.
 */
export class FullHouse extends Party {
  /** A player who does not answer when asked. */
  dozing = undefined;
  #named = 0;

  /** With a full table. `meanwhile` is awaited when one player and the observers are there. */
  static async gather(firmware, meanwhile = async (_house) => undefined) {
    const house = new FullHouse();
    house.firmware = firmware;
    await house.#fillTable();
    house.clients.push(await Client.queued(firmware, house.#nextName()));
    for (let count = 0; count < LIMITS.observers; count++) house.clients.push(await Client.observer(firmware));
    await meanwhile(house);
    while (house.clients.length < LIMITS.webSockets) house.clients.push(await Client.hello(firmware));
    await house.muster();
    return house;
  }

  /** Has guests fill the seats and the queue, and puts `clients` in order. */
  async muster() {
    await this.settle();
    for (const guest of this.withRole("guest")) {
      const people = this.withRole("player").length + this.withRole("queue").length;
      const full = this.withRole("queue").length === LIMITS.queue;
      if (people < LIMITS.people && !full) await guest.join({ role: "queue", name: this.#nextName() });
    }
    await this.settle();
    const rank = ({ latest: { welcome } }) => (LIMITS.people + 1) * ORDER.indexOf(welcome.role) + (welcome.slot ?? 0);
    this.clients.sort((a, b) => rank(a) - rank(b));
  }

  async settle() {
    await super.settle();
    for (const player of this.withRole("player")) {
      const asked = player.latest.lobby.players[player.latest.welcome.slot - 1]?.idleUntil;
      if (!asked || player === this.dozing || this.stalled.has(player)) continue;
      player.command({ t: "here" });
      await player.settle();
    }
  }

  async passUntil(phase) {
    await this.settle();
    for (let waited = 0; this.lobby.phase !== phase; waited += LIMITS.pingMs) {
      if (waited > 2 * LIMITS.thinkingIdleMs) throw new Error(`No ${phase}: ${JSON.stringify(this.lobby)}`);
      await this.pass(LIMITS.pingMs);
    }
  }

  /** Waits for the match that starts by itself, and returns its map once play has begun. */
  async beginUnasked(settings) {
    for (const client of this.clients) client.log.length = 0;
    this.clients[0].command({ t: "configure", ...settings });
    await this.passUntil("running");
    return this.screen.next("map");
  }

  /** Waits for the seats to change. */
  async nextPair() {
    await this.passUntil("lobby");
    await this.muster();
  }

  #nextName() {
    const taken = JSON.stringify([this.clients[0]?.latest.lobby.players, this.clients[0]?.latest.party.queue]);
    for (;;) {
      const name = String.fromCodePoint(0x1f400 + (this.#named++ % NAMES)).repeat(LIMITS.nameCharacters);
      if (!taken.includes(name)) return name;
    }
  }

  async #fillTable() {
    for (let rows = 0; rows < LIMITS.leaderboardRows; rows += 2) {
      const pair = [];
      while (pair.length < 2) pair.push(await Client.player(this.firmware, this.#nextName()));
      pair[0].command({ t: "configure", map: "short" });
      pair[0].command({ t: "start" });
      await pair[0].next("countdown");
      await this.firmware.step(TUNING.countdownMs);
      for (const player of pair) {
        player.command({ t: "leave" });
        await player.settle();
        await player.close();
      }
    }
  }
}
