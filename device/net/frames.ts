import type { Queue } from "./outbox";

/** The SDK's SHA-1, without the ciphers that its `crypt` module would add to the image. */
export const sha1 = native<(text: string) => ArrayBuffer>("xs_frames_sha1");

/** A copy of the payload that begins at `start`, just after its mask. */
export const unmask =
  native<(frame: ArrayBufferLike, start: number, length: number) => ArrayBuffer>("xs_frames_unmask");

/** A server's text frame, or undefined if the text has more than `longest` bytes. */
export const frameWithin = native<(text: string, longest: number) => ArrayBuffer | undefined>("xs_frames_text");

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
