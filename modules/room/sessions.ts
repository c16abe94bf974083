import { LIMITS } from "../limits";
import type { Random } from "../ports";
import type { Role, ServerMessage } from "../protocol/messages";
import type { Connection } from "./connection";
import { encode } from "./encode";
import type { OwedResult } from "./owed-result";

/** One browser tab's identity, which outlives its connections. */
export class Session {
  readonly token: string;
  /** The highest sequence number seen. */
  seq = 0;
  /** An absent observer keeps the role but not the slot, and gets a slot back only if one is free. */
  role: Role = "guest";
  connection: Connection | undefined;
  goneAt = 0;
  owed: OwedResult | undefined;
  /** From losing a seat by absence until joining again. */
  unseated: true | undefined;

  constructor(token: string) {
    this.token = token;
  }

  /** Moves to another connection or to none, and lets go of a result that the last one is sure to have delivered. */
  attach(connection: Connection | undefined): void {
    if (this.connection && this.owed?.reached(this.connection)) this.owed = undefined;
    this.connection = connection;
  }

  tell(message: ServerMessage): void {
    this.connection?.send(encode(message));
  }
}

/** Every session, in RAM only. Those with a seat or a connection stay; of the rest, only the latest few. */
export class Sessions {
  readonly #all: Session[] = [];
  readonly #random: Random;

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
    let token = "";
    for (let word = 0; word < 4; word++) token += this.#random().toString(16).padStart(8, "0");
    const session = new Session(token);
    this.#all.push(session);
    return session;
  }

  /** Follows whatever may have left a session with neither seat nor connection. */
  forgetIdle(): void {
    const idle = this.#all.filter((session) => !session.connection && session.role !== "player").reverse();
    idle.sort((a, b) => worth(b) - worth(a) || b.goneAt - a.goneAt);
    for (const session of idle.slice(LIMITS.idleSessions)) this.#all.splice(this.#all.indexOf(session), 1);
  }
}

/** A stream of visitors must not cost a player their result, or a large screen its role. */
function worth({ owed, role }: Session): number {
  return owed ? 2 : Number(role === "observer");
}
