/** Arguments take stack, and XS has little. */
const STEP = 32;

/** One character for each byte, which is how HTTP reads a head. */
export function latin1(bytes: Uint8Array, start = 0, end = bytes.length): string {
  let text = "";
  for (let at = start; at < end; at += STEP) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, Math.min(at + STEP, end)));
  }
  return text;
}
