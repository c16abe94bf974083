// All that an observer knows of a round. picture.ts decides how much of it is drawn.
import type { Form, HuntEvent } from "../../../modules/hunt/wire";
import type { GameEvent, MatchUpdate, PlayerSnapshot, WholeMap } from "../../../modules/protocol/messages";
import type { Slot, Thing } from "../../../modules/protocol/things";
import { isMinotaur, ROUND, worth } from "../../../modules/shared/hunt";
import { heroIn } from "../../art/cast";
import type { LineupAt } from "../../observer/coverage";
import type { Grid } from "../../observer/grid";
import { patched } from "../../observer/things";
import { headlineAfter, type Happening, type Occasion, type Person } from "./happening";
import { endOf, extended, standingAt, type Track } from "./track";

export const ROUND_MS = ROUND.ticks * ROUND.tickMs;
export const RUSH_MS = ROUND.rushTick * ROUND.tickMs;
export const FINISH_MS = ROUND_MS - 10_000;

export interface Contestant {
  slot: Slot;
  /** The last to have had the slot. Undefined if they left before this screen came on. */
  who?: Person;
  form: Form;
  load: number;
  /** What the load is worth, and whether that would take the lead from somebody else. */
  prize: number;
  threatens: boolean;
  points: number;
  absent: boolean;
  track: Track;
}

const EVENTS = ["caught", "delivered", "near_miss", "appointed"] as const satisfies HuntEvent[];
const TIMETABLE = [
  ["rush", RUSH_MS],
  ["finish", FINISH_MS],
] as const;
/** Early in a round, any key would take the lead. */
const NOTABLE_LOAD = 3;
/** More than are ever on the screen at once. */
const KEPT = 30;

export class Round {
  /** These three are replaced, never changed. */
  players: readonly Contestant[] = [];
  things: readonly Thing[];
  /** The latest last. */
  happenings: readonly Happening[] = [];
  /** What the commentator is speaking of. */
  headline: Happening | undefined;
  /** Keeps the lead until somebody has more. */
  leader: Slot | undefined;
  private readonly grid: Grid;
  private readonly lineupAt: LineupAt;
  private readonly counts: Partial<Record<Occasion, number>> = {};
  private time: number;

  constructor(map: WholeMap, grid: Grid, lineupAt: LineupAt) {
    this.grid = grid;
    this.lineupAt = lineupAt;
    this.things = map.things;
    this.time = map.elapsed;
    this.seat(map.players);
    // Who was there already is no news.
    this.happenings = [];
    this.headline = undefined;
    if (map.elapsed < ROUND.tickMs) this.note("start");
  }

  take(update: MatchUpdate | WholeMap, time: number): void {
    const before = this.time;
    this.time = time;
    if (update.t === "event") this.hear(update);
    else if (update.t !== "scene") {
      this.things = update.t === "map" ? update.things : patched(this.things, update);
      if (update.players) this.seat(update.players);
    }
    for (const [kind, due] of TIMETABLE) if (before < due && time >= due) this.note(kind);
  }

  private seat(snapshots: readonly PlayerSnapshot[]): void {
    const lineup = this.lineupAt(this.time);
    const best = Math.max(...snapshots.map(({ points = 0 }) => points));
    this.players = snapshots.map((snapshot, index) => {
      const [slot, seat, before] = [index + 1, lineup[index], this.players[index]];
      const { form = "runner", load = 0, points = 0, absent = false } = snapshot;
      const hero = heroIn(lineup, slot);
      const isNew = seat && (seat.name !== before?.who?.name || hero !== before.who.hero);
      const who = isNew ? { name: seat.name, bot: seat.bot, hero } : before?.who;
      // Whoever turns into a Minotaur appears on the spot. A glide would show where they had been running.
      const glides = before && !before.absent && (isMinotaur(before.form) || !isMinotaur(form));
      const track = glides ? extended(before.track, this.grid, snapshot, this.time) : standingAt(snapshot);
      const prize = worth(load, Math.floor(this.time / ROUND.tickMs));
      const threatens = points < best && points + prize > best;
      const player = { slot, who, form, load, prize, threatens, points, absent, track };
      const change = isNew ? "arrives" : before && changeIn(before, player, !!seat);
      if (change && who) this.note(change, { who });
      return player;
    });
    this.findLeader(best);
  }

  private findLeader(best: number): void {
    if (best > 0 && this.players[(this.leader ?? 0) - 1]?.points === best) return;
    const leader = this.players.find(({ points }) => points === best && best > 0);
    this.leader = leader?.slot;
    if (leader?.who) this.note("leads", { who: leader.who });
  }

  /** The tick's patch has come before its events. */
  private hear({ kind: told, slot = 0, owner = 0, value }: GameEvent): void {
    const kind = EVENTS.find((it) => it === told);
    const player = this.players[slot - 1];
    if (!kind || !player) return;
    const by = this.players[owner - 1]?.who;
    this.note(kind, { who: player.who, by, value: Number(value ?? 0), at: endOf(player.track) });
  }

  private note(kind: Occasion, details?: Partial<Happening>): void {
    const count = this.counts[kind] ?? 0;
    this.counts[kind] = count + 1;
    const happening = { kind, time: this.time, count, ...details };
    this.happenings = [...this.happenings.slice(1 - KEPT), happening];
    this.headline = headlineAfter(this.headline, happening);
  }
}

function changeIn(before: Contestant, now: Contestant, seated: boolean): Occasion | undefined {
  if (now.absent !== before.absent) return now.absent ? (seated ? "vanishes" : "leaves") : "returns";
  if (now.form === "raging" && before.form !== "raging") return "rages";
  if (now.threatens && !before.threatens && now.load >= NOTABLE_LOAD) return "threatens";
  return now.load === ROUND.fullLoad && before.load < now.load ? "laden" : undefined;
}
