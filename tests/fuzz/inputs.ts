import fc from "fast-check";
import { closeFrame, frame, head, OPCODE, UPGRADE_HEADERS } from "../support/wire";
import { mutations } from "./harness";

export const requests = mutations([
  head(),
  head(`GET /?${"q=1&".repeat(120)}`, { Cookie: "c=".padEnd(700, "x"), "If-None-Match": '"abc"' }),
  head("HEAD /setup", { Origin: "http://127.0.0.1" }),
  head("GET /history/1"),
  head("GET /generate_204", { Host: "connectivitycheck.gstatic.com" }),
  head("GET /ws", UPGRADE_HEADERS),
  `${head("POST /api/wifi/scan", { "Content-Type": "text/plain", "Content-Length": 9 })}name=%D0x`,
]);

export const commands = mutations(
  [
    { t: "hello", token: "0".repeat(32) },
    { t: "ping" },
    { t: "join", seq: 1, role: "player", name: "Ёжик🐺 [{\\" },
    { t: "join", seq: 2, role: "observer" },
    { t: "configure", seq: 3, mode: "expedition", map: "short", hints: false },
    { t: "bot", seq: 4, level: "easy" },
    { t: "ready", seq: 5, ready: true },
    { t: "start", seq: 6 },
    { t: "move", seq: 7, dir: "n", hold: true },
    { t: "act", seq: 8, action: "answer", arg: "1234" },
    { t: "leave", seq: 9, extra: [{ deep: [] }] },
  ].map((fields) => JSON.stringify({ v: 1, ...fields })),
);

const payload = fc.oneof(fc.string({ maxLength: 20, unit: "grapheme" }), fc.string({ minLength: 120, maxLength: 300 }));
const control = fc.tuple(fc.constantFrom(OPCODE.ping, OPCODE.pong), fc.string()).map((parts) => frame(...parts));
const whole = fc
  .tuple(payload, fc.constantFrom(undefined, 2, 8))
  .map(([text, lengthBytes]) => frame(OPCODE.text, text, { lengthBytes }));
const fragmented = fc
  .tuple(payload, fc.array(control, { maxLength: 1 }), payload)
  .map(([start, between, end]) =>
    Buffer.concat([frame(OPCODE.text, start, { final: false }), ...between, frame(0, end)]),
  );

export const frameStreams = mutations(
  fc
    .tuple(fc.array(fc.oneof(whole, fragmented, control), { maxLength: 5 }), fc.boolean())
    .map(([frames, closes]) => Buffer.concat([...frames, ...(closes ? [closeFrame(1000, "bye")] : [])])),
);
