// The whole portable server. A shell supplies the ports and moves bytes; everything else is put together here.
import { Archive } from "./history/archive";
import { historyRoute } from "./history/route";
import { pageRoute } from "./http/page";
import { Refusals } from "./http/refusals";
import { json, wrongMethod } from "./http/responses";
import { Router } from "./http/router";
import type { Request, Response, Route, Service, Source } from "./http/types";
import type { MazeMaker } from "./maze/types";
import { MODES } from "./modes";
import type { Clock, FileStore, PeerListener, Log, Peer, Random, RecordStore } from "./ports";
import { Game } from "./room/game";
import type { GameOptions } from "./room/prepare-match";
import { Network } from "./wifi/network";
import type { Radio } from "./wifi/radio";

export const VERSION = "1.0.0";

export interface Shell {
  engine: "node" | "xs";
  clock: Clock;
  random: Random;
  log: Log;
  files: FileStore;
  page: Source;
  makeMaze: MazeMaker;
  /** A shell with a radio gets the network manager and its setup page. `routes` are a simulated radio's controls. */
  wifi?: { radio: Radio; records: RecordStore; routes: readonly Route[] };
  /** The `http://` address for the lobby to show, given the radio's numeric address if there is one. */
  address(radioAddress: string | undefined): string;
  /** The shell's own figures for `/health`. */
  health(): object;
}

export class App implements Service {
  readonly refusals = new Refusals(() => this.address());
  readonly game: Game;
  readonly #shell: Shell;
  readonly #network: Network | undefined;
  readonly #router: Router;
  readonly #startedAt: number;

  constructor(shell: Shell, options: GameOptions) {
    const { clock, random, log, files, makeMaze, wifi } = shell;
    this.#shell = shell;
    this.#startedAt = clock.now();

    const dependencies = { options, random, log, makeMaze, modes: MODES, historyWriter: new Archive(files, log) };
    const game = (this.game = new Game(clock, dependencies, () => ({
      address: this.address(),
      wifi: this.#network?.mode,
      change: this.#network?.change,
    })));

    const announce = (): void => game.room.announce();
    const network = (this.#network =
      wifi &&
      new Network(
        { radio: wifi.radio, records: wifi.records, clock, random, log },
        { playing: () => game.room.playing, interrupt: () => game.interrupt(), settled: announce, moved: announce },
      ));

    const routes: Route[] = [(request) => this.publicRoute(request), historyRoute(files)];
    if (wifi && network) routes.push(network.route, ...wifi.routes);
    routes.push(pageRoute(shell.page));
    this.#router = new Router({ foreign: network?.portal, routes, refusals: this.refusals, log });
  }

  /** Starts the radio, if there is one. On the chip, nothing can listen before this. */
  start(): void {
    this.#network?.start();
  }

  respond(request: Request): Response {
    return this.#router.respond(request);
  }

  connect(peer: Peer): PeerListener {
    return this.game.connect(peer);
  }

  health(): object {
    const shell = this.#shell;
    const { refused, ...game } = this.game.health();
    return {
      version: VERSION,
      engine: shell.engine,
      uptime: shell.clock.now() - this.#startedAt,
      wifi: this.#network?.mode,
      ...game,
      refusals: { game: refused, transport: this.refusals.counts },
      ...shell.health(),
    };
  }

  private address(): string {
    return this.#shell.address(this.#network?.address);
  }

  private publicRoute({ method, path }: Request): Response | undefined {
    if (path !== "/health" && path !== "/api/invitation") return undefined;
    if (method !== "GET") return wrongMethod("GET, HEAD");
    return json(path === "/health" ? this.health() : { network: this.#network?.invitation ?? null });
  }
}
