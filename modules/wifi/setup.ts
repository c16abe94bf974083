import { json, withHeaders, wrongMethod } from "../http/responses";
import type { Request, Response } from "../http/types";
import type { Clock } from "../ports";
import type { SetupError, SetupRefusal, SetupStatus } from "../protocol/setup";
import { frozen } from "../shared/frozen";
import { percentEncode, textOf } from "./bytes";
import { type Form, readForm } from "./form";
import type { GameHooks, Manager } from "./manager";
import { PinGuard } from "./pin";
import { DEFAULT_PASSWORD, isAccessPointPassword, isNetworkPassword, isPin, isSsid } from "./settings";

const ROOT = "/api/wifi";
const ACTIONS = frozen(["scan", "join", "access-point", "pin", "reset"] as const);
const FIELDS = frozen(["ssid", "password", "pin", "newPin", "confirm"] as const);

type Action = (typeof ACTIONS)[number];
type Fields = Form<(typeof FIELDS)[number]>;

const STATUS = frozen<Record<SetupError, number>>({
  malformed: 400,
  ssid_invalid: 400,
  password_invalid: 400,
  pin_invalid: 400,
  pin_wrong: 403,
  playing: 409,
  busy: 409,
  pin_wait: 429,
  storage: 500,
});

/** The setup API. Every check comes before the first effect, so a refused request changes nothing. */
export class Setup {
  readonly #manager: Manager;
  readonly #game: GameHooks;
  readonly #clock: Clock;
  readonly #guard = new PinGuard();

  constructor(manager: Manager, game: GameHooks, clock: Clock) {
    this.#manager = manager;
    this.#game = game;
    this.#clock = clock;
  }

  answer({ method, path, body }: Request): Response | undefined {
    if (!path.startsWith(ROOT)) return undefined;
    if (path === ROOT) return method === "GET" ? this.status() : wrongMethod("GET, HEAD");
    const action = ACTIONS.find((name) => path === `${ROOT}/${name}`);
    if (!action) return undefined;
    if (method !== "POST") return wrongMethod("POST");
    const form = readForm(body, FIELDS);
    const error = form ? this.perform(action, form) : "malformed";
    return error ? this.refuse(error) : this.status();
  }

  private perform(action: Action, form: Fields): SetupError | undefined {
    const manager = this.#manager;
    const { ssid, password = new Uint8Array(0), newPin } = form;
    const pin = form.pin && isPin(form.pin) ? textOf(form.pin) : "";
    const confirmed = form.confirm?.length === 1 && textOf(form.confirm) === "1";
    const mustAsk = this.#game.playing() && !confirmed;
    if (manager.changing) return "busy";

    switch (action) {
      case "scan":
        if (this.#game.playing()) return "playing";
        manager.scan();
        return undefined;
      case "join": {
        if (!ssid || !isSsid(ssid)) return "ssid_invalid";
        if (!isNetworkPassword(password)) return "password_invalid";
        const error = this.admit(pin, mustAsk);
        if (!error) manager.tryNetwork({ ssid, password }, pin);
        return error;
      }
      case "access-point":
        if (!isAccessPointPassword(password)) return "password_invalid";
        return (
          this.admit(pin, mustAsk && manager.accessPoint.address !== "") ??
          stored(manager.setAccessPointPassword(textOf(password), pin))
        );
      case "pin":
        if (!newPin || !isPin(newPin)) return "pin_invalid";
        return (
          this.admit(manager.settingsStore.settings.pin ? pin : textOf(newPin), false) ??
          stored(manager.settingsStore.save({ ...manager.settingsStore.settings, pin: textOf(newPin) }))
        );
      case "reset":
        // With no PIN there is nothing to guard and, unlike the other changes, none to choose.
        if (!manager.settingsStore.settings.pin) return mustAsk ? "playing" : stored(manager.reset());
        return this.admit(pin, mustAsk) ?? stored(manager.reset());
    }
  }

  /** Until a PIN is saved, any well-formed one is the owner's choice. */
  private admit(guess: string, mustAsk: boolean): SetupError | undefined {
    const { pin } = this.#manager.settingsStore.settings;
    const now = this.#clock.now();
    if (!guess) return "pin_invalid";
    if (pin && this.#guard.wait(now) > 0) return "pin_wait";
    if (pin && !this.#guard.admits(guess, pin, now)) return "pin_wrong";
    return mustAsk ? "playing" : undefined;
  }

  private refuse(error: SetupError): Response {
    if (error !== "pin_wrong" && error !== "pin_wait") return json({ error } satisfies SetupRefusal, STATUS[error]);
    const wait = this.#guard.wait(this.#clock.now());
    const refusal = json({ error, wait } satisfies SetupRefusal, STATUS[error]);
    return withHeaders(refusal, { "Retry-After": `${Math.ceil(wait / 1000)}` });
  }

  private status(): Response {
    const { mode, settingsStore, station, accessPoint, scanner, trial } = this.#manager;
    const { network, accessPointPassword, pin } = settingsStore.settings;
    return json({
      mode,
      ssid: network ? percentEncode(network.ssid) : null,
      address: station.address || null,
      accessPoint: {
        ssid: accessPoint.ssid,
        address: accessPoint.address || null,
        defaultPassword: accessPointPassword === DEFAULT_PASSWORD,
      },
      hasPin: pin !== "",
      playing: this.#game.playing(),
      scanning: scanner.busy,
      networks: scanner.networks,
      trial,
    } satisfies SetupStatus);
  }
}

function stored(done: boolean): SetupError | undefined {
  return done ? undefined : "storage";
}
