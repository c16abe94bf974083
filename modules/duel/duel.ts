import type { GuideTimes, MatchApi, ModeRules } from "../match/mode";
import type { ErrorCode } from "../protocol/messages";
import type { Bearing, Cell, Pair, Slot, Thing } from "../protocol/things";
import { bearing, ofSlot, rival, sameCell, within } from "../shared/geometry";
import { sightRadius } from "../shared/sight";
import { Duellist } from "./duellist";
import { DUEL } from "./tuning";
import type { Scene, Use } from "./wire";

/**
 * Duel's rules. A command only notes that there may be something to announce, and `tick` announces it: so a step stays
 * as cheap as Classic's, and its answer never waits for the news.
 */
export class Duel implements ModeRules {
  readonly #match: MatchApi;
  readonly #duellists: Pair<Duellist>;
  #crown: Slot | null = null;
  /** Both players' `fortunes`, as of the last change. */
  #fortunes = 0;
  /** When bearings are next taken; Infinity while nobody is heard or led. */
  #beatAt = Infinity;
  /** Steps of either player before that can change, so that most need not ask. */
  #quietSteps = 0;
  #due = Infinity;

  constructor(match: MatchApi) {
    this.#match = match;
    this.#duellists = [new Duellist(1, match), new Duellist(2, match)];
    this.tick(0);
  }

  hinders(): undefined {
    return undefined;
  }

  cooldown(_slot: Slot, usual: number): number {
    return usual;
  }

  guards(): boolean {
    return false;
  }

  holdsKeys(): boolean {
    return true;
  }

