import type { Queue } from "./outbox";

/** A copy of the payload that begins at `start`, just after its mask. */
export const unmask =
  native<(frame: ArrayBufferLike, start: number, length: number) => ArrayBuffer>("xs_frames_unmask");

/** A server's text frame, or undefined if the text has more than `longest` bytes. */
export const frameText = native<(text: string, longest: number) => ArrayBuffer | undefined>("xs_frames_text");

/** Bytes that wait in the system heap, beside lwIP's own, so that no backlog can fill the XS machine. */
export class Spool extends Native("xs_spool_destructor") implements Queue {
  push(bytes: ArrayBuffer | Uint8Array | string): number {
    return native("xs_spool_push").call(this, bytes);
  }

  take(count: number): ArrayBuffer {
    return native("xs_spool_take").call(this, count);
  }

  clear(): void {
    return native("xs_spool_clear").call(this);
  }
}
