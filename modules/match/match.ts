import type { Maze } from "../maze/types";
import type { Play } from "../protocol/commands";
import type { ErrorCode, GameEvent, Outcome, Scene, SceneUpdate } from "../protocol/messages";
import type { Cell, Direction, Pair, Slot, Thing } from "../protocol/things";
import { ofSlot, rival, sameCell, STEPS } from "../shared/geometry";
import { SIGHT } from "../shared/sight";
import { TUNING } from "../tuning";
import { handOver, Key, keysUnder } from "./keys";
import type { ModeRules, RulesMaker, MatchApi } from "./mode";
import { News } from "./news";
import { isPickup, PICKUPS } from "./pickups";
import { MatchPlayer } from "./player";

export interface MatchOptions {
  seed: number;
  cooldown: number;
  hints: boolean;
  mode: RulesMaker;
}

/**
 * The rules of the race. Times are milliseconds of play, so pauses do not exist here, and the same maze and the same
 * calls always give the same match. Before `play`, the caller brings it up to date with `tick`.
 */
export class Match implements MatchApi {
  readonly maze: Maze;
  readonly seed: number;
  readonly cooldown: number;
  readonly players: Pair<MatchPlayer>;
  readonly keys: Pair<Key>;
  readonly mode: ModeRules;
  /** Keys, bare stands and the mode's things, in an order that tells nothing of how they came to be there. */
  readonly loose: Thing[] = [];
  readonly scenes: [SceneUpdate?, SceneUpdate?] = [];
  /** Set by the first exit, and final once `decidedAt` has come. */
  outcome: Outcome | undefined;
  decidedAt = Infinity;
  /** When `tick` is next needed. */
  due = Infinity;
  #rulesDue = Infinity;
  #time = 0;
  #news: News | undefined;

  constructor(maze: Maze, rules: MatchOptions) {
    this.maze = maze;
    this.seed = rules.seed;
    this.cooldown = rules.cooldown;
    this.players = [new MatchPlayer(1, maze), new MatchPlayer(2, maze)];
    this.keys = [new Key(1, maze.stands[0], this), new Key(2, maze.stands[1], this)];
    this.mode = rules.mode(this);
    if (rules.hints) for (const { guide } of this.players) guide.start(this.mode.guideTimes?.() ?? TUNING);
    this.settle();
    // The opening position reaches everyone whole; only what the mode has said is news.
    this.news().added.length = 0;
  }

