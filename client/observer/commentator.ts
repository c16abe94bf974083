import type { GameEvent, MatchUpdate } from "../../modules/protocol/messages";
import type { Region, Slot, Thing } from "../../modules/protocol/things";
import { sightRadius } from "../../modules/shared/sight";
import { ofSlot } from "../../modules/shared/slots";
import type { Description, SharedHooks } from "../mode";
import { TUNES, type Tune } from "../sound";
import { nameEvent, othersIn } from "../state/state";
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

/** What the commentator has noticed of one player so far. */
interface Tracker {
  steps: number;
  movedAt: number;
  deadEnds: number;
  /** The grounds that they have been on. */
  grounds: string;
  /** Their key or their exit, and the fewest steps that they have been from it. */
  goal?: Thing;
  nearest: number;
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
 * Comments on the server's events, and on what can be seen only on the whole map. It uses no clock and no randomness,
 * so a replay gets the same comments each time.
 */
export class Commentator {
  /** The latest first. Replaced, never changed. */
  remarks: readonly Remark[] = [];
  private readonly match: WatchedMatch;
  private readonly mode: SharedHooks;
  private readonly said = new Map<string, number>();
  private readonly uses = new Map<string, number>();
  private readonly trackers: Tracker[];
  private leader: Slot | undefined;
  private lastEvent: GameEvent | undefined;

  constructor(match: WatchedMatch, mode: SharedHooks) {
    this.match = match;
    this.mode = mode;
    this.trackers = match.slots.map(() => ({
      steps: 0,
      movedAt: match.time,
      deadEnds: 0,
      grounds: "",
      nearest: Infinity,
    }));
    if (match.time === 0) this.say("start");
  }

  /** Call it after `WatchedMatch.apply` with the same update. */
  hear(update: MatchUpdate): void {
    if (update.t === "event") this.commentOn(update);
    for (const slot of this.match.slots) {
      const [player, tracker] = [this.match.player(slot), ofSlot(this.trackers, slot)];
      if (player.steps !== tracker.steps) {
        tracker.steps = player.steps;
        tracker.movedAt = this.match.time;
        this.notice(slot);
      } else if (this.mode.standing?.(player.scene).busy) {
        tracker.movedAt = this.match.time;
      } else if (this.match.time - tracker.movedAt > PONDER_MS) {
        this.chat("ponders", slot);
      }
    }
  }

  private commentOn(message: GameEvent): void {
    const event = nameEvent(message);
    const { kind, slot, owner } = event;
    const described = this.mode.describe?.(event, this.lastEvent);
    this.lastEvent = message;
    if (described) {
      const { words } = described;
      if (words && kind === "story") this.narrate(described, words);
      else if (words) this.tell(kind, described, words);
    } else if (kind === "key_returned") this.say(kind, owner ?? slot);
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

  private narrate({ slot, tune }: Description, words: () => Topic): void {
    const { fact } = words();
    if (!fact) return;
    const { time } = this.match;
    // A line that every player gets at once, such as nightfall, is shown once and without a name.
    const twin = this.remarks.find((it) => it.fact === fact && it.slot !== slot && time - it.time < AT_ONCE_MS);
    this.remarks = this.remarks.filter((remark) => remark !== twin);
    this.add(twin ? { time, tune } : { time, tune, slot, quoted: true }, words);
  }

  private notice(slot: Slot): void {
    const match = this.match;
    const [player, tracker] = [match.player(slot), ofSlot(this.trackers, slot)];
    const sees = (cell?: { x: number; y: number }) => cell && reach(player, cell) <= sightRadius(player.vision);
    const hasKey = player.carrying === slot;
    const goal = match.race.find(hasKey ? "exit" : "key", slot);

    if (goal !== tracker.goal) Object.assign(tracker, { goal, nearest: Infinity });
    if (goal && !match.race.taskSite(slot)) {
      const distance = match.race.toGoal(slot);
      tracker.nearest = Math.min(tracker.nearest, distance);
      if (distance > 1 && sees(goal)) this.mention(hasKey ? "spotsExit" : "spotsKey", slot);
      if (tracker.nearest <= 12 && distance >= tracker.nearest + 15) {
        tracker.nearest = Infinity;
        this.mention("misses", slot);
      }
      this.compare();
    }
    const unaware = match.race.isRobbed(slot) && match.race.figures(slot).keyTime === undefined;
    if (unaware && sees(match.race.find("stand", slot))) this.mention("robbed", slot);
    if (othersIn(match.players, slot).some(sees)) this.chat("near");

    const here = match.grid.indexOf(player);
    if (player.route.slice(-150).filter((cell) => cell === here).length >= 4) this.chat("circles", slot);
    if (player.deadEnds >= tracker.deadEnds + 5 && this.chat("deadEnds", slot)) tracker.deadEnds = player.deadEnds;
    const ground = match.grid.grounds[here] ?? "";
    const isNews = tracker.grounds && !tracker.grounds.includes(ground);
    if (isNews && ground <= "7") this.chat("wanders", slot, () => gameText().regions[ground as Region]);
    if (isNews || !tracker.grounds) tracker.grounds += ground;
  }

  private compare(): void {
    const match = this.match;
    if (!match.slots.every((slot) => match.player(slot).carrying === slot || match.race.find("key", slot))) return;
    const [leader, second] = [...match.slots].sort((a, b) => match.race.remaining(a) - match.race.remaining(b));
    if (!leader || !second) return;
    const lead = match.race.remaining(second) - match.race.remaining(leader);
    if (lead >= LEAD_STEPS && leader !== this.leader && this.chat("leads", leader)) this.leader = leader;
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
    const { time } = this.match;
    const { x, y } = this.match.player(1);
    // The first joke depends on the match. All the jokes are used before one repeats.
    const turn = this.uses.get(subject) ?? x + y;
    this.uses.set(subject, turn + 1);
    this.said.set(`${subject}${slot}`, time);
    this.add({ time, slot, tune }, () => {
      const { fact, jokes, shout } = topic();
      return { fact: detail ? `${fact} ${detail()}.` : fact, joke: jokes[Math.abs(turn) % jokes.length], shout };
    });
  }

  /** The words are getters, so a line on screen follows a change of language. */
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
