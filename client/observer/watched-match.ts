import type { GameEvent, Happening, Patch, PlayerSnapshot, Scene, WholeMap } from "../../modules/protocol/messages";
import type { Cell, Slot, Thing, ThingKind } from "../../modules/protocol/things";
import { rival, SLOTS } from "../../modules/shared/geometry";
import { sightRadius } from "../../modules/shared/sight";
import { EAST, Grid, NORTH, reach, SOUTH, WEST } from "./grid";

/** What a player has left on a cell. Each has a byte of `WatchedMatch.marks`: the sides walked through, and these. */
export const SEEN = 16;
export const FRESH = 32;
export const markOf = (marks: number, slot: Slot) => (marks >> (8 * (slot - 1))) & 255;

/** How many of a player's last cells are `FRESH`. */
const TAIL = 28;

/** One player's match so far. */
export interface WatchedPlayer extends PlayerSnapshot {
  facingWest: boolean;
  route: number[];
  scene?: Scene;
  steps: number;
  deadEnds: number;
  cellsSeen: number;
  thefts: number;
  /** How many events of each kind have happened to them. */
  events: Partial<Record<GameEvent["kind"], number>>;
  /** When they first held their own key. */
  keyTime?: number;
  /** The fewest steps that ever parted them from their key, and from their exit with the key in hand. */
  nearestKey: number;
  nearestExit: number;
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
  readonly marks: Uint16Array;
  readonly players: Record<Slot, WatchedPlayer>;
  /** These two are replaced, never changed, so that a reader can tell when to draw them again. */
  things: readonly Thing[];
  flights: readonly Flight[] = [];
  /** Milliseconds of play at the last happening. */
  time: number;
  private readonly lengths: Record<Slot, number>;
  private readonly lock: ThingKind | undefined;
  /** Who was last seen to hold each player's key, unless it has gone home since. */
  private readonly holders: Partial<Record<Slot, Slot>> = {};

  /** `lock` is the kind of thing that holds a key until it is won, in a mode that has one. */
  constructor(map: WholeMap, grid = new Grid(map), lock?: ThingKind) {
    this.lock = lock;
    this.grid = grid;
    this.marks = new Uint16Array(map.width * map.height);
    this.things = map.things;
    this.time = map.elapsed;
    this.players = { 1: this.enter(map.players[0]), 2: this.enter(map.players[1]) };
    for (const slot of SLOTS) {
      const { carrying } = this.players[slot];
      if (carrying) this.holders[carrying] = slot;
      this.arrive(slot);
    }
    this.lengths = { 1: this.remaining(1), 2: this.remaining(2) };
  }

  apply(happening: Happening, time: number): void {
    this.time = time;
    if (happening.t === "patch") this.patch(happening);
    else if (happening.t === "scene") this.players[happening.slot].scene = happening.scene;
    else this.count(happening);
  }

  /** Takes a fresh map of the same match, and keeps the trails. */
  catchUp({ things, players, elapsed }: WholeMap): void {
    this.things = things;
    this.apply({ t: "patch", players }, elapsed);
  }

  find(kind: ThingKind, owner: Slot): Thing | undefined {
    return this.things.find((thing) => thing.kind === kind && thing.owner === owner);
  }

  /** What the player's key is still locked in. */
  lockOn(slot: Slot): Thing | undefined {
    return this.lock && this.find(this.lock, slot);
  }

  /** Whether the rival has the player's key, or has left it where it is. An observer who came late may not know. */
  isRobbed(slot: Slot): boolean {
    return this.holders[slot] === rival(slot);
  }

  /** The steps to what the player needs next: their key, wherever it is, and then their exit. */
  toGoal(slot: Slot): number {
    const player = this.players[slot];
    const goal = player.carrying === slot ? this.find("exit", slot) : this.keyOf(slot);
    return goal ? this.grid.distance(player, goal) : 0;
  }

  /** The shortest walk that would win. */
  remaining(slot: Slot): number {
    const [key, exit] = [this.keyOf(slot), this.find("exit", slot)];
    const afterKey = this.players[slot].carrying !== slot && key && exit ? this.grid.distance(key, exit) : 0;
    return this.toGoal(slot) + afterKey;
  }

