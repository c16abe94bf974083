import { LIMITS } from "../limits";
import type { Random } from "../ports";
import type { Role, ServerMessage } from "../protocol/messages";
import type { Connection } from "./connection";
import { encode } from "./encode";

/** One browser tab's identity, which outlives its connections. */
export class Session {
  readonly token: string;
  /** The highest sequence number seen. */
  seq = 0;
  /** An absent observer keeps the role but not the slot, and gets a slot back only if one is free. */
  role: Role = "guest";
  connection: Connection | undefined;
  goneAt = 0;

  constructor(token: string) {
    this.token = token;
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
    this.forgetIdle();
    let token = "";
    for (let word = 0; word < 4; word++) token += this.#random().toString(16).padStart(8, "0");
    const session = new Session(token);
    this.#all.push(session);
    return session;
  }

  private forgetIdle(): void {
    const idle = this.#all.filter((session) => !session.connection && session.role !== "player");
    // Observers are forgotten last, so that a stream of visitors cannot cost a large screen its role.
    idle.sort((a, b) => Number(b.role === "observer") - Number(a.role === "observer") || b.goneAt - a.goneAt);
    for (const session of idle.slice(LIMITS.idleSessions)) this.#all.splice(this.#all.indexOf(session), 1);
  }
}
