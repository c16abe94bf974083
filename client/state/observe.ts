// The observer's part of the reducer. It only keeps the log; observer/feed.ts draws trails and commentary from that.
import type { Happening, WholeMap } from "../../modules/protocol/messages";
import { playedAt, type MatchState, type State } from "./state";

export function observe({ match, lobby }: State, happening: Happening | WholeMap, now: number): MatchState {
  const { log } = match;
  const isMap = happening.t === "map";
  const clock = isMap
    ? { played: happening.elapsed, since: lobby?.phase === "running" ? now : undefined }
    : match.clock;
  if (isMap && !log) return { ...match, clock, log: { map: happening, entries: [] } };
  const entry = { time: playedAt(clock, now), happening };
  return { ...match, clock, log: log && { ...log, entries: [...log.entries, entry] } };
}
