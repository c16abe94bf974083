// The evening's rounds of a mode that the whole room plays at once.
import { LIMITS } from "../../../modules/limits";
import { ROUND } from "../../../modules/shared/hunt";
import { Client } from "../../support/client";
import { IN_A_MATCH } from "./errands";
import { get } from "./requests";
import { Steerer } from "./steerer";

const STEP_MS = ROUND.tickMs / 4;
const ROUND_MS = ROUND.ticks * ROUND.tickMs;
/** How long a page takes to load again, and a leaver's seat stays free. */
const AWAY_MS = 1000;

export class Round {
  #evening;
  #mode;
  #suffix;
  /** What is to happen besides steering, as pairs of a time of play and a function. */
  #agenda = [];
  #steerers = new WeakMap();

  constructor(evening, mode) {
    this.#evening = evening;
    this.#mode = mode;
    this.#suffix = `, ${mode}`;
  }

  /** One person and the board's own bots, before every screen. */
  async playWithBots() {
    const { meter, firmware } = this.#evening;
    const clients = await meter.skip(async () => {
      const all = [await Client.player(firmware, "Аня")];
      while (all.length <= LIMITS.observers) all.push(await Client.observer(firmware));
      for (const intent of [
        { t: "configure", mode: this.#mode },
        { t: "bot", level: "hard" },
      ])
        all[0].command(intent);
      return all;
    });
    await this.#play(clients, "one person and three bots", "A tick with bots");
    await meter.skip(() => this.#evening.dismiss(clients));
  }

  /** Ten people. Each half minute a player reloads, then a screen, and then somebody leaves and a guest takes the seat. */
  async playFullHouse() {
    const evening = this.#evening;
    const { meter, house } = evening;
    const lobbyCommand = (intent) => meter.count("The next pair's call", () => house.clients[0].command(intent));
    await meter.skip(() => house.getReady());
    for (let time = 0; time < ROUND_MS; time += 30_000) {
      this.#reloadAt(time + 5000, "player");
      this.#reloadAt(time + 15_000, "observer");
      this.#replaceAt(time + 25_000);
    }
    // Nobody opens all these pages in one instant.
    this.#agenda.push([ROUND_MS / 2, () => meter.apart(() => evening.run(IN_A_MATCH))]);
    await this.#play(house.clients, "ten people", "A tick");
    await meter.skip(() => house.muster());
    await lobbyCommand({ t: "lobby" });
    await lobbyCommand({ t: "configure", mode: "classic" });
    await meter.skip(() => house.muster());
  }

  #reloadAt(time, role) {
    const evening = this.#evening;
    const { meter, firmware, house } = evening;
    let old;
    const close = () => (old = house.withRole(role).at(-1)).close();
    const load = () => get(firmware, "/", { "If-None-Match": evening.etag }, 304);
    this.#agenda.push(
      [time, () => meter.count(`A closed connection${this.#suffix}`, close)],
      [time + STEP_MS, () => meter.count("The page, cached", load)],
      [time + AWAY_MS, () => evening.comeBack(old, this.#suffix)],
    );
  }

  #replaceAt(time) {
    const evening = this.#evening;
    const { meter, house } = evening;
    const leave = () => house.withRole("player")[0].command({ t: "leave" });
    this.#agenda.push(
      [time, () => meter.count(`Leaving a round${this.#suffix}`, leave)],
      [time + AWAY_MS, () => evening.join(house.withRole("guest").at(-1), this.#suffix)],
    );
  }

  async #play(clients, who, tickKind) {
    const evening = this.#evening;
    const { meter, firmware } = evening;
    const screen = () => clients.find(({ latest }) => latest.welcome.role === "observer");
    const step = () => meter.count(tickKind + this.#suffix, () => firmware.step(STEP_MS));
    for (const client of clients) client.log.length = 0;
    await evening.start(clients[0], screen(), this.#mode);
    await meter.addUp(`A second of ${this.#mode}, ${who}`, async () => {
      for (let time = 0; time < ROUND_MS - STEP_MS; time += STEP_MS) {
        for (const [at, happen] of this.#agenda) if (at === time) await happen();
        for (const client of clients) await this.#steer(client, time);
        await step();
      }
    });
    await step();
    await evening.readBack(screen().latest.result, "time");
  }

  async #steer(client, time) {
    const messages = client.log.splice(0);
    const { role, slot } = client.latest.welcome;
    if (role !== "player" || client.socket.readyState !== client.socket.OPEN) return;
    if (!this.#steerers.has(client)) this.#steerers.set(client, new Steerer(this.#mode, slot, time));
    const play = this.#steerers.get(client).next(messages, time);
    if (play) await this.#evening.meter.count(`A move${this.#suffix}`, () => client.command(play));
  }
}
