import type { ErrorCode } from "../protocol/messages";
import type { Cell } from "../protocol/things";
import { sameCell } from "../shared/geometry";
import { type Argument, isAction, takesTurn } from "./actions";
import type { Challenge } from "./challenge";
import { TRIALS } from "./puzzles/phases";
import { Rooms } from "./puzzles/rooms";
import { Vault } from "./puzzles/vault";
import type { AlarmTarget } from "./scheduler";
import { type Chart, isMainland } from "./sea/chart";
import { Sea } from "./sea/sea";
import { distance, type Goal, isSite, nearest } from "./sites";
import type { ExpeditionPlayer } from "./player";
import { EXPEDITION } from "./tuning";
import { Volcano } from "./volcano/volcano";
import type { Action, Scene, Trial } from "./wire";

type Cue = "intro" | "nightfall" | "daybreak";

/** One player's whole expedition: hands each step and action to the challenges, and keeps the scene and the guide. */
export class Journey implements AlarmTarget<Cue> {
  readonly player: ExpeditionPlayer;
  readonly sea: Sea;
  readonly volcano: Volcano;
  readonly rooms: Rooms;
  readonly vault: Vault;
  // The match needs these two on every move, so they are worked out only when something happens.
  #goal: Goal | undefined;
  hindrance: ErrorCode | undefined;
  /** The trial that the guide leads to. */
  #aim: Trial | undefined;
  /** The place in that trial that it leads to. */
  #errand: Goal | undefined;
  #inCorridor = true;
  /** Where the player believes their key to lie, until they have been back there. */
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
    const { onMap, turns, match } = player;
    player.clock.now = time;
    turns.now++;

    const fixture = this.vault.thingAt(onMap) ?? player.racer.fixture;
    const site = fixture && (fixture.kind === "vault" || isSite(fixture.kind)) ? fixture : undefined;
    const inCorridor = !site && isMainland(match.maze.groundAt(onMap.x, onMap.y));
    if (!inCorridor || !this.#inCorridor) {
      const own = site?.owner === onMap.slot ? site : undefined;
      if (site && !own && site.kind !== "landing") player.say("not_yours");
      // Most strokes across open water change nothing, and the sea speaks up about those that do.
      if (site || !this.sea.here) player.sceneChanged = true;
      this.sea.arrive(own);
      this.volcano.arrive(own);
      this.rooms.arrive(own);
      this.vault.arrive(own);
      // Whoever has read what a trial asks for wants the guide's help with that.
      if (this.volcano.here && !player.won("volcano")) this.#aim = "volcano";
      if (this.rooms.atWork) this.#aim = "rooms";
      this.#inCorridor = inCorridor;
    }
    if (turns.due <= turns.now) turns.advance(turns.now);
    if (player.sceneChanged) this.refresh();
  }

  act(action: string, arg: Argument, time: number): ErrorCode | undefined {
    const { player } = this;
    if (!isAction(action) || this.sea.rejects(action, arg) || this.indoors?.rejects(action, arg)) return "malformed";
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

  ring(cue: Cue): void {
    const { player } = this;
    player.night = cue === "nightfall";
    player.say(cue);
    if (cue === "nightfall") player.clock.after(EXPEDITION.nightMs, this, "daybreak");
    if (cue === "daybreak") player.clock.after(EXPEDITION.dayMs, this, "nightfall");
  }

  /** Draws the consequences of whatever has happened, and shows the scene if it is a new one. */
  refresh(): void {
    const { player } = this;
    this.vault.readFragments();
    this.#goal = this.chooseGoal();
    this.hindrance = player.busy ? "busy" : this.volcano.aloft ? "aloft" : undefined;
    player.sceneChanged = false;

    const scene = this.describe();
    player.onMap.thinking = scene.at === "room" || scene.at === "vault" || scene.at === "volcano";
    player.match.show(player.onMap.slot, scene);
  }

  /** The volcano, the rooms or the vault, if the player is in one. The sea is apart, as it answers some actions anywhere. */
  private get indoors(): Challenge | undefined {
    const { volcano, rooms, vault } = this;
    return volcano.here ? volcano : rooms.here ? rooms : vault.here ? vault : undefined;
  }

  /** The guide must not give a theft away, so it follows the key only once its owner has seen the bare stand. */
  private keyPlace(): Cell {
    const { racer, onMap } = this.player;
    const { lying, theft, stand } = racer.key;
    if (theft !== "unnoticed") return (this.#keyLeftAt = lying) ?? racer.rival.walker;
    if (this.#keyLeftAt && sameCell(onMap, this.#keyLeftAt)) this.#keyLeftAt = undefined;
    return this.#keyLeftAt ?? stand;
  }

  private answer(action: Action, arg: Argument): void {
    const { player } = this;
    if (player.busy) return player.say("look.busy");
    if (action === "guide" && this.#aim) return this.aimAtNext(this.#aim);

    const rooms = this.rooms.solved;
    const { sea, indoors } = this;
    const answered = sea.act(action, arg) ? sea : indoors?.act(action, arg) && indoors;
    if (!answered) return player.say(action !== "look" ? "useless" : player.night ? "look.maze_night" : "look.maze");
    // Whoever sets to work on a trial wants the guide's help with that one. After a room, the nearest is best again.
    const trial = answered === sea ? "sea" : answered === this.volcano ? "volcano" : answered === this.rooms && "rooms";
    if (this.rooms.solved > rooms) this.#aim = undefined;
    else if (trial && answered.here && action !== "look" && !player.won(trial)) this.#aim = trial;
  }

  private unfinished(): Trial[] {
    return TRIALS.filter((trial) => !this.player.won(trial));
  }

  private aimAtNext(current: Trial): void {
    const trials = this.unfinished();
    this.#aim = trials[(trials.indexOf(current) + 1) % trials.length];
    this.player.say("guide", this.#aim);
  }

  private chooseGoal(): Goal | undefined {
    if (this.vault.open) return undefined;
    const { onMap } = this.player;
    if (!this.#aim || this.player.won(this.#aim)) this.#aim = this.nearestTrial();
    const goals = (this.#aim ? this[this.#aim] : this.vault).goals();
    const errand = this.#errand;
    // Corridors wind, so on the way to one place another comes nearer. Turning to it could lead to and fro for ever.
    const goal =
      (errand && goals.length > 1 ? goals.find((each) => sameCell(each, errand)) : undefined) ?? nearest(onMap, goals);
    this.#errand = goal;
    // A straight line across the sea would drown a swimmer who trusts it.
    return goal && this.sea.here && this.#aim !== "sea" ? this.sea.ashore(goal) : goal;
  }

  private nearestTrial(): Trial | undefined {
    const { player } = this;
    let best: Trial | undefined;
    let least = Infinity;
    for (let index = 0, trial; (trial = TRIALS[index]); index++) {
      const goal = !player.won(trial) && nearest(player.onMap, this[trial].goals());
      if (!goal || distance(player.onMap, goal) >= least) continue;
      least = distance(player.onMap, goal);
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
    (sea.here ? sea : this.indoors)?.describe(scene);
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
