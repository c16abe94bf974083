import type { Match } from "../match/match";
import type { Rules } from "../match/rules";
import type { Timer } from "../match/timers";
import type { Walker } from "../match/walker";
import type { Play } from "../protocol/commands";
import type { ErrorCode } from "../protocol/messages";
import type { Bearing, Cell, Slot } from "../protocol/things";
import { Race } from "../race/race";
import { bearing, within } from "../shared/geometry";
import { sightRadius } from "../shared/sight";
import { ofSlot } from "../shared/slots";
import { Duellist } from "./duellist";
import { blowKeyBack, placeOfKey, rocketLanding, usesOnOffer } from "./sparks";
import { DUEL } from "./tuning";
import type { Scene } from "./wire";

/**
 * Duel's rules, which docs/duel.md has in words. A command that makes news only sets the timer, and `sendNews` does the
 * work in the next turn of the event loop. So the answer to a step never waits for it.
 */
export class Duel implements Rules {
  readonly race: Race;
  readonly #match: Match;
  readonly #duellists: readonly [Duellist, Duellist];
  readonly #timer: Timer;
  #crown: Slot | null = null;
  /** The next beat, at which bearings are taken. Infinity while nobody hears footsteps or is led to a key. */
  #beatAt = Infinity;
  /** How many steps the players can take before they could be in earshot. Until then no step has to check. */
  #quietSteps = 0;

  constructor(match: Match) {
    this.#match = match;
    this.race = new Race(match, DUEL);
    const first = new Duellist(this.race.racers[0]);
    const second = new Duellist(this.race.racers[1]);
    first.rival = second;
    second.rival = first;
    this.#duellists = [first, second];
    this.#timer = match.timers.create(() => this.sendNews());
    this.sendNews();
  }

