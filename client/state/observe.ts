// The observer's part of the reducer. It only keeps the log; observer/feed.ts draws trails and commentary from that.
import type { MatchUpdate, WholeMap } from "../../modules/protocol/messages";
import { playedAt, type MatchState, type State } from "./state";

export function observe({ match, lobby }: State, update: MatchUpdate | WholeMap, now: number): MatchState {
  const { log } = match;
  const isMap = update.t === "map";
  const clock = isMap ? { played: update.elapsed, since: lobby?.phase === "running" ? now : undefined } : match.clock;
  if (isMap && !log) return { ...match, clock, log: { map: update, entries: [] } };
  const entry = { time: playedAt(clock, now), update };
  return { ...match, clock, log: log && { ...log, entries: [...log.entries, entry] } };
}
