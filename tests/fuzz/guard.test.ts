import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import fc from "fast-check";
import { afterAll, beforeAll, expect } from "vitest";
import { Receiver } from "ws";
import { LIMITS, NET_LIMITS } from "../../modules/limits";
import { buildNetTest, ENV } from "../c/program";
import { cuts, fuzz, split } from "./harness";
import { frameStreams } from "./inputs";

const hex = (bytes) => Buffer.from(bytes).toString("hex");

const NAMES = { 1: "message", 9: "ping", 10: "pong" };

let guard, answers;
beforeAll(() => {
  const bounds = [LIMITS.messageBytes, NET_LIMITS.fragments].map(String);
  guard = spawn(buildNetTest("guard_test"), bounds, { env: ENV, stdio: ["pipe", "pipe", "inherit"] });
  answers = createInterface(guard.stdout)[Symbol.asyncIterator]();
});
afterAll(() => void guard.stdin.end());

/** What the guard hands over, up to the first close frame or fault. */
async function guarded(pieces) {
  guard.stdin.write(`${pieces.map((piece) => `${hex(piece)} `).join("")}\n`);
  const frames = (await answers.next()).value.split(",");
  const mostHeld = Number(frames.pop());
  expect(mostHeld).toBeLessThanOrEqual(LIMITS.messageBytes + 2 * 14 + 125);
  return frames.map((frame) => {
    const [opcode, payload] = frame.split(" ");
    return NAMES[opcode] ? `${NAMES[opcode]} ${payload}` : "end";
  });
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
    const events = await guarded(split(bytes, at));
    expect(events).toEqual(await guarded([bytes]));
    // One of the two may see from a header alone that the last frame is bad, while the other still waits for it.
    const handedOver = (list) => list.filter((event) => event !== "end");
    expect(handedOver(events)).toEqual(handedOver(await reference(bytes)));
  },
);
