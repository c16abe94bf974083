// The server's side of RFC 6455, as a table.
import { afterAll, beforeAll, expect, test } from "vitest";
import { NET_LIMITS } from "../../modules/limits";
import { startServer } from "../support/server";
import { ask, closeFrame, frame, head, message, OPCODE, UPGRADE_HEADERS, Wire } from "../support/wire";

let server;
beforeAll(async () => void (server = await startServer()));
afterAll(() => server.stop());

const { continuation, text, binary, close, ping, pong } = OPCODE;
const PING = '{"v":1,"t":"ping"}';
const more = { final: false };
const padded = (bytes) => PING.padEnd(bytes);
const withBytes = (...bytes) =>
  Buffer.concat([Buffer.from('{"v":1,"t":"ping","x":"'), Buffer.from(bytes), Buffer.from('"}')]);
const fragments = (payload) =>
  [...Buffer.from(payload)].map((byte, at, all) =>
    frame(at ? continuation : text, [byte], { final: at === all.length - 1 }),
  );
const BYTES = Buffer.from(Array.from({ length: 125 }, (_, at) => 255 - at));

/** Each row is a rule, the frames sent, and the answers: a message's type or error code, or a pong's payload. */
const ANSWERED = [
  ["a text frame is a message", [frame(text, PING)], ["pong"]],
  ...[125, 126, 127, 511, 512].map((size) => [
    `a message may have ${size} bytes`,
    [frame(text, padded(size))],
    ["pong"],
  ]),
  ["an empty message is answered", [frame(text)], ["malformed"]],
  ["a length may be written in eight bytes", [frame(text, PING, { lengthBytes: 8 })], ["pong"]],
  ["frames may run together", Array(20).fill(frame(text, PING)), Array(20).fill("pong")],
  ["a message may come a byte to a fragment", fragments(padded(512)), ["pong"]],
  ["a character may be split between fragments", fragments(withBytes(...Buffer.from("Ё🐺"))), ["pong"]],
  ["fragments may be empty", [frame(text, "", more), frame(continuation, PING, more), frame(continuation)], ["pong"]],
  ["the last code point is text", [frame(text, withBytes(0xf4, 0x8f, 0xbf, 0xbf))], ["pong"]],
  ["a NUL is text, though not JSON", [frame(text, `${PING}\0`)], ["malformed"]],
  ["a byte order mark is not dropped", [frame(text, `\ufeff${PING}`)], ["malformed"]],
  ["an empty ping gets an empty pong", [frame(ping)], [Buffer.alloc(0)]],
  ["a pong repeats the ping's bytes", [frame(ping, BYTES)], [BYTES]],
  [
    "each of several pings is answered",
    [..."abc"].map((word) => frame(ping, word)),
    [..."abc"].map((word) => Buffer.from(word)),
  ],
  ["an unasked pong is ignored", [frame(pong, "hello"), frame(text, PING)], ["pong"]],
  [
    "a ping inside a fragmented message is answered first",
    [frame(text, PING.slice(0, 5), more), frame(ping, "in"), frame(pong), frame(continuation, PING.slice(5))],
    [Buffer.from("in"), "pong"],
  ],
  ["500 open brackets are only malformed", [frame(text, "[".repeat(500))], ["malformed"]],
];

const BAD_UTF8 = {
  "a stray continuation byte": [0x80],
  "an overlong form": [0xc0, 0xaf],
  "an overlong NUL": [0xc0, 0x80],
  "a surrogate": [0xed, 0xa0, 0x80],
  "a code point beyond Unicode": [0xf4, 0x90, 0x80, 0x80],
  "a cut character": [0xe2, 0x82],
  "the byte FF": [0xff],
};

