import { LIMITS } from "../limits";
import type { BotLevel } from "../protocol/commands";
import type { ErrorCode, LobbyPlayer, ServerMessage } from "../protocol/messages";
import type { Pair, Slot } from "../protocol/things";
import { ofSlot } from "../shared/geometry";
import type { Connection } from "./connection";
import { encode } from "./encode";
import { sameName, tidyName } from "./names";
import type { Session } from "./sessions";

/** A person, who has a session, or a bot, which has a level. */
export interface SeatedPlayer {
  readonly name: string;
  readonly session?: Session;
  readonly bot?: BotLevel;
  ready: boolean;
  rematch: boolean;
  wins: number;
  /** The connection of another page, such as the history, that keeps this seat; and when the last such closed. */
  keeper?: Connection;
  keptAt?: number;
}

/** Who is in the room, and as what. */
export class Seating {
  readonly players: [SeatedPlayer | undefined, SeatedPlayer | undefined] = [undefined, undefined];
  /** Both lists hold connected sessions only. */
  readonly observers: Session[] = [];
  readonly guests: Session[] = [];

  at(slot: Slot): SeatedPlayer | undefined {
    return ofSlot(this.players, slot);
  }

  slotOf(session: Session): Slot | null {
    if (this.players[0]?.session === session) return 1;
    return this.players[1]?.session === session ? 2 : null;
  }

  /** Whether both seats are taken by players who are connected and pass the test. */
  both(test: (player: SeatedPlayer) => boolean): boolean {
    return this.players.every((player) => player && isPresent(player) && test(player));
  }

  /** A session has connected, perhaps in place of a connection that it already had. */
  enter(session: Session): void {
    if (session.role === "player") return;
    this.exit(session);
    if (session.role !== "observer" || this.watch(session)) this.becomeGuest(session);
  }

  exit(session: Session): void {
    for (const list of [this.observers, this.guests]) {
      const index = list.indexOf(session);
      if (index >= 0) list.splice(index, 1);
    }
  }

  watch(session: Session): ErrorCode | undefined {
    if (this.observers.length >= LIMITS.observers) return "slots_full";
    this.exit(session);
    this.observers.push(session);
    session.role = "observer";
    if (session.connection) session.connection.backlogLimit = LIMITS.observerBacklog;
    return undefined;
  }

  sit(session: Session, typedName: string): ErrorCode | undefined {
    const name = tidyName(typedName);
    if (name === undefined) return "name_invalid";
    const [first, second] = this.players;
    if (second) return "slots_full";
    if (first && sameName(first.name, name)) return "name_taken";
    this.exit(session);
    session.role = "player";
    this.players[first ? 1 : 0] = { name, session, ready: true, rematch: false, wins: 0 };
    return undefined;
  }

  /** Seats a bot as Player 2, changes its level or, for null, sends it away. */
  seatBot(level: BotLevel | null): ErrorCode | undefined {
    if (this.players[1]?.session) return "slots_full";
    this.keepOnly(this.players[0]);
    if (level) this.players[1] = { name: "Bot", bot: level, ready: true, rematch: true, wins: 0 };
    return undefined;
  }

  /** Makes a player or an observer a guest. Returns the session that this promotes to Player 1, if any. */
  vacate(session: Session): Session | undefined {
    const slot = this.slotOf(session);
    this.exit(session);
    this.becomeGuest(session);
    if (!slot) return undefined;
    dismissKeeper(this.at(slot), "forbidden");
    const other = this.players.find((player) => player?.session && player.session !== session);
    this.keepOnly(other);
    return slot === 1 ? other?.session : undefined;
  }

  /** Lets a connection keep a session's seat. Returns false if the session has none. */
  keep(session: Session, keeper: Connection): boolean {
    const player = this.players.find((seated) => seated?.session === session);
    if (!player) return false;
    dismissKeeper(player, "replaced");
    player.keeper = keeper;
    keeper.session = session;
    return true;
  }

  /** Returns whether this connection was keeping a seat. */
  unkeep(keeper: Connection, now: number): boolean {
    const player = this.players.find((seated) => seated?.keeper === keeper);
    if (!player) return false;
    player.keeper = undefined;
    player.keptAt = now;
    return true;
  }

  /** When an absent player's seat is to be freed, if the wait may start no earlier than `from`. */
  keptUntil(slot: Slot, from: number): number {
    const player = this.at(slot);
    if (!player?.session || player.session.connection) return Infinity;
    const since = Math.max(player.session.goneAt, from);
    const lastSign = player.keeper ? Infinity : Math.max(since, player.keptAt ?? 0);
    return Math.min(lastSign + LIMITS.absenceMs, since + LIMITS.awayMs);
  }

  score(): Pair<number> {
    return [this.at(1)?.wins ?? 0, this.at(2)?.wins ?? 0];
  }

  /** Withdraws people's requests for a rematch. A bot always wants one. */
  clearRematch(): void {
    for (const player of this.players) if (player?.session) player.rematch = false;
  }

  describe(slot: Slot): LobbyPlayer | null {
    const player = this.at(slot);
    if (!player) return null;
    const seat: LobbyPlayer = { name: player.name, ready: player.ready, connected: isPresent(player) };
    if (player.bot) seat.bot = player.bot;
    else if (player.rematch) seat.rematch = true;
    return player.keeper && !seat.connected ? { ...seat, ready: false, away: true } : seat;
  }

  tellObservers(message: ServerMessage): void {
    if (this.observers.length > 0) sendAll(this.observers, encode(message));
  }

  tellSeated(message: ServerMessage): void {
    this.sendSeated(encode(message));
  }

  /** To everyone but `except`, who is about to be told the whole state. */
  tellAll(message: ServerMessage, except?: Session): void {
    const text = encode(message);
    this.sendSeated(text, except);
    sendAll(this.guests, text, except);
  }

  private sendSeated(text: string, except?: Session): void {
    for (const player of this.players) {
      if (player?.session !== except) player?.session?.connection?.send(text);
    }
    sendAll(this.observers, text, except);
  }

  /** The score belongs to a pair, so it starts again when the pair changes. */
  private keepOnly(player: SeatedPlayer | undefined): void {
    if (player) player.wins = 0;
    this.players[0] = player;
    this.players[1] = undefined;
  }

  private becomeGuest(session: Session): void {
    session.role = "guest";
    if (!session.connection) return;
    session.connection.backlogLimit = LIMITS.playerBacklog;
    this.guests.push(session);
  }
}

function isPresent({ session }: SeatedPlayer): boolean {
  return !session || session.connection !== undefined;
}

/** Left with no session, the connection is closed like any other that has none. */
function dismissKeeper(player: SeatedPlayer | undefined, code: ErrorCode): void {
  if (!player?.keeper) return;
  player.keeper.send(encode({ t: "error", code }));
  player.keeper.session = undefined;
  player.keeper = undefined;
}

function sendAll(sessions: readonly Session[], text: string, except?: Session): void {
  for (let index = 0, session; (session = sessions[index]); index++) {
    if (session !== except) session.connection?.send(text, true);
  }
}
