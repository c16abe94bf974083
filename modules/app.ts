// The whole portable server. A shell supplies the ports and moves bytes; everything else is put together here.
import { Gate } from "./access/gate";
import { Lock } from "./access/lock";
import { Archive } from "./history/archive";
import { historyRoute } from "./history/route";
import { pageRoute } from "./http/page";
import { Refusals } from "./http/refusals";
import { json, wrongMethod } from "./http/responses";
import { Router } from "./http/router";
import type { Service } from "./http/service";
import type { Request, Response, Route, Source } from "./http/types";
import type { MazeMaker } from "./maze/types";
import { MODES } from "./modes";
import { Owner, type OwnerPorts } from "./owner/owner";
import type { Clock, PeerListener, Peer, Random, RecordStore } from "./ports";
import type { Health } from "./protocol/setup";
import { GameServer } from "./room/game-server";
import type { GameOptions } from "./room/state";
import { SettingsStore } from "./settings/store";
import { Network } from "./wifi/network";
import type { Radio } from "./wifi/radio";

export const VERSION = "1.0.0";

/** A simulated board may have the same data folder, and its settings are not the computer's. */
const COMPUTER_KEY = "computer";

export interface Shell extends OwnerPorts {
  engine: "node" | "xs";
  clock: Clock;
  random: Random;
  records: RecordStore;
  page: Source;
  makeMaze: MazeMaker;
  /** A shell with a radio gets the network manager. `routes` are a simulated radio's controls. */
  wifi?: { radio: Radio; routes: readonly Route[] };
  /** The `http://` address for the lobby to show, given the radio's numeric address if there is one. */
  address(radioAddress: string | undefined): string;
  /** The shell's own figures for `/health`. */
  health(): object;
}

export class App implements Service {
  readonly refusals: Refusals;
  readonly game: GameServer;
  readonly settingsStore: SettingsStore;
  readonly gate: Gate;
  readonly network: Network | undefined;
  readonly #shell: Shell;
  readonly #owner: Owner;
  readonly #router: Router;
  readonly #startedAt: number;

  constructor(shell: Shell, options: GameOptions) {
    const { clock, random, log, recentLog, files, makeMaze, wifi } = shell;
    this.#shell = shell;
    this.#startedAt = clock.now();
    const settingsStore = (this.settingsStore = new SettingsStore(shell.records, log, wifi ? undefined : COMPUTER_KEY));
    const lock = wifi && new Lock(settingsStore, shell);
    const gate = (this.gate = new Gate(lock, () => this.game.runId));
    this.refusals = new Refusals(() => this.address(), settingsStore);
    this.#owner = new Owner(shell, this);

    const game = (this.game = new GameServer(clock, {
      options,
      random,
      log,
      makeMaze,
      modes: MODES,
      historyWriter: new Archive(files, log),
      getAddress: () => ({ address: this.address(), wifi: this.network?.mode, change: this.network?.change }),
    }));

    const network = (this.network =
      wifi &&
      lock &&
      new Network(
        { radio: wifi.radio, settingsStore, gate, lock, rescue: lock.rescue, files, clock, random, log, recentLog },
        { playing: () => game.playing, interrupt: () => game.interrupt(), changed: () => game.addressChanged() },
      ));

    const routes: Route[] = [
      (request) => this.publicRoute(request) ?? this.#owner.answer(request),
      historyRoute(files),
    ];
    if (wifi && network) routes.push(network.route, ...wifi.routes);
    routes.push(pageRoute(shell.page, settingsStore));
    this.#router = new Router({ foreign: network?.portal, routes, site: settingsStore, refusals: this.refusals, log });
  }

  /** Loads the settings, and starts the radio if there is one. On the chip, nothing can listen before this. */
  start(): void {
    this.settingsStore.load();
    this.#owner.start();
    if (this.#shell.wifi) this.gate.lock?.start(this.#shell.wifi.radio.poweredUp);
    this.network?.start();
  }

  respond(request: Request): Response {
    return this.#router.respond(request);
  }

  connect(peer: Peer): PeerListener {
    return this.game.connect(peer);
  }

  health(): Health {
    const shell = this.#shell;
    const { refused, ...game } = this.game.health();
    const health = {
      version: VERSION,
      engine: shell.engine,
      uptime: shell.clock.now() - this.#startedAt,
      wifi: this.network?.mode,
      ...game,
      refusals: { game: refused, transport: this.refusals.counts },
      ...shell.health(),
    };
    return health;
  }

  private address(): string {
    return this.#shell.address(this.network?.address);
  }

  private publicRoute({ method, path }: Request): Response | undefined {
    if (path !== "/health" && path !== "/api/invitation") return undefined;
    if (method !== "GET") return wrongMethod("GET, HEAD");
    return json(path === "/health" ? this.health() : { network: this.network?.invitation ?? null });
  }
}
