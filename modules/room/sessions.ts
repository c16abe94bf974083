import { LIMITS } from "../limits";
import type { Random } from "../ports";
import { newToken } from "../token";
import { Session } from "./session";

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

  /** For an erase: a result has names in it. */
  forgetResults(): void {
    for (const session of this.#all) session.missedResult = undefined;
  }

  /** Call this after anything that may have left a session with no seat, no place in the queue and no connection. */
  forgetIdle(): void {
    if (this.#all.length <= LIMITS.idleSessions) return;
    const idle = this.#all.filter((session) => !session.connection && session.name === undefined).reverse();
    idle.sort((a, b) => priority(b) - priority(a) || b.disconnectedAt - a.disconnectedAt);
    for (const session of idle.slice(LIMITS.idleSessions)) this.#all.splice(this.#all.indexOf(session), 1);
  }
}

/** A stream of visitors must not cost a player their result, or a large screen its role. */
function priority({ missedResult, place }: Session): number {
  return missedResult ? 2 : Number(place.role === "observer");
}
