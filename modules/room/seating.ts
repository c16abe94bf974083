import { LIMITS } from "../limits";
import type { BotLevel, Command } from "../protocol/commands";
import type { ErrorCode, LobbyPlayer, Outcome, ServerMessage } from "../protocol/messages";
import type { Pair, Slot } from "../protocol/things";
import { ofSlot, SLOTS } from "../shared/geometry";
import type { Connection } from "./connection";
import { encode } from "./encode";
import { indexOfName, tidyName } from "../names/names";
import { Queue } from "./queue";
import type { Session } from "./sessions";
import type { Table } from "./table";

/** A person, who has a session, or a bot, which has a level. */
export interface SeatedPlayer {
  readonly name: string;
  readonly session?: Session;
  readonly bot?: BotLevel;
  ready: boolean;
  rematch: boolean;
  /** Against the present rival. */
  wins: number;
  /** Wins in a row against people. */
  streak: number;
  /** From being seated out of the queue until being told so. */
  called?: true;
  /** The connection of another page, such as the history, that keeps this seat; and when the last such closed. */
  keeper?: Connection;
  keptAt?: number;
}

/** Who is in the room, and as what. */
export class Seating {
  readonly players: [SeatedPlayer | undefined, SeatedPlayer | undefined] = [undefined, undefined];
  readonly queue = new Queue();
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

  /** The seats, the queue, the observers and the guests, in that order. */
  everyone(): Session[] {
    const seated = this.players.flatMap((player) => player?.session ?? []);
    return seated.concat(this.queue.sessions, this.observers, this.guests);
  }

  seatFree(botYields: boolean): boolean {
    const second = this.players[1];
    return !second || (botYields && !second.session);
  }

  /** A session has connected, perhaps in place of a connection that it already had. */
  enter(session: Session): void {
    this.exit(session);
    if (session.role === "player" || session.role === "queue") return;
    if (session.role !== "observer" || this.watch(session)) this.becomeGuest(session);
  }

  /** A session's connection has gone. */
  exit(session: Session): void {
    if (session.role === "queue") this.queue.changes++;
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

  /** Gives a guest a seat or, if they will wait for one, a place in the queue. */
  join(session: Session, wish: Command & { t: "join"; name: string }, inLobby: boolean): ErrorCode | undefined {
    const name = tidyName(wish.name);
    if (name === undefined) return "name_invalid";
    const willWait = wish.role === "queue";
    const seated = this.seatFree(willWait && inLobby);
    if (!seated && !(willWait && this.queue.sessions.length < LIMITS.queue)) return "slots_full";
    if (indexOfName(this.names(), name) >= 0) return "name_taken";
    this.exit(session);
    session.queueName = name;
    if (seated) this.sit(session, name);
    else this.queue.add(session);
    return undefined;
  }

  /** Takes the free seat, or the bot's. */
  sit(session: Session, name: string): SeatedPlayer {
    const first = this.players[0];
    this.keepOnly(first);
    this.queue.remove(session);
    session.role = "player";
    return (this.players[first ? 1 : 0] = { name, session, ready: true, rematch: false, wins: 0, streak: 0 });
  }

  /** Whether this slot's player has yet to be told that their turn has come. It says so once. */
  takeCall(slot: Slot | null): true | undefined {
    const player = slot && this.at(slot);
    if (!player?.called) return undefined;
    player.called = undefined;
    return true;
  }

  /** Seats a bot as Player 2, changes its level or, for null, sends it away. */
  seatBot(level: BotLevel | null): ErrorCode | undefined {
    if (this.players[1]?.session) return "slots_full";
    this.keepOnly(this.players[0]);
    if (level) this.players[1] = { name: "Bot", bot: level, ready: true, rematch: true, wins: 0, streak: 0 };
    return undefined;
  }

  /** Makes anyone a guest. */
  dismiss(session: Session): void {
    this.stand(session);
    this.queue.remove(session);
    session.queueName = undefined;
    this.becomeGuest(session);
  }

  /** Sends a player to the end of the queue. */
  requeue(session: Session): void {
    this.stand(session);
    this.queue.add(session);
  }

  /** Lets a connection keep a player's seat. */
  keep(session: Session, keeper: Connection): void {
    const player = this.players.find((seated) => seated?.session === session);
    if (!player) return;
    dismissKeeper(player, "replaced");
    player.keeper = keeper;
    keeper.session = session;
  }

  /** Returns whether this connection was keeping a seat. */
  unkeep(keeper: Connection, now: number): boolean {
    const player = this.players.find((seated) => seated?.keeper === keeper);
    if (!player) return false;
    player.keeper = undefined;
    player.keptAt = now;
    return true;
  }

  /** When an absent player's seat is to be freed, if the wait may start no earlier than `from` and must end `by`. */
  keptUntil(slot: Slot, from: number, by: number): number {
    const player = this.at(slot);
    if (!player?.session || player.session.connection) return Infinity;
    const since = Math.max(player.session.goneAt, from);
    const lastSign = player.keeper ? Infinity : Math.max(since, player.keptAt ?? 0);
    return Math.min(lastSign + LIMITS.absenceMs, since + LIMITS.awayMs, by);
  }

  /** Counts a match for the pair's score and, if two people played it out, for their streaks and the table. */
  credit({ winner, reason }: Outcome, table: Table): void {
    const counts = !this.at(2)?.bot && reason !== "network";
    for (const slot of SLOTS) {
      const player = this.at(slot);
      if (player && slot === winner) player.wins++;
      if (!player || !counts) continue;
      player.streak = slot === winner ? player.streak + 1 : 0;
      table.record(player.name, slot === winner, this.names());
    }
  }

  score(): Pair<number> {
    return [this.at(1)?.wins ?? 0, this.at(2)?.wins ?? 0];
  }

  /** Withdraws people's requests for a rematch. A bot always wants one. */
  clearRematch(): void {
    for (const player of this.players) if (player?.session) player.rematch = false;
  }

  describe(slot: Slot, idleUntil: number | undefined, going: boolean): LobbyPlayer | null {
    const player = this.at(slot);
    if (!player) return null;
    const seat: LobbyPlayer = { name: player.name, ready: player.ready, connected: isPresent(player), idleUntil };
    if (going) seat.going = true;
    if (player.bot) seat.bot = player.bot;
    else if (player.rematch) seat.rematch = true;
    return player.keeper && !seat.connected ? { ...seat, ready: false, away: true } : seat;
  }

  tellSeated(message: ServerMessage): void {
    const text = encode(message);
    for (const player of this.players) player?.session?.connection?.send(text);
    sendAll(this.observers, text);
  }

  tellAll(message: ServerMessage): void {
    sendAll(this.everyone(), encode(message));
  }

  /** Of the people who are seated or wait. */
  private names(): string[] {
    const seated = this.players.flatMap((player) => (player?.session ? player.name : []));
    return seated.concat(this.queue.sessions.map(({ queueName = "" }) => queueName));
  }

  /** Takes a session out of its seat or its list. A person who stays becomes Player 1, and a bot goes too. */
  private stand(session: Session): void {
    this.exit(session);
    const slot = this.slotOf(session);
    if (!slot) return;
    dismissKeeper(this.at(slot), "forbidden");
    this.keepOnly(this.players.find((player) => player?.session && player.session !== session));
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

function sendAll(sessions: readonly Session[], text: string): void {
  for (let index = 0, session; (session = sessions[index]); index++) session.connection?.send(text, true);
}
