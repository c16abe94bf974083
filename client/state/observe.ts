// The observer's part of the reducer. It only keeps the log; observer/feed.ts draws trails and commentary from that.
import type { Happening, WholeMap } from "../../modules/protocol/messages";
import { playedAt, type MatchLog, type MatchState, type State } from "./state";

/** How far the page's clock may have run ahead of the server's. */
const DRIFT_MS = 2000;

/** Two matches on one fixed seed have the same walls, but the second begins its time anew. */
const continues = ({ map, entries }: MatchLog, next: WholeMap) =>
  next.walls === map.walls && next.elapsed > 0 && next.elapsed >= (entries.at(-1)?.time ?? map.elapsed) - DRIFT_MS;

export function observe({ match, lobby }: State, happening: Happening | WholeMap, now: number): MatchState {
  const { log } = match;
  const isMap = happening.t === "map";
  const clock = isMap
    ? { played: happening.elapsed, since: lobby?.phase === "running" ? now : undefined }
    : match.clock;
  if (isMap && !(log && continues(log, happening))) return { ...match, clock, log: { map: happening, entries: [] } };
  const entry = { time: playedAt(clock, now), happening };
  return { ...match, clock, log: log && { ...log, entries: [...log.entries, entry] } };
}
