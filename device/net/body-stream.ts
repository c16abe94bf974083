import type { Source } from "../../modules/http/types";
import { NET_LIMITS } from "../../modules/limits";
import type { Outbox } from "./outbox";

/** A response's body, read a segment at a time and only as the socket has room, so that it is never whole in RAM. */
export class BodyStream {
  readonly #source: Source;
  #sent = 0;

  constructor(source: Source) {
    this.#source = source;
  }

  /** Sends what fits. Returns true once the whole body has gone. */
  sendTo(outbox: Pick<Outbox, "room" | "send">): boolean {
    const source = this.#source;
    for (let room; this.#sent < source.length && (room = outbox.room) > 0;) {
      const bytes = source.read(this.#sent, Math.min(room, NET_LIMITS.pieceBytes, source.length - this.#sent));
      if (bytes.length === 0) throw new RangeError("a body ended before its length");
      this.#sent += bytes.length;
      outbox.send(bytes);
    }
    return this.#sent >= source.length;
  }
}
