import { encodeUtf8, replaceEach } from "../bytes/engine";
import type { Source } from "../http/types";
import { OWNER_LIMITS } from "../limits";
import type { Log } from "../ports";

const LINE_FEED = 0x0a;

/** Prints the log, and keeps its end for the status page in bytes that a shell supplies: on XS, outside the machine. */
export class RecentLog {
  readonly #ring: Uint8Array;
  readonly #now: () => number;
  readonly #print: Log;
  /** Bytes since the start. */
  #written = 0;

  constructor(ring: Uint8Array, now: () => number, print: Log) {
    this.#ring = ring;
    this.#now = now;
    this.#print = print;
  }

  /** Only printable ASCII is kept, so that no text can forge a line, and no cut leaves half a character. */
  add(line: string): void {
    this.#print(line);
    const stamped = `${(this.#now() / 1000).toFixed(1)} ${line}`;
    const bytes = encodeUtf8(`${replaceEach(stamped.slice(0, OWNER_LIMITS.lineBytes), "^ -~", "?")}\n`);
    const ring = this.#ring;
    const at = this.#written % ring.length;
    ring.set(bytes.subarray(0, ring.length - at), at);
    ring.set(bytes.subarray(ring.length - at));
    this.#written += bytes.length;
  }

  clear(): void {
    this.#ring.fill(LINE_FEED);
    this.#written = 0;
  }

  /** The whole lines that are kept, oldest first. */
  lines(): Source {
    const ring = this.#ring;
    let start = Math.max(0, this.#written - ring.length);
    if (start > 0) while (ring[start++ % ring.length] !== LINE_FEED);
    const length = this.#written - start;
    return {
      length,
      read(offset, count) {
        const piece = new Uint8Array(Math.min(count, length - offset));
        const from = (start + offset) % ring.length;
        const beforeEnd = ring.subarray(from, from + piece.length);
        piece.set(beforeEnd);
        piece.set(ring.subarray(0, piece.length - beforeEnd.length), beforeEnd.length);
        return piece;
      },
    };
  }
}
