// A board on a bench: the network manager over the simulated radio, with a clock, a store and a game to play with.
import { Gate } from "../../../modules/access/gate";
import { Lock } from "../../../modules/access/lock";
import { Network } from "../../../modules/wifi/network";
import { decodeSettings } from "../../../modules/settings/record";
import { SettingsStore } from "../../../modules/settings/store";
import { SimulatedRadio } from "../../../modules/wifi/simulated/radio";

export const HOME = { ssid: "Дом", password: "kot-begemot", pin: "4711" };
export const CAFE = { ssid: "Кафе", pin: HOME.pin };
/** Longer than any attempt, with the return to the old network after it. */
export const LONG_ENOUGH = 55_000;

export class Clock {
  #now = 0;
  #due = new Map();

  now = () => this.#now;

  timer(callback) {
    return {
      set: (delay) => void this.#due.set(callback, this.#now + delay),
      clear: () => void this.#due.delete(callback),
    };
  }

  get idle() {
    return this.#due.size === 0;
  }

  advance(ms) {
    const end = this.#now + ms;
    for (;;) {
      const [callback, at] = [...this.#due].sort((one, other) => one[1] - other[1])[0] ?? [];
      if (!callback || at > end) break;
      this.#due.delete(callback);
      this.#now = at;
      callback();
    }
    this.#now = end;
  }
}

/** Counts its writes and removals, and can lose power just before or just after any of them. */
export class Flash {
  records = new Map();
  writes = 0;
  dead = false;
  #cut;

  cutAt(write, moment) {
    this.#cut = { write: this.writes + write, moment };
  }

  powerOn() {
    this.dead = false;
  }

  read(key) {
    return this.records.get(key)?.slice();
  }

  write(key, value) {
    this.#change(() => this.records.set(key, value.slice()));
  }

  remove(key) {
    this.#change(() => this.records.delete(key));
  }

  #change(apply) {
    const cut = !this.dead && this.#cut?.write === this.writes++ ? this.#cut.moment : undefined;
    if (!this.dead && cut !== "before") apply();
    if (cut) this.dead = true;
    if (this.dead) throw new Error("no power");
  }

  get settings() {
    const record = this.read("wifi");
    return record && decodeSettings(record);
  }
}

/** Also notes what it is asked, and holds the manager to the port's rules. */
class WatchedRadio extends SimulatedRadio {
  calls = [];
  accessPoint = undefined;
  attempting = false;
  broken = [];

  start(listener) {
    const settled =
      (name) =>
      (...values) => {
        this.attempting = false;
        listener[name](...values);
      };
    super.start({ joined: settled("joined"), dropped: settled("dropped"), scanned: (all) => listener.scanned(all) });
  }

  join(ssid, password) {
    this.attempting = true;
    this.calls.push({ call: "join", ssid: Buffer.from(ssid), password: Buffer.from(password) });
    super.join(ssid, password);
  }

  leave() {
    this.attempting = false;
    super.leave();
  }

  scan() {
    if (this.attempting) this.broken.push("a scan during an attempt");
    this.calls.push({ call: "scan" });
    super.scan();
  }

  openAccessPoint(ssid, password) {
    this.calls.push({ call: "open" });
    this.accessPoint = { ssid, password };
    super.openAccessPoint(ssid, password);
  }

  closeAccessPoint() {
    this.accessPoint = undefined;
    super.closeAccessPoint();
  }

  sendMulticast(packet, address) {
    this.calls.push({ call: "sendMulticast", packet, address });
  }

  asked(call) {
    return this.calls.filter((entry) => entry.call === call);
  }
}

export function powerOn({ flash = new Flash(), world = {}, poweredUp = true } = {}) {
  const clock = new Clock();
  const radio = new WatchedRadio(clock);
  radio.change(world);
  flash.powerOn();
  const said = [];
  const game = {
    on: false,
    interruptions: 0,
    addresses: [],
    playing: () => game.on,
    announcements: 0,
    changed() {
      game.announcements++;
      if (network.address && network.address !== game.addresses.at(-1)) game.addresses.push(network.address);
    },
    interrupt() {
      game.on = false;
      game.interruptions++;
      radio.calls.push({ call: "interrupt" });
    },
  };
  let trials = 0;
  const log = (line) => said.push(line);
  const settingsStore = new SettingsStore(flash, log);
  const files = { list: () => undefined };
  const ports = { radio, settingsStore, records: flash, files, clock, random: () => ++trials, log };
  const lock = new Lock(settingsStore, ports);
  const gate = new Gate(lock, () => 1);
  const network = new Network(
    { ...ports, gate, lock, rescue: lock.rescue, recentLog: { clear: () => undefined } },
    game,
  );
  settingsStore.load();
  lock.start(poweredUp);
  network.start();

  /** As from a page on which the owner has typed the PIN. */
  const visit = () => (lock.pin ? { "x-visit": lock.visitKey() } : {});

  function request(method, path, body = "", headers = {}) {
    const response = network.route({ method, path, headers, body: Buffer.from(body) });
    said.push(JSON.stringify(response));
    return response;
  }

  const board = {
    clock,
    radio,
    flash,
    game,
    network,
    settingsStore,
    /** Every log line and reply so far. */
    said,
    request,
    status: () => JSON.parse(request("GET", "/api/wifi", "", visit()).body),
    /** `fields` may be a body that is encoded already. */
    post(action, fields = {}) {
      const body = typeof fields === "string" ? fields : String(new URLSearchParams(fields));
      const response = request("POST", `/api/wifi/${action}`, body, action === "scan" ? visit() : {});
      return { code: response.status, ...JSON.parse(response.body) };
    },
    /** Asks to join, waits, and returns the attempt, or the refusal. */
    join(fields) {
      const reply = board.post("join", fields);
      clock.advance(LONG_ENOUGH);
      return reply.error ? reply : board.status().trial;
    },
    reboot: (options = {}) => powerOn({ flash, world: radio.world, ...options }),
  };
  return board;
}

/** A board that was set up for the home network, switched on again, and has run for ten seconds. */
export function atHome(world = {}) {
  const first = powerOn();
  first.join(HOME);
  const board = first.reboot({ world });
  board.clock.advance(10_000);
  return board;
}
