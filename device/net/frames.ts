/** The SDK's SHA-1, without the ciphers that its `crypt` module would add to the image. */
export const sha1 = native<(text: string) => ArrayBuffer>("xs_frames_sha1");

/** A copy of the payload that begins at `start`, just after its mask. */
export const unmask =
  native<(frame: ArrayBufferLike, start: number, length: number) => ArrayBuffer>("xs_frames_unmask");
