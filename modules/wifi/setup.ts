import { type Caller, type Gate, isYes, storageError, confirmationError } from "../access/gate";
import type { Lock } from "../access/lock";
import { ownerState } from "../access/state";
import { decodeLatin1, decodeUtf8 } from "../bytes/engine";
import { percentEncode } from "../bytes/fields";
import { json } from "../http/responses";
import type { Request, Response } from "../http/types";
import type { FileStore, Log } from "../ports";
import type { SetupError, SetupStatus } from "../protocol/setup";
import { isAccessPointPassword, isNetworkPassword, isPin, isSsid, type Settings } from "../settings/settings";
import type { SettingsStore } from "../settings/store";
import { ACCESS_POINT_ADDRESS, DEFAULT_NAME, DEFAULT_PASSWORD, readBoardName } from "../shared/board";
import { readCountry } from "../shared/countries";
import { frozen } from "../shared/frozen";
import type { GameHooks, Manager } from "./manager";

const ROOT = "/api/wifi";
const ACTIONS = frozen(["scan", "join", "forget", "access-point", "name", "country", "pin", "reset"] as const);

export interface SetupPorts {
  settingsStore: SettingsStore;
  gate: Gate;
  lock: Lock;
  files: FileStore;
  log: Log;
  recentLog: { clear(): void };
}

/** The routes of the board's Wi-Fi. Every check comes before the first effect, so a refused request changes nothing. */
export class Setup {
  readonly #ports: SetupPorts;
  readonly #manager: Manager;
  readonly #game: GameHooks;

  constructor(ports: SetupPorts, manager: Manager, game: GameHooks) {
    this.#ports = ports;
    this.#manager = manager;
    this.#game = game;
  }

  answer(request: Request): Response | undefined {
    const { path } = request;
    if (!path.startsWith(ROOT)) return undefined;
    const { gate } = this.#ports;
    if (path === ROOT) return gate.read(request, (caller) => json(this.status(caller)));
    const action = ACTIONS.find((name) => path === `${ROOT}/${name}`);
    if (!action) return undefined;
    return gate.change(
      request,
      (caller) => this.perform(action, caller),
      // A new PIN that was asked for without the old one has yet to take effect.
      (caller) => json(this.status(caller), action === "pin" && !caller.admitted ? 202 : 200),
    );
  }

  status(caller: Caller): SetupStatus {
    const { settingsStore, gate, lock, files } = this.#ports;
    const { mode, station, accessPoint, scanner, attempt, trouble } = this.#manager;
    const { settings } = settingsStore;
    const state = ownerState(gate, caller, settingsStore, this.#game.playing());
    const showsNames = state.needs !== "pin";
    return {
      ...state,
      mode,
      name: settings.name ?? DEFAULT_NAME,
      country: settings.country ?? null,
      ssid: showsNames && settings.network ? percentEncode(settings.network.ssid) : null,
      address: station.address || null,
      joining: station.attempting,
      trouble: trouble ?? null,
      accessPoint: {
        ssid: accessPoint.ssidFor(settings),
        address: accessPoint.isOpen ? ACCESS_POINT_ADDRESS : null,
        defaultPassword: settings.accessPointPassword === DEFAULT_PASSWORD,
        passwordShown: settings.passwordShown !== undefined,
        rescue: lock.rescue.active ? lock.rescue.msLeft : null,
      },
      wiping: files.volume?.wiping ?? false,
      scanning: scanner.wanted || scanner.busy,
      networks: showsNames ? scanner.networks : null,
      trial: showsNames ? attempt : null,
    };
  }

  private perform(action: (typeof ACTIONS)[number], caller: Caller): SetupError | undefined {
    const manager = this.#manager;
    const { gate } = this.#ports;
    const playing = this.#game.playing();
    const { form } = caller;
    const { ssid, password = new Uint8Array(0) } = form;
    if (manager.changing) return "busy";

    switch (action) {
      case "scan": {
        const error = gate.admitReader(caller) ?? (playing ? "playing" : undefined);
        if (!error) manager.scan();
        return error;
      }
      case "join": {
        if (!ssid || !isSsid(ssid)) return "ssid_invalid";
        if (!isNetworkPassword(password)) return "password_invalid";
        const error = gate.admit(caller) ?? confirmationError(form, playing);
        if (!error) manager.tryNetwork({ network: { ssid, password }, ...gate.firstPin(caller) });
        return error;
      }
      case "forget":
        return (
          gate.admit(caller) ??
          confirmationError(form, playing && manager.station.address !== "") ??
          storageError(manager.forgetNetwork(gate.firstPin(caller)))
        );
      case "access-point": {
        const passwordShown = isYes(form.show) ? "1" : undefined;
        if (form.show && !form.password) return this.change(caller, { passwordShown });
        if (!isAccessPointPassword(password)) return "password_invalid";
        return this.change(caller, { accessPointPassword: decodeLatin1(password), passwordShown });
      }
      case "name": {
        const read = form.name ? readBoardName(decodeUtf8(form.name)) : "malformed";
        if (typeof read === "string") return read;
        return this.change(caller, { name: read.name === DEFAULT_NAME ? undefined : read.name });
      }
      case "country": {
        if (!form.country) return "malformed";
        const code = readCountry(decodeUtf8(form.country));
        return code === undefined ? "country_unknown" : this.change(caller, { country: code || undefined });
      }
      case "pin":
        return this.changePin(caller);
      case "reset":
        return gate.admit(caller) ?? confirmationError(form, playing) ?? this.reset();
    }
  }

  private change(caller: Caller, changes: Partial<Settings>): SetupError | undefined {
    const { gate } = this.#ports;
    return (
      gate.admit(caller) ??
      confirmationError(caller.form, this.#game.playing() && this.#manager.disruption(changes) !== undefined) ??
      storageError(this.#manager.change({ ...changes, ...gate.firstPin(caller) }))
    );
  }

  /** Without the old PIN, only a blank board takes a new one at once. Any other waits for a power cycle. */
  private changePin(caller: Caller): SetupError | undefined {
    const { gate, lock } = this.#ports;
    const { newPin } = caller.form;
    if (!newPin || !isPin(newPin)) return "pin_invalid";
    const pin = decodeLatin1(newPin);
    caller.admitted ||= lock.blank;
    if (!caller.admitted && !(lock.pin && caller.pin)) return lock.requestPin(pin);
    return gate.admit(caller) ?? lock.setPin(pin);
  }

  private reset(): SetupError | undefined {
    const { settingsStore, lock, recentLog, log } = this.#ports;
    lock.claim.drop();
    if (!settingsStore.erase()) return "storage";
    // It names the home network, and with no PIN anybody may read it.
    recentLog.clear();
    log("wifi: settings reset from the setup page");
    this.#manager.restartWithDefaults();
    return undefined;
  }
}
