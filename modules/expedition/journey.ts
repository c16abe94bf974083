import type { ErrorCode } from "../protocol/messages";
import type { Cell } from "../protocol/things";
import { sameCell } from "../shared/geometry";
import { type Argument, isAction, takesTurn } from "./actions";
import type { Challenge } from "./challenge";
import { TRIALS } from "./puzzles/phases";
import { Rooms } from "./puzzles/rooms";
import { Vault } from "./puzzles/vault";
import type { TimerListener } from "./scheduler";
import { type Chart, isMainland } from "./sea/chart";
import { Sea } from "./sea/sea";
import { distance, type Goal, isSite, nearest } from "./sites";
import type { ExpeditionPlayer } from "./player";
import { EXPEDITION } from "./tuning";
import { Volcano } from "./volcano/volcano";
import type { Action, Line, Scene, Trial } from "./wire";

type TimerName = "intro" | "nightfall" | "daybreak";

/** One player's whole expedition: hands each step and action to the challenges, and keeps the scene and the guide. */
export class Journey implements TimerListener<TimerName> {
  readonly player: ExpeditionPlayer;
  readonly sea: Sea;
  readonly volcano: Volcano;
  readonly rooms: Rooms;
  readonly vault: Vault;
  // The match reads these two on every move, so they are cached and updated by `refresh`.
  #goal: Goal | undefined;
  moveRefusal: ErrorCode | undefined;
  /** The trial that the guide leads to. */
  #guidedTrial: Trial | undefined;
  /** The place in that trial that it leads to. */
  #destination: Goal | undefined;
  #inCorridor = true;
  /** Where the player last knew their key to lie. Cleared when they return to that cell. */
  #keyLeftAt: Cell | undefined;

  constructor(player: ExpeditionPlayer, chart: Chart) {
    this.player = player;
    this.sea = new Sea(player, chart);
    this.volcano = new Volcano(player);
    this.rooms = new Rooms(player);
    this.vault = new Vault(player);
    player.clock.after(0, this, "intro");
    player.clock.after(EXPEDITION.dayMs, this, "nightfall");
    this.refresh();
  }

