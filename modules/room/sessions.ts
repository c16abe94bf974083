import { LIMITS } from "../limits";
import type { Random } from "../ports";
import type { Dismissal, Role, ServerMessage } from "../protocol/messages";
import type { Slot } from "../protocol/things";
import { newToken } from "../token";
import type { Connection } from "./connection";
import { encode } from "./encode";
import type { OwedResult } from "./owed-result";

/** One browser tab's identity, which outlives its connections. */
export class Session {
  /** What the owner's page knows it by. */
  readonly id: number;
  readonly token: string;
  /** The highest sequence number seen. */
  seq = 0;
  /** An absent observer keeps the role but not the slot, and gets a slot back only if one is free. */
  role: Role = "guest";
  connection: Connection | undefined;
  goneAt = 0;
  owed: OwedResult | undefined;
  /** Why a seat or a place was lost, until joining again. */
  lostBy: Dismissal | undefined;
  /** Kept by one who joined by the queue, and so goes back to it. */
  queueName: string | undefined;

  constructor(id: number, token: string) {
    this.id = id;
    this.token = token;
  }

  /** Moves to another connection, or to none. */
  attach(connection: Connection | undefined): void {
    this.dropDeliveredResult();
    this.connection = connection;
  }

  dropDeliveredResult(): void {
    if (this.connection && this.owed?.reached(this.connection)) this.owed = undefined;
  }

  /** Begins a briefing. */
  welcome(slot: Slot | null, now: number, run: number, called: true | undefined): void {
    const { token, seq, role, lostBy, connection } = this;
    this.tell({ t: "welcome", token, seq, role, slot, now, run, called, dismissed: lostBy });
    connection?.startAfresh();
  }

  tell(message: ServerMessage): void {
    this.connection?.send(encode(message));
  }
}

/** Every session, in RAM only. Those with a seat, a place or a connection stay; of the rest, only the latest few. */
export class Sessions {
  readonly #all: Session[] = [];
  readonly #random: Random;
  #made = 0;

  constructor(random: Random) {
    this.#random = random;
  }

  get count(): number {
    return this.#all.length;
  }

  find(token: string | undefined): Session | undefined {
    return this.#all.find((session) => session.token === token);
  }

  create(): Session {
    const session = new Session(++this.#made, newToken(this.#random));
    this.#all.push(session);
    return session;
  }

  /** A result has names in it. */
  forgetResults(): void {
    for (const session of this.#all) session.owed = undefined;
  }

  /** Follows whatever may have left a session with neither seat nor connection. */
  forgetIdle(): void {
    const idle = this.#all
      .filter(({ connection, role }) => !connection && role !== "player" && role !== "queue")
      .reverse();
    idle.sort((a, b) => worth(b) - worth(a) || b.goneAt - a.goneAt);
    for (const session of idle.slice(LIMITS.idleSessions)) this.#all.splice(this.#all.indexOf(session), 1);
  }
}

/** A stream of visitors must not cost a player their result, or a large screen its role. */
function worth({ owed, role }: Session): number {
  return owed ? 2 : Number(role === "observer");
}