  /** Applies one command, or says why not and changes nothing. */
  play(slot: Slot, play: Play, seq: number, time: number): ErrorCode | undefined {
    const player = ofSlot(this.players, slot);
    if (player.escaped || time >= this.decidedAt) return "wrong_phase";
    this.#time = time;
    const refusal =
      play.t === "act"
        ? this.mode.act(slot, play.action, play.arg, time)
        : (this.mode.hinders(slot, time) ?? (play.t === "move" ? this.move(player, play.dir) : this.drop(player)));
    if (refusal) return refusal;
    player.ack = seq;
    if (this.keys[0].theft === "unnoticed") this.mindStand(this.keys[0]);
    if (this.keys[1].theft === "unnoticed") this.mindStand(this.keys[1]);
    if (this.#news) this.mode.changed?.(time);
    this.settle();
    return undefined;
  }

  /** Runs everything that has fallen due, each at its own time. */
  tick(time: number): void {
    while (this.due <= time) {
      const due = (this.#time = this.due);
      this.#news ??= new News();
      if (this.#rulesDue <= due) {
        for (const key of this.keys) if (key.returnsAt <= due) this.returnKey(key);
        for (const player of this.players) player.guide.tick(due);
      }
      if (this.mode.due() <= due) this.mode.tick(due);
      this.settle();
    }
  }

  /** Everything since the last call, or nothing if all that happened was a plain step. */
  takeNews(): News | undefined {
    const news = this.#news;
    this.#news = undefined;
    return news;
  }

  add(thing: Thing): void {
    this.loose.push(thing);
    this.loose.sort(byPlace);
    this.news().added.push(thing);
  }

  remove(thing: Thing): void {
    const index = this.loose.indexOf(thing);
    if (index < 0) return;
    this.loose.splice(index, 1);
    this.news().remove(thing);
  }

  useUp(fixture: Thing): void {
    this.maze.removeFixture(fixture.x, fixture.y);
    this.news().remove(fixture);
  }

  carry(slot: Slot, to: Cell): void {
    const player = ofSlot(this.players, slot);
    if (sameCell(player, to)) return;
    this.tell(slot, { kind: "carried" });
    this.enter(player, to.x, to.y);
  }

  loseKey(slot: Slot, at: Cell): void {
    const player = ofSlot(this.players, slot);
    const owner = player.hand;
    if (owner === null) return;
    ofSlot(this.keys, owner).dropFrom(player, at, this.#time);
    this.tell(slot, { kind: "drop", owner });
  }

  reach(slot: Slot): void {
    const player = ofSlot(this.players, slot);
    if (player.hand === null) this.pickUp(player, this.freeKeyUnder(player));
  }

  grantVision(slot: Slot): void {
    ofSlot(this.players, slot).vision = SIGHT.visionMoves;
    this.tell(slot, { kind: "vision" });
  }

  tell(slot: Slot, event: Omit<GameEvent, "t" | "slot">): void {
    this.note({ t: "event", ...event, slot }, slot, true);
  }

  show(slot: Slot, scene: Scene): void {
    const update: SceneUpdate = { t: "scene", slot, scene };
    this.scenes[slot - 1] = update;
    this.note(update, slot, true);
  }

  private news(): News {
    return (this.#news ??= new News());
  }

  private note(message: GameEvent | SceneUpdate, player: Slot | null, observers: boolean): void {
    this.news().notes.push({ message, player, observers });
  }

  private move(player: MatchPlayer, dir: Direction): ErrorCode | undefined {
    if (this.#time < player.restedAt) return "cooldown";
    const step = STEPS[dir];
    const leaving = player.exitOpen && dir === player.exit.dir;
    if (!leaving && this.maze.wallsAt(player.x, player.y) & step.wall) return "blocked";
    if (player.vision > 0) player.vision--;
    if (leaving) {
      this.escape(player);
    } else {
      this.enter(player, player.x + step.dx, player.y + step.dy);
      this.mode.stepped(player.slot, this.#time);
      player.restedAt = this.#time + this.mode.cooldown(player.slot, this.cooldown);
    }
    return undefined;
  }

  private drop(player: MatchPlayer): ErrorCode | undefined {
    if (player.hand === null) return "empty_handed";
    if (!this.mode.holdsKeys(player)) return "blocked";
    const other = this.freeKeyUnder(player);
    this.loseKey(player.slot, player);
    this.pickUp(player, other);
    return undefined;
  }

  private enter(player: MatchPlayer, x: number, y: number): void {
    player.x = x;
    player.y = y;
    if (this.keys[0].liesAt(player) || this.keys[1].liesAt(player)) this.reach(player.slot);

    const other = ofSlot(this.players, rival(player.slot));
    if (other.x === x && other.y === y && !other.escaped) this.meet(player.slot);

    const fixture = this.maze.fixtureAt(x, y);
    player.onCompass = fixture?.kind === "compass";
    if (fixture) this.touch(player, fixture);
  }

  private touch(player: MatchPlayer, fixture: Thing): void {
    if (isPickup(fixture.kind)) {
      const pickup = PICKUPS[fixture.kind];
      if (pickup.usedUp) this.useUp(fixture);
      pickup.apply(this, player.slot);
    } else if (sameCell(player, player.exit) && player.hand !== player.slot) {
      this.tell(player.slot, { kind: "exit_locked" });
    } else {
      this.mode.touched?.(player.slot, fixture);
    }
  }

  private meet(visitor: Slot): void {
    handOver(this.players, this.keys);
    this.note({ t: "event", kind: "meeting" }, 1, false);
    this.note({ t: "event", kind: "meeting" }, 2, false);
    this.note({ t: "event", kind: "meeting", slot: visitor }, null, true);
  }

  private freeKeyUnder(player: MatchPlayer): Key | undefined {
    return keysUnder(player, this.keys).find((key) => !this.mode.guards(key.owner));
  }

  private pickUp(player: MatchPlayer, key: Key | undefined): void {
    if (!key) return;
    key.takeInto(player);
    this.tell(player.slot, { kind: "pickup", owner: key.owner });
  }

  private returnKey(key: Key): void {
    key.returnToStand();
    this.note({ t: "event", kind: "key_returned", owner: key.owner }, null, true);
    this.mode.changed?.(this.#time);
  }

  /** Nobody is told that a key is missed. It counts as news so that `settle` sees the key's timer. */
  private mindStand(key: Key): void {
    if (key.missedBy(ofSlot(this.players, key.owner), this.#time)) this.news();
  }

  private escape(player: MatchPlayer): void {
    player.escaped = true;
    if (this.outcome) {
      this.outcome = { winner: null, reason: "tie" };
    } else {
      this.outcome = { winner: player.slot, reason: "exit" };
      this.decidedAt = this.#time + TUNING.drawWindowMs + 1;
    }
  }

  /** Draws the consequences of a change. A plain step has none but an exit that shuts or opens, and skips the rest. */
  private settle(): void {
    this.mindExit(this.players[0]);
    this.mindExit(this.players[1]);
    if (this.#news) {
      const first = this.players[0];
      const second = this.players[1];
      if (first.hand === 1) first.guide.keyFound(this.#time);
      if (second.hand === 2) second.guide.keyFound(this.#time);
      this.#rulesDue = Math.min(this.keys[0].returnsAt, this.keys[1].returnsAt, first.guide.due, second.guide.due);
    }
    this.due = Math.min(this.#rulesDue, this.mode.due());
  }

  private mindExit(player: MatchPlayer): void {
    const open = player.hand === player.slot && sameCell(player, player.exit);
    if (open && !player.exitOpen) this.tell(player.slot, { kind: "exit_open" });
    player.exitOpen = open;
  }
}

function byPlace(a: Thing, b: Thing): number {
  return a.y - b.y || a.x - b.x || (a.owner ?? 0) - (b.owner ?? 0) || Number(a.kind > b.kind) - Number(a.kind < b.kind);
}