  /** From 0 to 1: half for the way to the key, and half for the way out. */
  progress(slot: Slot): number {
    const half = Math.max(this.lengths[slot] / 2, (this.grid.width + this.grid.height) / 2);
    const near = 1 - Math.min(1, this.toGoal(slot) / (1.25 * half));
    return (near + Number(this.players[slot].carrying === slot)) / 2;
  }

  private keyOf(slot: Slot): Cell | undefined {
    const carrier = SLOTS.find((who) => this.players[who].carrying === slot);
    return carrier ? this.players[carrier] : (this.find("key", slot) ?? this.lockOn(slot));
  }

  private enter(player: PlayerSnapshot): WatchedPlayer {
    const counts = { steps: 0, deadEnds: 0, cellsSeen: 0, thefts: 0, nearestKey: Infinity, nearestExit: Infinity };
    return { ...player, ...counts, events: {}, facingWest: player.x > this.grid.width / 2, route: [] };
  }

  private patch({ players, removed = [], added = [] }: Patch): void {
    if (removed.length + added.length > 0) {
      const things = [...this.things];
      for (const { kind, x, y, owner } of removed) {
        const index = things.findIndex((it) => it.kind === kind && it.x === x && it.y === y && it.owner === owner);
        if (index >= 0) things.splice(index, 1);
      }
      this.things = [...things, ...added];
    }
    if (!players) return;
    this.move(1, players[0]);
    this.move(2, players[1]);
  }

  private move(slot: Slot, { x, y, carrying, vision }: PlayerSnapshot): void {
    const player = this.players[slot];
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
    const player = this.players[slot];
    const { route } = player;
    const here = this.grid.indexOf(player);
    if (route.at(-1) !== here) route.push(here);
    this.mark(here, slot, FRESH);
    const stale = route.at(-TAIL - 1);
    if (stale !== undefined && !route.includes(stale, -TAIL)) {
      this.marks[stale] = (this.marks[stale] ?? 0) & ~(FRESH << (8 * (slot - 1)));
    }
    this.look(slot);

    if (player.carrying === slot) {
      this.holders[slot] = slot;
      player.keyTime ??= this.time;
      player.nearestKey = 0;
      player.nearestExit = Math.min(player.nearestExit, this.toGoal(slot));
    } else if (player.nearestKey > 0 && this.find("key", slot)) {
      player.nearestKey = Math.min(player.nearestKey, this.toGoal(slot));
    }
  }

  private look(slot: Slot): void {
    const player = this.players[slot];
    const { width, height } = this.grid;
    const radius = sightRadius(player.vision);
    for (let y = Math.max(0, player.y - radius); y <= Math.min(height - 1, player.y + radius); y++) {
      for (let x = Math.max(0, player.x - radius); x <= Math.min(width - 1, player.x + radius); x++) {
        if (markOf(this.marks[y * width + x] ?? 0, slot) & SEEN) continue;
        this.mark(y * width + x, slot, SEEN);
        player.cellsSeen++;
      }
    }
  }

  private mark(cell: number, slot: Slot, bits: number): void {
    this.marks[cell] = (this.marks[cell] ?? 0) | (bits << (8 * (slot - 1)));
  }

  /** The patch that has moved the player comes before the event. */
  private noteFlight(slot: Slot): void {
    const [from, to] = this.players[slot].route.slice(-2).map((cell) => this.grid.cellAt(cell));
    if (from && to && reach(from, to) > 1) this.flights = [...this.flights, { slot, from, to }];
  }

  private count({ kind, slot, owner }: GameEvent): void {
    if (slot) this.players[slot].events[kind] = (this.players[slot].events[kind] ?? 0) + 1;
    if (slot && kind === "carried") this.noteFlight(slot);
    if (!owner) return;
    if (kind === "key_returned") this.holders[owner] = undefined;
    if (kind !== "pickup" || !slot) return;
    // A thief who picks their own loot up again has not stolen twice.
    if (owner !== slot && !this.isRobbed(owner)) this.players[slot].thefts++;
    this.holders[owner] = slot;
  }
}

const sideTowards = (dx: number, dy: number) => (dx ? (dx > 0 ? EAST : WEST) : dy > 0 ? SOUTH : NORTH);
