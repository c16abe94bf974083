// The scenario whose turns are counted: a full history, and whole matches of every mode before a full house.
import { decode } from "../../../client/history/decode";
import { HISTORY_LIMITS } from "../../../modules/limits";
import { MODE_NAMES } from "../../../modules/modes";
import { TUNING } from "../../../modules/tuning";
import { FullHouse } from "../../soak/house";
import { Client } from "../../support/client";
import { RACES } from "../../support/races";
import { AT_THE_END, IN_A_MATCH, IN_THE_LOBBY, PIN } from "./errands";
import { Racer } from "./racer";
import { get, post, SOCKET_HEADERS } from "./requests";
import { Round } from "./round";

const JOIN = "A `hello` or `join`";
/** Milliseconds of play between two rounds of errands, and the most that pass in one step of the clock. */
const [ERRANDS_MS, LONGEST_STEP_MS] = [60_000, 500];
/** The ticks of the racers' clock. Without them the firmware would be stepped for every thought of theirs. */
const TICK_MS = 40;

export class Evening {
  meter;
  firmware;
  house;
  /** The document's ETag, the path of a script of the page, and the id of the newest stored match. */
  etag;
  script;
  replay;
  #guests = 0;

  static async play(meter, modes = MODE_NAMES) {
    const evening = Object.assign(new Evening(), { meter, firmware: meter.firmware });
    await meter.skip(() => evening.#prepare());
    const races = modes.filter((mode) => RACES.includes(mode));
    const rounds = modes.filter((mode) => !RACES.includes(mode));
    for (const mode of races) await evening.#playBot(mode);
    for (const mode of rounds) await new Round(evening, mode).playWithBots();
    evening.house = await meter.skip(() => FullHouse.gather(meter.firmware));
    for (const mode of races) await evening.#playPeople(mode);
    for (const mode of rounds) await new Round(evening, mode).playFullHouse();
    await meter.skip(() => evening.house.begin({ mode: "classic", map: "short" }));
    await evening.run(AT_THE_END);
  }

  async #prepare() {
    const { firmware } = this;
    await post(firmware, "/api/wifi/pin", { newPin: PIN });
    const page = await get(firmware, "/", { "Accept-Encoding": "identity" });
    this.script = /\/assets\/[\w-]+\.js/.exec(page.text)[0];
    this.etag = (await get(firmware, "/")).headers.etag;

    const player = await Client.player(firmware, "Аня");
    for (const intent of [
      { t: "bot", level: "easy" },
      { t: "configure", map: "short" },
    ])
      player.command(intent);
    for (let stored = 0; stored < HISTORY_LIMITS.matches; stored++) {
      player.command({ t: stored ? "rematch" : "start" });
      await player.next("countdown");
      await firmware.step(TUNING.countdownMs);
      player.command({ t: "resign" });
      await player.next("result");
    }
    await this.dismiss([player]);
  }

