import { type Caller, type Gate, numberIn, storageError, confirmationError } from "../access/gate";
import { ownerState } from "../access/state";
import { decodeLatin1 } from "../bytes/engine";
import { fileOf, idOf } from "../history/files";
import { content, json } from "../http/responses";
import type { Request, Response } from "../http/types";
import { MODE_NAMES } from "../modes";
import type { FileStore, Log } from "../ports";
import type { ModeName } from "../protocol/commands";
import type { Health, OwnerState, Report, SetupError } from "../protocol/setup";
import type { GameServer } from "../room/game-server";
import { LANGUAGES } from "../settings/settings";
import type { SettingsStore } from "../settings/store";
import { frozen } from "../shared/frozen";
import { placeOf } from "../shared/place";
import type { Network } from "../wifi/network";
import { Eraser } from "./erase";
import type { RecentLog } from "./log";

const ROOT = "/api/owner";
const ACTIONS = frozen(["defaults", "free", "erase-match", "erase-history", "erase-everything"] as const);

export interface OwnerPorts {
  files: FileStore;
  log: Log;
  recentLog: RecentLog;
  storage(): Report["storage"];
}

/** The parts of the app that the owner's routes use. `network` is undefined on a computer. */
export interface AppParts {
  readonly game: GameServer;
  readonly network: Network | undefined;
  readonly settingsStore: SettingsStore;
  readonly gate: Gate;
  health(): Health;
}

/** The owner's routes that a board and a computer share. Every check comes before the first effect. */
export class Owner {
  readonly #ports: OwnerPorts;
  readonly #app: AppParts;
  readonly #eraser: Eraser;

  constructor(ports: OwnerPorts, app: AppParts) {
    this.#ports = ports;
    this.#app = app;
    this.#eraser = new Eraser(app.settingsStore, ports);
  }

  /** Called at boot, once the settings are loaded. */
  start(): void {
    this.#eraser.resume();
    this.applyDefaults();
  }

  answer(request: Request): Response | undefined {
    const { path } = request;
    if (!path.startsWith(ROOT)) return undefined;
    const { gate } = this.#app;
    if (path === ROOT) return gate.read(request, (caller) => json(this.state(caller)));
    if (path === `${ROOT}/report`) return gate.read(request, () => json(this.report()));
    if (path === `${ROOT}/log`) return gate.read(request, (caller) => this.logFor(caller));
    const action = ACTIONS.find((name) => path === `${ROOT}/${name}`);
    if (!action) return undefined;
    return gate.change(
      request,
      (caller) => this.perform(action, caller),
      (caller) => json(this.state(caller)),
    );
  }

  private state(caller: Caller): OwnerState {
    const { network, gate, game, settingsStore } = this.#app;
    return network?.status(caller) ?? ownerState(gate, caller, settingsStore, game.playing);
  }

  private report(): Report {
    const app = this.#app;
    return {
      run: app.game.runId,
      health: app.health(),
      storage: this.#ports.storage(),
      radio: app.network?.radioStatus ?? null,
      roster: app.game.roster(),
    };
  }

  /** A board's log names networks, and a computer's its folders. */
  private logFor(caller: Caller): Response {
    const { gate } = this.#app;
    const error = gate.admitReader(caller);
    return error ? gate.refuse(error) : content("text/plain; charset=utf-8", this.#ports.recentLog.lines());
  }

  private perform(action: (typeof ACTIONS)[number], caller: Caller): SetupError | undefined {
    const { gate, game, network } = this.#app;
    if (network?.changing) return "busy";
    switch (action) {
      case "defaults":
        return this.setDefaults(caller);
      case "free":
        return this.free(caller);
      case "erase-match":
        return this.eraseMatch(caller);
      case "erase-history":
        return this.admitAndSavePin(caller) ?? this.#eraser.history();
      case "erase-everything":
        return gate.admit(caller) ?? confirmationError(caller.form, game.playing) ?? this.eraseEverything();
    }
  }

  /** A field that is left out keeps its value, and an empty one goes back to the game's own. */
  private setDefaults(caller: Caller): SetupError | undefined {
    const { gate, settingsStore: store } = this.#app;
    const typedLanguage = lowerCaseText(caller.form.language);
    const typedMode = lowerCaseText(caller.form.mode);
    const language = LANGUAGES.find((known) => known === typedLanguage);
    const mode = modeOf(typedMode);
    if ((typedLanguage && !language) || (typedMode && !mode)) return "default_unknown";
    const changes = { ...(typedLanguage !== undefined && { language }), ...(typedMode !== undefined && { mode }) };
    const error = gate.admit(caller) ?? storageError(store.update({ ...changes, ...gate.firstPin(caller) }));
    if (error) return error;
    const { settings } = store;
    this.#ports.log(
      `owner: the default language is ${settings.language ?? "unset"}, and the mode ${settings.mode ?? "unset"}`,
    );
    this.applyDefaults();
    return undefined;
  }

  private free(caller: Caller): SetupError | undefined {
    const { game } = this.#app;
    const { form } = caller;
    const id = numberIn(form.id);
    if (id === undefined) return "malformed";
    const attendee = game.roster().find((one) => one.id === id && one.role !== "guest");
    if (!attendee) return "gone";
    if (form.place && lowerCaseText(form.place) !== placeOf(attendee, game.playing)) return "outdated";
    const error = this.admitAndSavePin(caller);
    if (error) return error;
    if (!game.free(id)) return "gone";
    this.#ports.log("owner: freed a seat");
    return undefined;
  }

  private eraseMatch(caller: Caller): SetupError | undefined {
    const id = idOf(lowerCaseText(caller.form.id) ?? "");
    if (!id) return "malformed";
    if (this.#ports.files.size(fileOf(id)) === undefined) return "gone";
    return this.#app.gate.admit(caller) ?? this.#eraser.match(id);
  }

  private eraseEverything(): SetupError | undefined {
    const { game, gate, network, settingsStore: store } = this.#app;
    const { recentLog, log } = this.#ports;
    gate.lock?.claim.drop();
    const error = this.#eraser.everything(() => game.forget());
    // Whatever failed, the game and the radio follow the settings that remain.
    this.applyDefaults();
    if (!store.settings.pin) network?.restartWithDefaults();
    if (error) return error;
    recentLog.clear();
    log("owner: erased everything");
    return undefined;
  }

  /** For a change that saves no settings of its own: the first one still chooses the PIN. */
  private admitAndSavePin(caller: Caller): SetupError | undefined {
    const { gate, settingsStore: store } = this.#app;
    const first = gate.firstPin(caller);
    return gate.admit(caller) ?? storageError(!first.pin || store.update(first));
  }

  private applyDefaults(): void {
    this.#app.game.setDefaultMode(modeOf(this.#app.settingsStore.settings.mode));
  }
}

function lowerCaseText(field: Uint8Array | undefined): string | undefined {
  return field && decodeLatin1(field).trim().toLowerCase();
}

/** A record from another release may name a mode that this one lacks. */
function modeOf(name: string | undefined): ModeName | undefined {
  return MODE_NAMES.find((known) => known === name);
}
