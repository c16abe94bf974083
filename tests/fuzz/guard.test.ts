import { isUtf8 } from "node:buffer";
import fc from "fast-check";
import { expect } from "vitest";
import { Receiver } from "ws";
import { CLOSE, FrameGuard, PING, TEXT } from "../../device/net/guard";
import { LIMITS } from "../../modules/limits";
import { cuts, fuzz, split } from "./harness";
import { frameStreams } from "./inputs";

const hex = (bytes) => Buffer.from(bytes).toString("hex");

/** What the guard hands over, up to the first close frame or fault. */
function guarded(pieces) {
  const events = [];
  const guard = new FrameGuard({
    unmask(buffer, start, length) {
      const bytes = new Uint8Array(buffer);
      return bytes.slice(start, start + length).map((byte, at) => byte ^ bytes[start - 4 + (at & 3)]).buffer;
    },
    frame(opcode, payload) {
      const last = opcode === CLOSE || (opcode === TEXT && !isUtf8(payload));
      events.push(last ? "end" : `${opcode === TEXT ? "message" : opcode === PING ? "ping" : "pong"} ${hex(payload)}`);
      return !last;
    },
    fragment: () => true,
    fail: () => events.push("end"),
  });
  for (const piece of pieces) {
    if (events.at(-1) !== "end") guard.feed(piece.buffer);
    expect(guard.held).toBeLessThanOrEqual(LIMITS.messageBytes + 2 * 14 + 125);
  }
  return events;
}

/** The same according to `ws`, the parser that the Node host uses. */
async function reference(bytes) {
  const events = [];
  const receiver = new Receiver({ isServer: true, maxPayload: LIMITS.messageBytes, allowSynchronousEvents: true });
  const note = (event) => events.at(-1) === "end" || events.push(event);
  receiver.on("message", (data, binary) => note(binary ? "end" : `message ${hex(data)}`));
  for (const type of ["ping", "pong"]) receiver.on(type, (data) => note(`${type} ${hex(data)}`));
  for (const type of ["conclude", "error"]) receiver.on(type, () => note("end"));
  receiver.write(Buffer.from(bytes));
  await new Promise(setImmediate);
  return events;
}

fuzz(
  "the frame guard reads a stream as `ws` does, however it is cut",
  fc.tuple(frameStreams, cuts),
  async ([bytes, at]) => {
    const events = guarded(split(bytes, at));
    expect(events).toEqual(guarded([bytes.slice()]));
    // One of the two may see from a header alone that the last frame is bad, while the other still waits for it.
    const handedOver = (list) => list.filter((event) => event !== "end");
    expect(handedOver(events)).toEqual(handedOver(await reference(bytes)));
  },
);
