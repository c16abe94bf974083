// How long the server waits for a page that has lost its connection. The server cannot say so, so the page works it out.
import type { Lobby } from "../../modules/protocol/messages";
import { ABSENCE_MS, BREAK_MS, MATCH_ABSENCE_MS, NOTICE_SHARE } from "../../modules/shared/protocol";
import type { State } from "./state";

export interface Stake {
  what: "match" | "seat" | "place" | "crowd";
  /** On the server's clock. */
  until: number;
}

/** While somebody waits, that is when the next match is due, but after some notice. A countdown's match is due already. */
function seatKeptUntil({ phase, deadline }: Lobby, lostAt: number): number {
  const due = deadline && (phase === "lobby" ? deadline : phase === "result" ? deadline + BREAK_MS : lostAt);
  return Math.min(lostAt + ABSENCE_MS, Math.max(due ?? Infinity, lostAt + BREAK_MS * NOTICE_SHARE));
}

/** What this page loses by staying away, and when. Undefined while it is connected, or has nothing to lose. */
export function stakeOf({ lostAt, session, lobby, match }: State): Stake | undefined {
  if (lostAt === undefined || !lobby) return undefined;
  const going = session.slot && lobby.players[session.slot - 1]?.going;
  if (session.role === "queue" || going) return { what: "place", until: lostAt + ABSENCE_MS };
  if (session.role !== "player") return undefined;
  // The seat may be kept for longer: to the end of the round, unless a newcomer needs it.
  if (lobby.dropIn) return { what: "crowd", until: lostAt + ABSENCE_MS };
  if (lobby.phase !== "running" && lobby.phase !== "paused")
    return { what: "seat", until: seatKeptUntil(lobby, lostAt) };
  const own = lostAt + Math.min(ABSENCE_MS, MATCH_ABSENCE_MS - (match.absent ?? 0));
  return { what: "match", until: Math.min(own, match.pause?.deadline ?? own, lobby.deadline ?? own) };
}