  /** The board's own bot plays to its exit, before one screen, against somebody who stands still. */
  async #playBot(mode) {
    const { meter, firmware } = this;
    const clients = await meter.skip(async () => [
      await Client.player(firmware, "Аня"),
      await Client.observer(firmware),
    ]);
    const [player, screen] = clients;
    await meter.skip(() =>
      [
        { t: "bot", level: "hard" },
        { t: "configure", map: "full" },
      ].map((it) => player.command(it)),
    );
    await this.start(player, screen, mode);
    while (!player.latest.result) await this.#pass(2 * TICK_MS, "The bot's turn", screen);
    await this.readBack(player.latest.result, "exit");
    await meter.skip(() => this.dismiss(clients));
  }

  async #playPeople(mode) {
    const { meter, firmware, house } = this;
    await this.run(IN_THE_LOBBY);
    await meter.skip(() => house.getReady());
    await meter.skip(() => house.clients[0].command({ t: "configure", mode, map: "full" }));
    for (const client of house.clients) client.log.length = 0;
    await this.start(house.clients[0], house.clients[2], mode);

    const racers = [1, 2].map((slot) => new Racer(mode, slot));
    const origin = firmware.now;
    for (let errandsAt = ERRANDS_MS / 4; !["result", "lobby"].includes(house.lobby.phase);) {
      const time = firmware.now - origin;
      for (const [seat, racer] of racers.entries()) await this.#race(racer, house.clients[seat], time, mode);
      for (const client of house.clients.slice(2)) client.log.length = 0;
      if (time >= errandsAt && house.lobby.phase === "running") {
        errandsAt += ERRANDS_MS;
        await this.run(IN_A_MATCH);
        await this.#comeAndGo();
      }
      const wait = Math.min(LONGEST_STEP_MS, ...racers.map(({ brain }) => brain.due - time));
      await this.#pass(Math.max(1, Math.ceil(wait / TICK_MS)) * TICK_MS, "A timer", house.clients[2]);
    }
    await this.readBack(house.clients[2].latest.result, "exit");
    while (house.lobby.phase !== "lobby") await meter.count("The next pair's call", () => firmware.step(1000));
    await meter.skip(() => house.muster());
  }

  async start(player, screen, mode) {
    await this.meter.count("A match's start", () => player.command({ t: "start", mode }));
    await this.#pass(TUNING.countdownMs, "The countdown's end", screen);
    if (screen.latest.lobby.phase !== "running") throw new Error(`A match of ${mode} did not start.`);
  }

  /** Lets time pass. A turn that shows the `witness` a new scene runs the code of an `act`, and is a kind of its own. */
  async #pass(ms, kind, witness) {
    witness.log.length = 0;
    const kindAfterwards = () => (witness.last("scene") ? `${kind}, with a new scene` : kind);
    await this.meter.count(kindAfterwards, () => this.firmware.step(ms));
  }

  async #race(racer, client, time, mode) {
    let play;
    do play = racer.next(client.log.splice(0), time);
    while (!play && racer.brain.due <= time);
    if (play) await this.meter.count(play.t === "act" ? "An `act`" : `A move, ${mode}`, () => client.command(play));
  }

  /** A player, a screen, somebody in the queue and a guest reload. The last in the queue leaves, and a guest joins it. */
  async #comeAndGo() {
    const { meter, house } = this;
    for (const role of ["player", "observer", "queue", "guest"]) {
      const old = house.withRole(role).at(-1);
      await meter.count("A closed connection", () => old.close());
      await this.comeBack(old);
    }
    const last = house.withRole("queue").at(-1);
    await meter.count("Leaving the queue", () => last.command({ t: "leave" }));
    await this.join(last);
  }

  /** Takes up the session of one of the house whose connection has closed. `suffix` is added to the kinds of turn. */
  async comeBack(old, suffix = "") {
    const { meter, firmware, house } = this;
    const client = await meter.count("A WebSocket upgrade", () => Client.open(firmware, { headers: SOCKET_HEADERS }));
    const laterKind = old.latest.welcome.role === "observer" && `An observer's map${suffix}`;
    await meter.count(JOIN + suffix, () => client.send({ t: "hello", token: old.token }), laterKind);
    house.clients[house.clients.indexOf(old)] = client;
  }

  async join(guest, suffix = "") {
    await this.meter.count(JOIN + suffix, () => guest.join({ role: "queue", name: `Нетерпеливый ${++this.#guests}` }));
  }

  async run(errands) {
    for (const [kind, errand] of Object.entries(errands)) await this.meter.count(kind, () => errand(this));
  }

  /** Throws unless the match ended for this reason, and its stored file tells the same story. */
  async readBack(result, reason) {
    const { body } = await this.meter.count("A stored match", () => get(this.firmware, `/history/${result.replay}`));
    const { card } = decode(body);
    if (result.reason !== reason || card.winner !== result.winner || card.duration !== result.duration)
      throw new Error(`The match ended in ${JSON.stringify(result)}, and was stored as ${JSON.stringify(card)}`);
    this.replay = result.replay;
  }

  async dismiss(clients) {
    for (const client of clients) {
      client.command({ t: "leave" });
      await client.settle();
      await client.close();
    }
  }
}