  stepped(slot: Slot, time: number): void {
    const walker = this.#duellists[slot === 1 ? 0 : 1];
    walker.trail.extend(walker.player);
    walker.silentAt = time + DUEL.stepSoundsMs;
    if (walker.keyFound && isNearDoor(walker) !== walker.nearDoor) this.#due = time;
    if (--this.#quietSteps > 0 || this.#beatAt < Infinity) return;
    this.#quietSteps = quietSteps(this.#duellists[0], this.#duellists[1]);
    if (this.#quietSteps > 0) return;
    this.#beatAt = nextBeat(time);
    if (this.#beatAt < this.#due) this.#due = this.#beatAt;
  }

  touched(slot: Slot, fixture: Thing): void {
    const finder = ofSlot(this.#duellists, slot);
    if (fixture.kind !== "spark" || finder.spark || this.#crown === slot) return;
    finder.spark = true;
    this.#match.useUp(fixture);
    this.#match.tell(slot, { kind: "spark" });
  }

  changed(time: number): void {
    const fortunes = 12 * this.#duellists[0].fortunes + this.#duellists[1].fortunes;
    if (fortunes !== this.#fortunes) this.#due = time;
    this.#fortunes = fortunes;
  }

  act(slot: Slot, action: string, _arg: unknown, time: number): ErrorCode | undefined {
    if (action !== "rocket" && action !== "gust") return "forbidden";
    const user = ofSlot(this.#duellists, slot);
    if (!this.offersTo(user).includes(action)) return "no_use";
    user.spark = false;
    // A rocket may land on another spark, and leave its rider's fortunes as they were.
    this.#due = time;
    this.#match.tell(slot, { kind: action });
    if (action === "rocket") this.fly(user);
    else this.blow(this.rivalOf(user));
    return undefined;
  }

  goal(slot: Slot): Cell | undefined {
    const seeker = this.#duellists[slot === 1 ? 0 : 1];
    return seeker.player.hand === slot ? undefined : seeker.ledTo;
  }

  guideTimes(): GuideTimes {
    return DUEL;
  }

  due(): number {
    return this.#due;
  }

  tick(time: number): void {
    const first = this.#duellists[0];
    const second = this.#duellists[1];
    this.announce(first);
    this.announce(second);
    if (first.stage !== second.stage) this.#crown = first.stage > second.stage ? 1 : 2;
    const onBeat = time >= this.#beatAt;
    this.show(first, time, onBeat);
    this.show(second, time, onBeat);
    const heard = first.shown?.heard || second.shown?.heard;
    this.#quietSteps = quietSteps(first, second);
    const beats = heard || (!onBeat && (this.#beatAt < Infinity || this.#quietSteps <= 0));
    this.#due = this.#beatAt = beats ? nextBeat(time) : Infinity;
  }

  private rivalOf(duellist: Duellist): Duellist {
    return this.#duellists[duellist.slot === 1 ? 1 : 0];
  }

  private announce(duellist: Duellist): void {
    const { slot, holdsKey } = duellist;
    const nearDoor = isNearDoor(duellist);
    const hunting = duellist.key.theft === "noticed";
    if (holdsKey && !duellist.keyFound) this.#match.tell(rival(slot), { kind: "rival_key", owner: slot });
    if (nearDoor && !duellist.nearDoor) this.#match.tell(rival(slot), { kind: "rival_door", owner: slot });
    if (hunting && !duellist.hunting) {
      this.#match.tell(slot, { kind: "stand_bare" });
      this.#match.tell(rival(slot), { kind: "theft_worked" });
    }
    duellist.keyFound ||= holdsKey;
    duellist.nearDoor = nearDoor;
    duellist.hunting = hunting;
    const lost = !holdsKey && (duellist.ledTo !== undefined || hunting || duellist.keyFound);
    duellist.ledTo = lost ? (duellist.ledTo ?? this.whereIsKey(duellist)) : undefined;
  }

  private whereIsKey(owner: Duellist): Cell {
    const { x, y } = owner.key.lying ?? this.rivalOf(owner).player;
    return { x, y };
  }

  /** Between beats, bearings are taken only along with other news: their timing would betray the rival's doings. */
  private show(duellist: Duellist, time: number, onBeat: boolean): void {
    const first = this.#duellists[0];
    const second = this.#duellists[1];
    const shown = duellist.shown;
    const scene: Scene = {
      keys: [first.holdsKey, second.holdsKey],
      near: [first.nearDoor, second.nearDoor],
      crown: this.#crown,
      spark: duellist.spark,
      blownOut: this.rivalOf(duellist).gustsBorne === DUEL.gusts || undefined,
      offers: this.offersTo(duellist),
      heard: undefined,
      chase: duellist.hunting ? "hunter" : this.rivalOf(duellist).hunting ? "thief" : undefined,
      lead: undefined,
    };
    const sameNews = shown !== undefined && tellsTheSame(scene, shown);
    if (sameNews && !onBeat) return;
    duellist.ledTo &&= this.whereIsKey(duellist);
    scene.heard = this.heardBy(duellist, time);
    scene.lead = duellist.ledTo && bearing(duellist.player, duellist.ledTo);
    if (sameNews && scene.heard === shown.heard && scene.lead === shown.lead) return;
    duellist.shown = scene;
    this.#match.show(duellist.slot, scene);
  }

  private heardBy({ slot, player }: Duellist, time: number): Bearing | undefined {
    const walker = this.#duellists[slot === 1 ? 1 : 0];
    if (time >= walker.silentAt || !within(player, DUEL.earshot, walker.player)) return undefined;
    return within(player, sightRadius(player.vision), walker.player) ? undefined : bearing(player, walker.player);
  }

  private offersTo(user: Duellist): Use[] {
    const offers: Use[] = [];
    if (!user.spark) return offers;
    const other = this.rivalOf(user);
    const arrived = user.holdsKey ? user.nearDoor : sameCell(user.player, this.destination(user));
    // Thief and hunter go on foot, or a theft would be over in three seconds.
    if (!arrived && !user.hunting && user.player.hand !== other.slot) offers.push("rocket");
    const leads = this.#crown === other.slot && other.holdsKey && !other.player.escaped;
    if (leads && other.gustsBorne < DUEL.gusts) offers.push("gust");
    return offers;
  }

  /** A theft that the player has not noticed does not bend the flight, which would give it away. */
  private destination(flier: Duellist): Cell {
    if (flier.holdsKey) return flier.door;
    return flier.ledTo ? this.whereIsKey(flier) : flier.stand;
  }

  private fly(flier: Duellist): void {
    const { slot, player } = flier;
    const { x, y } = this.destination(flier);
    const gap = Math.max(Math.abs(x - player.x), Math.abs(y - player.y));
    const range = this.#crown === rival(slot) ? DUEL.rocketFromBehind : DUEL.rocket;
    const cells = Math.min(range, gap - (flier.holdsKey ? DUEL.rocketShortOfDoor : 0));
    // Rounding towards zero treats both slots alike.
    const along = (from: number, to: number): number => from + ((((to - from) * cells) / gap) | 0);
    this.#match.carry(slot, { x: along(player.x, x), y: along(player.y, y) });
    flier.trail.extend(player);
  }

  private blow(victim: Duellist): void {
    const { slot, trail, nearDoor } = victim;
    victim.gustsBorne++;
    this.#match.tell(slot, { kind: "gusted" });
    this.#match.loseKey(slot, trail.back(nearDoor ? DUEL.gustNearDoor : DUEL.gust));
  }
}

/** The alarm goes off nearer than it stops, so that a winding corridor does not keep setting it off. */
function isNearDoor(duellist: Duellist): boolean {
  const player = duellist.player;
  if (duellist.nearDoor) return within(player, DUEL.strayedFromDoor, duellist.door);
  return player.hand === duellist.slot && within(player, DUEL.nearDoor, duellist.door);
}

/** The fewest steps after which somebody could need a bearing. */
function quietSteps({ player, ledTo }: Duellist, other: Duellist): number {
  if (ledTo || other.ledTo) return 0;
  return Math.max(Math.abs(player.x - other.player.x), Math.abs(player.y - other.player.y)) - DUEL.earshot;
}

/** Beats are counted from the start of play, so the time of one tells nothing of the step that called for it. */
function nextBeat(time: number): number {
  return time - (time % DUEL.bearingMs) + DUEL.bearingMs;
}

/** Bearings aside. */
function tellsTheSame(one: Scene, other: Scene): boolean {
  return (
    one.chase === other.chase &&
    one.crown === other.crown &&
    one.spark === other.spark &&
    one.blownOut === other.blownOut &&
    samePair(one.offers, other.offers) &&
    samePair(one.keys, other.keys) &&
    samePair(one.near, other.near)
  );
}

function samePair(one: readonly unknown[], other: readonly unknown[]): boolean {
  return one[0] === other[0] && one[1] === other[1];
}
