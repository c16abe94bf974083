import type { Phase, Result } from "../protocol/messages";
import { encode } from "./encode";
import type { LiveMatch } from "./live-match";
import { whoGoes } from "./rotation";
import type { Seating } from "./seating";
import type { Session } from "./sessions";
import type { Table } from "./table";
import type { Timetable } from "./timetable";

/** What the bulletin reads of the room. */
export interface RoomState {
  readonly seating: Seating;
  readonly table: Table;
  readonly timetable: Timetable;
  readonly phase: Phase;
  readonly match: LiveMatch | undefined;
  readonly result: Result | undefined;
}

/**
 * Sends `party` to those of these who lack the latest. It is long and goes to everyone at once, so it never joins a
 * backlog: such a connection gets it when it has drained, and skips the editions in between.
 */
export function tellParty({ seating: { queue }, table }: RoomState, sessions: readonly Session[]): void {
  const edition = queue.changes + table.changes;
  let text;
  for (const { connection } of sessions) {
    if (!connection || connection.partyEdition === edition) continue;
    connection.partyEdition = connection.peer.backlog > 0 ? undefined : edition;
    if (connection.partyEdition === undefined) continue;
    connection.send((text ??= encode({ t: "party", queue: queue.entries(), table: table.rows() })));
  }
}

/** Tells those of these who are in the queue where they stand. This is all that they learn of a match. */
export function tellWaiting(room: RoomState, sessions: readonly Session[], now: number): void {
  const { seating, timetable, phase, match, result } = room;
  if (!timetable.waiting) return;
  const progress = match && { elapsed: match.elapsed, carrying: match.carrying, winner: result?.winner };
  const freed = whoGoes(seating, result).length || 1;
  let place = 0;
  let present = 0;
  for (const session of seating.queue.sessions) {
    place++;
    if (!session.connection) continue;
    const changes = Math.max(1, ++present - freed + 1);
    if (!sessions.includes(session)) continue;
    const wait = timetable.likelyWait(changes, phase, progress?.elapsed ?? 0, now);
    session.tell({ t: "waiting", now, place, wait, next: changes === 1 || undefined, match: progress });
  }
}
