// How long the server waits for a page that has lost its connection. The server cannot say so, so the page works it out.
import { ABSENCE_MS, MATCH_ABSENCE_MS } from "../../modules/shared/protocol";
import type { State } from "./state";

export interface Stake {
  what: "match" | "seat" | "place";
  /** On the server's clock. */
  until: number;
}

/** What this page loses by staying away, and when. Undefined while it is connected, or has nothing to lose. */
export function stakeOf({ lostAt, session, lobby, match }: State): Stake | undefined {
  if (lostAt === undefined || !lobby) return undefined;
  if (session.role === "queue") return { what: "place", until: lostAt + ABSENCE_MS };
  if (session.role !== "player") return undefined;
  if (lobby.phase !== "running" && lobby.phase !== "paused") return { what: "seat", until: lostAt + ABSENCE_MS };
  const own = lostAt + Math.min(ABSENCE_MS, MATCH_ABSENCE_MS - (match.absent ?? 0));
  return { what: "match", until: Math.min(own, match.pause?.deadline ?? own, lobby.deadline ?? own) };
}
