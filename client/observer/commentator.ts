import type { GameEvent, Happening } from "../../modules/protocol/messages";
import type { Region, Slot } from "../../modules/protocol/things";
import { rival, SLOTS } from "../../modules/shared/geometry";
import { sightRadius } from "../../modules/shared/sight";
import type { ObserverSide } from "../mode";
import { TUNES, type Tune } from "../sound";
import { text as gameText } from "../text/game";
import { text } from "../text/observer";
import type { Topic } from "../text/wording";
import { reach } from "./grid";
import type { WatchedMatch } from "./watched-match";

/** A line of the ticker. `fact` follows the name of `slot`. */
export interface Remark {
  time: number;
  slot?: Slot;
  fact: string;
  joke?: string;
  /** Shouted across the map. */
  shout?: string;
  tune?: Tune;
  /** Narration, which is quoted after the name rather than joined to it. */
  quoted?: true;
}

type Words = Pick<Remark, "fact" | "joke" | "shout">;
/** The name of a thing or a place, which ends a fact. */
type Detail = () => string | undefined;
type TopicName = keyof ReturnType<typeof text>["topics"];

const isTopic = (kind: string): kind is TopicName => Object.keys(text().topics).includes(kind);

const TOPIC_TUNES: Partial<Record<TopicName, keyof typeof TUNES>> = {
  pickup: "pickup",
  theft: "theft",
  drop: "drop",
  dropStolen: "drop",
  key_returned: "compass",
  meeting: "meeting",
  vision: "vision",
  compass: "compass",
  finds: "pickup",
  exit_locked: "refusal",
  exit_open: "open",
};

const KEPT = 3;
/** Small talk waits for this much silence, and no subject is raised twice for one player within `REPEAT_MS`. */
const QUIET_MS = 6000;
const REPEAT_MS = 40000;
const PONDER_MS = 15000;
const AT_ONCE_MS = 100;
const LEAD_STEPS = 12;

/**
 * Tells the audience what the server announces, and what only somebody with the whole map can notice.
 * It uses no clock and no chance, so a replay says the same each time.
 */
export class Commentator {
  /** The latest first. Replaced, never changed. */
  remarks: readonly Remark[] = [];
  private readonly match: WatchedMatch;
  private readonly mode: ObserverSide;
  private readonly said = new Map<string, number>();
  private readonly uses = new Map<string, number>();
  private readonly watch = { 1: watchFrom(), 2: watchFrom() };
  private leader: Slot | undefined;
  private lastEvent: GameEvent | undefined;

  constructor(match: WatchedMatch, mode: ObserverSide) {
    this.match = match;
    this.mode = mode;
    for (const slot of SLOTS) this.watch[slot].movedAt = match.time;
    if (match.time === 0) this.say("start");
  }

  /** Call it after the match has taken the same happening in. */
  hear(happening: Happening): void {
    if (happening.t === "event") this.announce(happening);
    for (const slot of SLOTS) {
      const [player, watch] = [this.match.players[slot], this.watch[slot]];
      if (player.steps !== watch.steps) {
        watch.steps = player.steps;
        watch.movedAt = this.match.time;
        this.notice(slot);
      } else if (player.scene && this.mode.occupied?.(player.scene)) {
        watch.movedAt = this.match.time;
      } else if (this.match.time - watch.movedAt > PONDER_MS) {
        this.chat("ponders", slot);
      }
    }
  }

  private announce(event: GameEvent): void {
    const { kind, slot, owner } = event;
    const [previous, own] = [this.lastEvent, this.mode.comment?.(event)];
    this.lastEvent = event;
    if (this.mode.retells?.(kind, previous)) return;
    if (own) this.tell(kind, own, own.topic);
    else if (kind === "story") this.retell(event);
    else if (kind === "pickup" && owner !== slot) this.say("theft", slot);
    else if (kind === "drop" && owner !== slot) this.say("dropStolen", slot);
    else if (kind === "key_returned") this.say(kind, owner ?? slot);
    // These two come again at each step onto the same cell.
    else if (kind === "exit_locked" || kind === "compass") this.mention(kind, slot);
    else if (isTopic(kind)) this.say(kind, slot);
    else this.sayFound(kind, slot);
  }

  /** A pick-up with no line of its own goes by the name that the lobby gives it. */
  private sayFound(kind: string, slot?: Slot): void {
    const name = () => (gameText().things as Partial<Record<string, { name: string } | null>>)[kind]?.name;
    // A replay may hold an event that the game no longer has.
    if (name()) this.say("finds", slot, name);
  }

