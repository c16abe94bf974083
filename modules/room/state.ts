import type { HistoryWriter } from "../match/history-writer";
import type { ModeDescriptor } from "../match/mode";
import type { MazeMaker } from "../maze/types";
import type { Log, Random } from "../ports";
import type { ModeName, Settings } from "../protocol/commands";
import type { CalledOff, Lobby, Result } from "../protocol/messages";
import type { Size } from "../protocol/things";
import { TUNING } from "../tuning";
import type { Absence } from "./absences";
import { Choices } from "./choices";
import { Leaderboard } from "./leaderboard";
import type { LiveMatch } from "./live-match";
import { MatchLengths } from "./match-lengths";
import { Seating } from "./seating";
import type { Session } from "./session";
import { Timetable } from "./timetable";

/** What the server's owner chooses, and no client can. */
export interface GameOptions {
  seed?: number;
  /** The size of the `full` map. */
  size?: Size;
  cooldown?: number;
  /** The lobby's wait for the next countdown, while somebody is in the queue. */
  breakMs?: number;
}

export interface RoomDependencies {
  options: GameOptions;
  random: Random;
  log: Log;
  makeMaze: MazeMaker;
  modes: Record<ModeName, ModeDescriptor>;
  historyWriter: HistoryWriter;
  /** How the server can be reached, for the lobby to show. */
  getAddress: () => Pick<Lobby, "address" | "wifi" | "change">;
}

/** Each phase has only the data that exists in it. Only transitions.ts changes it. docs/architecture.md has the diagram. */
export type Phase =
  /** `failure` and `calledOff` say why the last match did not start, until somebody changes something. */
  | { readonly name: "lobby"; readonly live?: undefined; failure?: string; calledOff?: CalledOff }
  | { readonly name: "countdown"; readonly live: LiveMatch; readonly startsAt: number }
  | { readonly name: "running"; readonly live: LiveMatch }
  /** `absence` is that of the player whose time runs out first. `since` is when play stopped. */
  | { readonly name: "paused"; readonly live: LiveMatch; readonly absence: Absence; readonly since: number }
  /** `text` is the `result`, encoded. */
  | { readonly name: "result"; readonly live: LiveMatch; readonly result: Result; readonly text: string };

/** All that the room knows. The functions in this folder read and change it, and `Room` decides which one runs. */
export class RoomState {
  /** The time of the call that is being served. */
  now = 0;
  phase: Phase = { name: "lobby" };
  /** The number of the latest match, from its countdown on. */
  matchNumber = 0;
  /** Whether a later turn should try to send stale topics. The broadcaster clears it once there is nothing that it can send. */
  sendPending = false;
  /** Since when the idle check has not applied, or Infinity while it does. */
  idleCheckStoppedAt = 0;
  readonly seating = new Seating();
  readonly leaderboard = new Leaderboard();
  readonly timetable: Timetable;
  readonly matchLengths: MatchLengths;
  readonly choices: Choices;
  readonly dependencies: RoomDependencies;

  constructor(dependencies: RoomDependencies) {
    this.dependencies = dependencies;
    this.choices = new Choices(dependencies.modes);
    this.timetable = new Timetable(dependencies.options.breakMs);
    this.matchLengths = new MatchLengths(dependencies.modes, dependencies.options.size);
  }

  /** From a match's countdown until its result. */
  get playing(): boolean {
    return this.phase.name !== "lobby" && this.phase.name !== "result";
  }

  /** Play has begun and the rules have no outcome yet, so a player can still resign or cause a pause. */
  get matchIsUndecided(): boolean {
    const { phase } = this;
    return (phase.name === "running" || phase.name === "paused") && !phase.live.match.outcome;
  }

  /** Those of the present match, or in the lobby those of the next. */
  get settings(): Settings {
    return this.phase.live?.settings ?? this.choices.settings(this.timetable.somebodyWaits);
  }

  get cooldown(): number {
    return this.dependencies.options.cooldown ?? TUNING.cooldownMs;
  }

  /** Has the broadcaster send these topics, in later turns of the event loop. */
  markStale(sessions: readonly Session[], topics: number): void {
    for (let index = 0, session; (session = sessions[index]); index++) {
      if (session.connection) session.connection.stale |= topics;
    }
    this.sendPending = true;
  }
}