  /** Where the guide points: after the vault, at the key, and with that in hand at the exit. */
  waypoint(): Cell {
    if (this.#goal) return this.sea.wayTo(this.#goal);
    const { racer } = this.player;
    const end = racer.holdsOwnKey ? racer.exit : this.keyPlace();
    return this.sea.wayTo(this.sea.here ? this.sea.ashore(end) : end);
  }

  stepped(time: number): void {
    const { player } = this;
    const { walker, turns, match } = player;
    player.clock.now = time;
    turns.now++;

    const fixture = this.vault.thingAt(walker) ?? player.racer.fixture;
    const site = fixture && (fixture.kind === "vault" || isSite(fixture.kind)) ? fixture : undefined;
    const inCorridor = !site && isMainland(match.maze.groundAt(walker.x, walker.y));
    if (!inCorridor || !this.#inCorridor) {
      const own = site?.owner === walker.slot ? site : undefined;
      if (site && !own && site.kind !== "landing") player.say("not_yours");
      // Most strokes in open water leave the scene as it is. `Sea` sets the flag for those that change it.
      if (site || !this.sea.here) player.sceneChanged = true;
      this.sea.arrive(own);
      this.volcano.arrive(own);
      this.rooms.arrive(own);
      this.vault.arrive(own);
      // Entering an unfinished trial points the guide at that trial.
      if (this.volcano.here && !player.won("volcano")) this.#guidedTrial = "volcano";
      if (this.rooms.inUnsolvedRoom) this.#guidedTrial = "rooms";
      this.#inCorridor = inCorridor;
    }
    if (turns.due <= turns.now) turns.advance(turns.now);
    if (player.sceneChanged) this.refresh();
  }

  act(action: string, arg: Argument, time: number): ErrorCode | undefined {
    const { player } = this;
    if (!isAction(action)) return "malformed";
    if (this.sea.rejects(action, arg) || this.landChallenge?.rejects(action, arg)) return "malformed";
    if (player.busy && action !== "look") return "busy";

    player.clock.now = time;
    if (action !== "hint") this.volcano.stopWaiting();
    if (takesTurn(action, arg)) player.turns.now++;
    this.answer(action, arg);
    player.turns.advance(player.turns.now);
    this.refresh();
    return undefined;
  }

  tick(time: number): void {
    if (this.player.clock.due > time) return;
    this.player.clock.advance(time);
    this.refresh();
  }

  onTimer(name: TimerName): void {
    const { player } = this;
    player.night = name === "nightfall";
    player.say(name);
    if (name === "nightfall") player.clock.after(EXPEDITION.nightMs, this, "daybreak");
    if (name === "daybreak") player.clock.after(EXPEDITION.dayMs, this, "nightfall");
  }

  /** Updates the guide and `moveRefusal`, and sends the scene if it has changed. */
  refresh(): void {
    const { player } = this;
    this.vault.readFragments();
    this.#goal = this.chooseGoal();
    this.moveRefusal = player.busy ? "busy" : this.volcano.aloft ? "aloft" : undefined;
    player.sceneChanged = false;

    const scene = this.describe();
    player.walker.thinking = scene.at === "room" || scene.at === "vault" || scene.at === "volcano";
    player.match.show(player.walker.slot, scene);
  }

  /** The volcano, the rooms or the vault, if the player is in one. Not the sea, which answers some actions anywhere. */
  private get landChallenge(): Challenge | undefined {
    const { volcano, rooms, vault } = this;
    return volcano.here ? volcano : rooms.here ? rooms : vault.here ? vault : undefined;
  }

  private get corridorSight(): Line {
    if (this.sea.onBeach) return "look.beach";
    return this.player.night ? "look.maze_night" : "look.maze";
  }

  /** The guide must not reveal a theft, so it follows a stolen key only after its owner has seen the empty stand. */
  private keyPlace(): Cell {
    const { racer, walker } = this.player;
    const { lying, theft, stand } = racer.key;
    if (theft !== "unnoticed") return (this.#keyLeftAt = lying) ?? racer.rival.walker;
    if (this.#keyLeftAt && sameCell(walker, this.#keyLeftAt)) this.#keyLeftAt = undefined;
    return this.#keyLeftAt ?? stand;
  }

  private answer(action: Action, arg: Argument): void {
    const { player } = this;
    if (player.busy) return player.say("look.busy");
    if (action === "guide" && this.#guidedTrial) return this.guideToNext(this.#guidedTrial);

    const rooms = this.rooms.solved;
    const { sea, landChallenge } = this;
    const answered = sea.act(action, arg) ? sea : landChallenge?.act(action, arg) && landChallenge;
    if (!answered) return player.say(action === "look" ? this.corridorSight : "useless");
    // Acting in a trial points the guide at it. After a room is solved, the guide picks the nearest trial again.
    const trial = answered === sea ? "sea" : answered === this.volcano ? "volcano" : answered === this.rooms && "rooms";
    if (this.rooms.solved > rooms) this.#guidedTrial = undefined;
    else if (trial && answered.here && action !== "look" && !player.won(trial)) this.#guidedTrial = trial;
  }

  private unfinished(): Trial[] {
    return TRIALS.filter((trial) => !this.player.won(trial));
  }

  private guideToNext(current: Trial): void {
    const trials = this.unfinished();
    this.#guidedTrial = trials[(trials.indexOf(current) + 1) % trials.length];
    this.player.say("guide", this.#guidedTrial);
  }

  private chooseGoal(): Goal | undefined {
    if (this.vault.open) return undefined;
    const { walker } = this.player;
    if (!this.#guidedTrial || this.player.won(this.#guidedTrial)) this.#guidedTrial = this.nearestTrial();
    const goals = (this.#guidedTrial ? this[this.#guidedTrial] : this.vault).goals();
    const destination = this.#destination;
    // Keep the last destination while it is valid. Corridors wind, so always taking the nearest could go back and forth
    // for ever.
    const kept = destination && goals.length > 1 ? goals.find((each) => sameCell(each, destination)) : undefined;
    const goal = kept ?? nearest(walker, goals);
    this.#destination = goal;
    // At sea, lead to a shore first: the straight line to the goal could drown the swimmer.
    return goal && this.sea.here && this.#guidedTrial !== "sea" ? this.sea.ashore(goal) : goal;
  }

  private nearestTrial(): Trial | undefined {
    const { player } = this;
    let best: Trial | undefined;
    let least = Infinity;
    for (let index = 0, trial; (trial = TRIALS[index]); index++) {
      const goal = !player.won(trial) && nearest(player.walker, this[trial].goals());
      if (!goal || distance(player.walker, goal) >= least) continue;
      least = distance(player.walker, goal);
      best = trial;
    }
    return best;
  }

  private describe(): Scene {
    const { items, fragments, night, busy } = this.player;
    const { sea, rooms, vault } = this;
    const scene: Scene = {
      offers: [],
      items: rooms.withItems(items),
      fragments,
      verses: vault.verses,
      rooms: rooms.solved,
    };
    (sea.here ? sea : this.landChallenge)?.describe(scene);
    if (busy) scene.offers.length = 0;
    scene.offers.push("look");
    if (busy && scene.advice) scene.advice = "pause";
    if (!busy && !scene.at && TRIALS.length - fragments.length > 1) scene.offers.push("guide");
    if (this.#goal) scene.goal = this.#goal.kind;
    if (this.#goal?.variant) scene.goalVariant = this.#goal.variant;
    if (night) scene.night = true;
    if (busy) scene.busy = busy;
    return scene;
  }
}
