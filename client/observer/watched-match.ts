import type { GameEvent, MatchUpdate, Patch, PlayerSnapshot, Scene, WholeMap } from "../../modules/protocol/messages";
import type { Cell, Slot, Thing, ThingKind } from "../../modules/protocol/things";
import { sightRadius } from "../../modules/shared/sight";
import { ofSlot, slotsOf } from "../../modules/shared/slots";
import { EAST, Grid, NORTH, reach, SOUTH, WEST } from "./grid";
import { Race } from "./race";
import { patched } from "./things";

/** Bits of a player's `marks`. The low four bits are the sides of the cell that they have walked through. */
export const SEEN = 16;
export const FRESH = 32;

/** How many of a player's last cells are `FRESH`. */
const TAIL = 28;

/** One player's match so far. */
export interface WatchedPlayer extends PlayerSnapshot {
  facingWest: boolean;
  route: number[];
  /** One byte for each cell of the map. */
  marks: Uint8Array;
  scene?: Scene;
  steps: number;
  deadEnds: number;
  cellsSeen: number;
  /** How many events of each kind have happened to them. */
  events: Partial<Record<GameEvent["kind"], number>>;
}

/** A move by other means than steps, which leaves no trail. */
export interface Flight {
  slot: Slot;
  from: Cell;
  to: Cell;
}

/** A match as an observer knows it: the map, and everything that has happened on it since. */
export class WatchedMatch {
  readonly grid: Grid;
  readonly players: readonly WatchedPlayer[];
  readonly slots: readonly Slot[];
  /** These two are replaced, never changed, so that a reader can tell when to draw them again. */
  things: readonly Thing[];
  flights: readonly Flight[] = [];
  /** Milliseconds of play at the last update. */
  time: number;
  readonly race: Race;

  /** `taskKind` is the kind of thing that marks a player's task on the map, in a mode that has one. */
  constructor(map: WholeMap, grid = new Grid(map), taskKind?: ThingKind) {
    this.grid = grid;
    this.things = map.things;
    this.time = map.elapsed;
    this.players = map.players.map((player) => this.enter(player));
    this.slots = slotsOf(map.players);
    this.race = new Race(this, taskKind);
    for (const slot of this.slots) this.arrive(slot);
  }

  apply(update: MatchUpdate, time: number): void {
    this.time = time;
    if (update.t === "patch") this.patch(update);
    else if (update.t === "scene") this.player(update.slot).scene = update.scene;
    else this.count(update);
  }

  /** Takes a fresh map of the same match, and keeps the trails. */
  catchUp({ things, players, elapsed }: WholeMap): void {
    this.things = things;
    this.apply({ t: "patch", players }, elapsed);
  }

  player(slot: Slot): WatchedPlayer {
    return ofSlot(this.players, slot);
  }

  private enter(player: PlayerSnapshot): WatchedPlayer {
    const counts = { steps: 0, deadEnds: 0, cellsSeen: 0 };
    const marks = new Uint8Array(this.grid.walls.length);
    return { ...player, ...counts, marks, events: {}, facingWest: player.x > this.grid.width / 2, route: [] };
  }

  private patch(patch: Patch): void {
    this.things = patched(this.things, patch);
    // A race has no newcomers. Only a mode whose own view failed to load can bring any.
    patch.players?.slice(0, this.players.length).forEach((player, index) => this.move(index + 1, player));
  }

  private move(slot: Slot, { x, y, carrying, vision }: PlayerSnapshot): void {
    const player = this.player(slot);
    const [dx, dy] = [x - player.x, y - player.y];
    if (!dx && !dy && carrying === player.carrying && vision === player.vision) return;
    const from = this.grid.indexOf(player);
    Object.assign(player, { x, y, carrying, vision });
    if (dx) player.facingWest = dx < 0;
    if (Math.abs(dx) + Math.abs(dy) === 1) {
      this.mark(from, slot, sideTowards(dx, dy));
      this.mark(this.grid.indexOf(player), slot, sideTowards(-dx, -dy));
      player.steps++;
      if (this.grid.isDeadEnd(player)) player.deadEnds++;
    }
    this.arrive(slot);
  }

  private arrive(slot: Slot): void {
    const player = this.player(slot);
    const { route, marks } = player;
    const here = this.grid.indexOf(player);
    if (route.at(-1) !== here) route.push(here);
    this.mark(here, slot, FRESH);
    const stale = route.at(-TAIL - 1);
    if (stale !== undefined && !route.includes(stale, -TAIL)) {
      marks[stale] = (marks[stale] ?? 0) & ~FRESH;
    }
    this.look(slot);
    this.race.onArrival(slot);
  }

  private look(slot: Slot): void {
    const player = this.player(slot);
    const { width, height } = this.grid;
    const radius = sightRadius(player.vision);
    for (let y = Math.max(0, player.y - radius); y <= Math.min(height - 1, player.y + radius); y++) {
      for (let x = Math.max(0, player.x - radius); x <= Math.min(width - 1, player.x + radius); x++) {
        if ((player.marks[y * width + x] ?? 0) & SEEN) continue;
        this.mark(y * width + x, slot, SEEN);
        player.cellsSeen++;
      }
    }
  }

  private mark(cell: number, slot: Slot, bits: number): void {
    const { marks } = this.player(slot);
    marks[cell] = (marks[cell] ?? 0) | bits;
  }

  /** The patch that has moved the player comes before the event. */
  private noteFlight(slot: Slot): void {
    const [from, to] = this.player(slot)
      .route.slice(-2)
      .map((cell) => this.grid.cellAt(cell));
    if (from && to && reach(from, to) > 1) this.flights = [...this.flights, { slot, from, to }];
  }

  private count(event: GameEvent): void {
    const { kind, slot } = event;
    if (slot) this.player(slot).events[kind] = (this.player(slot).events[kind] ?? 0) + 1;
    if (slot && kind === "carried") this.noteFlight(slot);
    this.race.onEvent(event);
  }
}

const sideTowards = (dx: number, dy: number) => (dx ? (dx > 0 ? EAST : WEST) : dy > 0 ? SOUTH : NORTH);
