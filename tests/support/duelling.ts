// Staging a Duel through two pages. Every way is found from the observers' map, so any maze will do.
import type { Page } from "@playwright/test";
import { reach } from "../../client/observer/grid";
import { WatchedMatch } from "../../client/observer/watched-match";
import { sameCell } from "../../modules/shared/geometry";
import { SIGHT } from "../../modules/shared/sight";
import { button, join, start, tapKey, walk } from "./browser";
import { Client } from "./client";
import { BACK } from "./corridor";
import { wordsOn } from "./languages";
import { findRoute } from "./route";

export class Duellist {
  page: Page;
  slot: 1 | 2;
  /** A protocol observer. */
  scout: Client;

  constructor(page, slot, scout) {
    Object.assign(this, { page, slot, scout });
  }

  /** The match as it stands. */
  async look() {
    await this.scout.settle();
    const { log } = this.scout;
    const map = this.scout.last("map");
    const match = new WatchedMatch(map);
    for (const message of log.slice(log.indexOf(map))) if (message.t === "patch") match.apply(message, 0);
    return match;
  }

  /** The way to the nearest cell that passes the test, round the keys and sparks that lie elsewhere. */
  async wayTo(wanted: (cell, match: WatchedMatch) => boolean) {
    const match = await this.look();
    const here = match.player(this.slot);
    const [nearest] = Array.from(match.grid.walls, (_, index) => match.grid.cellAt(index))
      .filter((cell) => wanted(cell, match))
      .sort((a, b) => match.grid.distance(a, here) - match.grid.distance(b, here));
    const loot = match.things.filter(({ kind }) => kind === "key" || kind === "spark");
    return findRoute(this.scout.last("map"), here, nearest, loot);
  }

  wayToThing(kind: string, owner = undefined) {
    return this.wayTo((cell, { things }) =>
      things.some((it) => it.kind === kind && it.owner === owner && sameCell(it, cell)),
    );
  }

  /** Stops `short` steps before it. */
  async visit(kind: string, owner = undefined, short = 0) {
    const way = await this.wayToThing(kind, owner);
    return walk(this.page, way.slice(0, way.length - short));
  }

  /** Takes the rival's key to a dead end that cannot be seen from its stand, where nobody will come by chance. */
  async stealAndHide() {
    const victim = this.slot === 1 ? 2 : 1;
    await this.visit("key", victim);
    const isHideout = (cell, match) =>
      match.grid.isDeadEnd(cell) &&
      reach(cell, match.race.find("stand", victim)) > SIGHT.visionRadius &&
      !match.things.some((it) => sameCell(it, cell));
    await walk(this.page, await this.wayTo(isHideout));
    await tapKey(this.page, "Space");
    await this.scout.next("event", ({ kind }) => kind === "drop");
  }

  /** Comes near the rival but out of their sight, and walks to and fro there until `done`. */
  async prowl(done: () => Promise<boolean>) {
    const behindWalls = (cell, match) => reach(cell, match.player(3 - this.slot)) === SIGHT.visionRadius + 2;
    const way = await this.wayTo((cell, match) => behindWalls(cell, match) && !sameCell(cell, match.player(this.slot)));
    await walk(this.page, way);
    while (!(await done())) await walk(this.page, [BACK[way.at(-1)], way.at(-1)]);
  }

  /** Fetches their own key, wherever it lies. A hidden one may go home meanwhile. */
  async fetchKey() {
    while ((await this.look()).player(this.slot).carrying !== this.slot) await this.visit("key", this.slot);
  }

  /** Walks to the door with the key, and out. */
  async escape() {
    await this.visit("exit", this.slot);
    await walk(this.page, [(await this.look()).race.find("exit", this.slot).dir]);
  }
}

/** Seats both pages and starts a Duel. `inLobby` runs once it has been chosen. */
export async function startDuel(server, pages: Page[], inLobby = async () => undefined, names = ["Аня", "Боря"]) {
  for (const [index, page] of pages.entries()) await join(page, names[index]);
  const scout = await Client.observer(server);
  await button(pages[0], wordsOn(pages[0]).modes.duel).click();
  await inLobby();
  await start(pages[0], pages[1]);
  await scout.next("map");
  return pages.map((page, index) => new Duellist(page, index + 1, scout));
}