  play(walker: Walker, play: Play): ErrorCode | undefined {
    const duellist = ofSlot(this.#duellists, walker.slot);
    if (play.t === "act") return this.spendSpark(duellist, play.action);
    const refusal = this.race.play(walker, play);
    if (!refusal && play.t === "move" && !walker.out) this.stepped(duellist);
    return refusal;
  }

  quit(walker: Walker): void {
    this.race.quit(walker);
  }

  update(actor?: Walker): void {
    const match = this.#match;
    this.race.update(actor);
    if (match.news && this.#duellists.some(({ hasNews }) => hasNews)) this.#timer.set(match.time);
  }

  guideTarget(walker: Walker): Cell | undefined {
    const { slot, carrying } = walker;
    return (carrying !== slot && ofSlot(this.#duellists, slot).ledTo) || this.race.guideTarget(walker);
  }

  private stepped(duellist: Duellist): void {
    const { time } = this.#match;
    if (duellist.racer.fixture) this.pickUpSpark(duellist);
    duellist.trail.extend(duellist.walker);
    duellist.silentAt = time + DUEL.stepSoundsMs;
    if (duellist.keyFound && isNearDoor(duellist) !== duellist.nearDoor) this.#timer.set(time);

    if (--this.#quietSteps > 0 || this.#beatAt < Infinity) return;
    this.#quietSteps = quietSteps(duellist);
    if (this.#quietSteps > 0) return;
    this.#beatAt = nextBeat(time);
    this.#timer.set(Math.min(this.#timer.at, this.#beatAt));
  }

  private pickUpSpark(finder: Duellist): void {
    const match = this.#match;
    const { fixture } = finder.racer;
    const { slot } = finder.walker;
    if (fixture?.kind !== "spark" || finder.spark || this.#crown === slot) return;
    finder.spark = true;
    match.useUp(fixture);
    match.tell(slot, { kind: "spark" });
    this.#timer.set(match.time);
  }

  private spendSpark(user: Duellist, action: string): ErrorCode | undefined {
    const match = this.#match;
    if (action !== "rocket" && action !== "gust") return "forbidden";
    if (!usesOnOffer(user, this.#crown).includes(action)) return "no_use";
    user.spark = false;
    this.#timer.set(match.time);
    match.tell(user.walker.slot, { kind: action });
    if (action === "rocket") {
      if (this.race.teleport(user.racer, rocketLanding(user, this.#crown))) this.pickUpSpark(user);
      user.trail.extend(user.walker);
    } else {
      match.tell(user.rival.walker.slot, { kind: "gusted" });
      blowKeyBack(this.race, user.rival);
    }
    return undefined;
  }

  /** Sends the events and scenes that are due, and sets the timer for the next beat. */
  private sendNews(): void {
    const { time } = this.#match;
    const [first, second] = this.#duellists;
    this.sendEvents(first);
    this.sendEvents(second);
    if (first.stage !== second.stage) this.#crown = first.stage > second.stage ? 1 : 2;
    const onBeat = time >= this.#beatAt;
    this.sendScene(first, onBeat);
    this.sendScene(second, onBeat);

    const heard = first.lastScene?.heard || second.lastScene?.heard;
    this.#quietSteps = quietSteps(first);
    const beatsGoOn = heard || (!onBeat && (this.#beatAt < Infinity || this.#quietSteps <= 0));
    this.#beatAt = beatsGoOn ? nextBeat(time) : Infinity;
    this.#timer.set(this.#beatAt);
  }

  private sendEvents(duellist: Duellist): void {
    const match = this.#match;
    const { slot, carrying } = duellist.walker;
    const { holdsOwnKey, key } = duellist.racer;
    const other = duellist.rival.walker.slot;
    const nearDoor = isNearDoor(duellist);
    const hunting = key.theft === "noticed";
    if (holdsOwnKey && !duellist.keyFound) match.tell(other, { kind: "rival_key", owner: slot });
    if (nearDoor && !duellist.nearDoor) match.tell(other, { kind: "rival_door", owner: slot });
    if (hunting && !duellist.hunting) {
      match.tell(slot, { kind: "stand_bare" });
      match.tell(other, { kind: "theft_worked" });
    }
    duellist.carrying = carrying;
    duellist.keyFound ||= holdsOwnKey;
    duellist.nearDoor = nearDoor;
    duellist.hunting = hunting;
    const knowsKeyIsLost = !holdsOwnKey && (duellist.ledTo !== undefined || hunting || duellist.keyFound);
    duellist.ledTo = knowsKeyIsLost ? (duellist.ledTo ?? placeOfKey(duellist)) : undefined;
  }

  /** Between beats, bearings are taken only along with other news. Their timing would reveal what the rival does. */
  private sendScene(duellist: Duellist, onBeat: boolean): void {
    const first = this.#duellists[0];
    const second = this.#duellists[1];
    const { walker, rival, lastScene } = duellist;
    const scene: Scene = {
      keys: [first.racer.holdsOwnKey, second.racer.holdsOwnKey],
      near: [first.nearDoor, second.nearDoor],
      crown: this.#crown,
      spark: duellist.spark,
      blownOut: rival.gustsTaken === DUEL.gusts || undefined,
      offers: usesOnOffer(duellist, this.#crown),
      heard: undefined,
      chase: duellist.hunting ? "hunter" : rival.hunting ? "thief" : undefined,
      lead: undefined,
    };
    const sameNews = lastScene !== undefined && sameButForBearings(scene, lastScene);
    if (sameNews && !onBeat) return;
    duellist.ledTo &&= placeOfKey(duellist);
    scene.heard = footstepsHeardBy(duellist, this.#match.time);
    scene.lead = duellist.ledTo && bearing(walker, duellist.ledTo);
    if (sameNews && scene.heard === lastScene.heard && scene.lead === lastScene.lead) return;
    duellist.lastScene = scene;
    this.#match.show(walker.slot, scene);
  }
}

function footstepsHeardBy({ walker, rival }: Duellist, time: number): Bearing | undefined {
  if (time >= rival.silentAt || !within(walker, DUEL.earshot, rival.walker)) return undefined;
  return within(walker, sightRadius(walker.vision), rival.walker) ? undefined : bearing(walker, rival.walker);
}

/** The warning starts nearer to the door than it stops, so that a winding corridor does not keep setting it off. */
function isNearDoor({ walker, racer, nearDoor }: Duellist): boolean {
  if (nearDoor) return within(walker, DUEL.strayedFromDoor, racer.exit);
  return walker.carrying === walker.slot && within(walker, DUEL.nearDoor, racer.exit);
}

/** The fewest steps after which either player could need a bearing. */
function quietSteps({ walker, ledTo, rival }: Duellist): number {
  if (ledTo || rival.ledTo) return 0;
  return Math.max(Math.abs(walker.x - rival.walker.x), Math.abs(walker.y - rival.walker.y)) - DUEL.earshot;
}

/** Beats are counted from the start of play, so the time of one reveals nothing about the step that called for it. */
function nextBeat(time: number): number {
  return time - (time % DUEL.bearingMs) + DUEL.bearingMs;
}

function sameButForBearings(one: Scene, other: Scene): boolean {
  return (
    one.chase === other.chase &&
    one.crown === other.crown &&
    one.spark === other.spark &&
    one.blownOut === other.blownOut &&
    sameItems(one.offers, other.offers) &&
    sameItems(one.keys, other.keys) &&
    sameItems(one.near, other.near)
  );
}

/** For lists of at most two items. */
function sameItems(one: readonly unknown[], other: readonly unknown[]): boolean {
  return one[0] === other[0] && one[1] === other[1];
}