  private retell(event: GameEvent): void {
    const words = () => ({ fact: this.mode.narrate?.(event) ?? "", shout: this.mode.headline?.(event)?.shout });
    const { fact } = words();
    if (!fact) return;
    const { time } = this.match;
    const headline = this.mode.headline?.(event);
    const tune = headline && TUNES[headline.tune];
    // What both players are told at once, such as nightfall, is told once and of nobody.
    const twin = this.remarks.find((it) => it.fact === fact && it.slot !== event.slot && time - it.time < AT_ONCE_MS);
    this.remarks = this.remarks.filter((remark) => remark !== twin);
    this.add(twin ? { time, tune } : { time, tune, slot: event.slot, quoted: true }, words);
  }

  private notice(slot: Slot): void {
    const match = this.match;
    const [player, watch] = [match.players[slot], this.watch[slot]];
    const sees = (cell?: { x: number; y: number }) => cell && reach(player, cell) <= sightRadius(player.vision);
    const hasKey = player.carrying === slot;
    const goal = match.find(hasKey ? "exit" : "key", slot);

    if (goal !== watch.goal) Object.assign(watch, { goal, nearest: Infinity });
    if (goal && !match.lockOn(slot)) {
      const distance = match.toGoal(slot);
      watch.nearest = Math.min(watch.nearest, distance);
      if (distance > 1 && sees(goal)) this.mention(hasKey ? "spotsExit" : "spotsKey", slot);
      if (watch.nearest <= 12 && distance >= watch.nearest + 15) {
        watch.nearest = Infinity;
        this.mention("misses", slot);
      }
      this.compare();
    }
    const unaware = match.isRobbed(slot) && player.keyTime === undefined;
    if (unaware && sees(match.find("stand", slot))) this.mention("robbed", slot);
    if (sees(match.players[rival(slot)])) this.chat("near");

    const here = match.grid.indexOf(player);
    if (player.route.slice(-150).filter((cell) => cell === here).length >= 4) this.chat("circles", slot);
    if (player.deadEnds >= watch.deadEnds + 5 && this.chat("deadEnds", slot)) watch.deadEnds = player.deadEnds;
    const ground = match.grid.grounds[here] ?? "";
    const isNews = watch.grounds && !watch.grounds.includes(ground);
    if (isNews && ground <= "7") this.chat("wanders", slot, () => gameText().regions[ground as Region]);
    if (isNews || !watch.grounds) watch.grounds += ground;
  }

  private compare(): void {
    const match = this.match;
    if (!SLOTS.every((slot) => match.players[slot].carrying === slot || match.find("key", slot))) return;
    const lead = match.remaining(2) - match.remaining(1);
    const leader = lead > 0 ? 1 : 2;
    if (Math.abs(lead) >= LEAD_STEPS && leader !== this.leader && this.chat("leads", leader)) this.leader = leader;
  }

  private chat(subject: TopicName, slot?: Slot, detail?: Detail): boolean {
    const silence = this.match.time - (this.remarks[0]?.time ?? -Infinity);
    return silence >= QUIET_MS && this.mention(subject, slot, detail);
  }

  private mention(subject: TopicName, slot?: Slot, detail?: Detail): boolean {
    const due = this.match.time - (this.said.get(`${subject}${slot}`) ?? -Infinity) >= REPEAT_MS;
    if (due) this.say(subject, slot, detail);
    return due;
  }

  private say(subject: TopicName, slot?: Slot, detail?: Detail): void {
    const tune = TOPIC_TUNES[subject];
    if (!text().topics[subject]) return;
    this.tell(subject, { slot, tune: tune && TUNES[tune] }, () => text().topics[subject] as Topic, detail);
  }

  private tell(
    subject: string,
    { slot, tune }: Pick<Remark, "slot" | "tune">,
    topic: () => Topic,
    detail?: Detail,
  ): void {
    const { time, players } = this.match;
    // Each match starts at its own joke, and tells them all before it repeats one.
    const turn = this.uses.get(subject) ?? players[1].x + players[1].y;
    this.uses.set(subject, turn + 1);
    this.said.set(`${subject}${slot}`, time);
    this.add({ time, slot, tune }, () => {
      const { fact, jokes, shout } = topic();
      return { fact: detail ? `${fact} ${detail()}.` : fact, joke: jokes[Math.abs(turn) % jokes.length], shout };
    });
  }

  /** The words are found each time that they are read, so a line already said follows a change of language. */
  private add(occasion: Omit<Remark, keyof Words>, words: () => Words): void {
    const remark = {
      ...occasion,
      get fact() {
        return words().fact;
      },
      get joke() {
        return words().joke;
      },
      get shout() {
        return words().shout;
      },
    };
    this.remarks = [remark, ...this.remarks.slice(0, KEPT - 1)];
  }
}

function watchFrom() {
  return { steps: 0, movedAt: 0, deadEnds: 0, grounds: "", nearest: Infinity, goal: undefined as object | undefined };
}