/** Each row is a cause, the frames sent, and the server's close code. */
const CLOSED = [
  ["an unmasked frame", [frame(text, PING, { masked: false })], 1002],
  ...[1, 2, 4].map((reserved) => [`reserved bit ${reserved}`, [frame(text, PING, { reserved })], 1002]),
  ...[3, 4, 5, 6, 7, 11, 12, 13, 14, 15].map((opcode) => [`opcode ${opcode}`, [frame(opcode)], 1002]),
  ["a ping of 126 bytes", [frame(ping, padded(126))], 1002],
  ["a fragmented ping", [frame(ping, "a", more)], 1002],
  ["a continuation of nothing", [frame(continuation, PING)], 1002],
  ["a new message inside a fragmented one", [frame(text, "{", more), frame(text, PING)], 1002],
  ["a binary message", [frame(binary, PING)], 1003],
  ...Object.entries(BAD_UTF8).map(([cause, bytes]) => [cause, [frame(text, withBytes(...bytes))], 1007]),
  ["a message that ends inside a character", [frame(text, [0x61, 0xd0])], 1007],
  ["bad UTF-8 across fragments", fragments(withBytes(0xed, 0xa0, 0x80)), 1007],
  ["a message of 513 bytes", [frame(text, padded(513))], 1009],
  ["a header that promises 60,000 bytes", [frame(text, "", { declared: 60_000 })], 1009],
  ["a header that promises 2^63 bytes", [frame(text, "", { declared: 2 ** 63 })], 1009],
  ["a header whose length is small in its low 32 bits", [frame(text, PING, { declared: 2 ** 32 + PING.length })], 1009],
  ["endless fragments", [frame(text, "{", more), ...Array(100).fill(frame(continuation, padded(100), more))], 1009],
  ["endless empty fragments", [frame(text, "", more), ...Array(2000).fill(frame(continuation, "", more))], 1008],
  ["a flood of pongs", Array(NET_LIMITS.extraFramesPerSecond * 20).fill(frame(pong)), 1008],
  ["a flood of messages", Array(2000).fill(frame(text, PING)), 1008],
  ["a close with no code", [frame(close)], 1005],
  ["a close of one byte", [frame(close, [3])], 1002],
  ["a close with the longest reason", [closeFrame(1000, "x".repeat(123))], 1000],
  ["a close with a reason that is not UTF-8", [closeFrame(1000, [0xff])], 1007],
  ["a close inside a fragmented message", [frame(text, "{", more), closeFrame(1001)], 1001],
  ...[1000, 1003, 1007, 1011, 3000, 4999].map((code) => [`close code ${code}`, [closeFrame(code)], code]),
  ...[0, 999, 1004, 1005, 1006, 1015, 2999, 5000].map((code) => [`close code ${code}`, [closeFrame(code)], 1002]),
];

async function answers(wire, count) {
  const heard = [];
  while (heard.length < count) {
    const { opcode, payload } = await wire.frame();
    const reply = opcode === text && JSON.parse(payload);
    heard.push(reply ? (reply.code ?? reply.t) : payload);
  }
  await wire.reset();
  return heard;
}

test.each(ANSWERED)("%s", async (_rule, frames, expected) => {
  const wire = await Wire.webSocket(server);
  expect(await answers(wire.send(...frames), expected.length)).toEqual(expected);
});

test.each(CLOSED)("%s ends the connection with its close code", async (_cause, frames, code) => {
  const wire = await Wire.webSocket(server);
  expect(await wire.send(...frames).closeCode()).toBe(code);
  await wire.closed;
});

test("frames may be split at every byte", async () => {
  const wire = await Wire.webSocket(server);
  await wire.trickle(
    Buffer.concat([frame(text, padded(126)), frame(ping, "abcde"), frame(text, PING, { lengthBytes: 8 })]),
  );
  expect(await answers(wire, 3)).toEqual(["pong", Buffer.from("abcde"), "pong"]);
});

test("nothing after a close frame is obeyed", async () => {
  const wire = (await Wire.webSocket(server)).send(closeFrame(1000), frame(text, PING), frame(ping));
  expect([(await wire.frame()).opcode, await wire.frame()]).toEqual([close, undefined]);
});

test("the handshake gives the RFC's sample answer, and a frame may follow it at once", async () => {
  const offer = {
    Connection: "keep-alive, Upgrade",
    Upgrade: "WebSocket",
    "Sec-WebSocket-Extensions": "permessage-deflate",
  };
  const wire = (await Wire.open(server)).send(
    head("GET /ws?t=1", { ...UPGRADE_HEADERS, ...offer }),
    message({ t: "ping" }),
  );
  const { status, headers } = await wire.responseHead();
  expect([status, headers["sec-websocket-accept"]]).toEqual([101, "s3pPLMBiTxaQ9kYGzzhZRbK+xOo="]);
  expect(headers["sec-websocket-extensions"]).toBeUndefined();
  expect(await answers(wire, 1)).toEqual(["pong"]);
});

test.each([
  ["no upgrade", "GET /ws", { Upgrade: undefined }, 426],
  ["another version", "GET /ws", { "Sec-WebSocket-Version": 8 }, 426],
  ["no key", "GET /ws", { "Sec-WebSocket-Key": undefined }, 400],
  ["a short key", "GET /ws", { "Sec-WebSocket-Key": "c2hvcnQ=" }, 400],
  ["POST", "POST /ws", {}, 405],
  ["HEAD", "HEAD /ws", {}, 405],
  ["another path", "GET /socket", {}, 404],
])("a handshake with %s is refused", async (_cause, line, headers, status) => {
  expect((await ask(server, head(line, { ...UPGRADE_HEADERS, ...headers }))).status).toBe(status);
});

test.each([
  { Origin: "http://evil.example" },
  { Origin: "null" },
  { Host: "evil.example", Origin: "http://evil.example" },
])("another site cannot open the WebSocket: %o", async (headers) => {
  expect((await ask(server, head("GET /ws", { ...UPGRADE_HEADERS, ...headers }))).status).toBe(403);
});
