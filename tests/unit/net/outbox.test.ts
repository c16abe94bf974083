// The outbox against a socket that fails as lwIP's does, which the SDK's Linux socket never would.
import fc from "fast-check";
import { expect, test } from "vitest";
import { Outbox } from "../../../device/net/outbox";
import { NET_LIMITS } from "../../../modules/limits";
import { bytesSource } from "../../../modules/http/responses";

const SEND_BUFFER = 5744;
const SEGMENTS = 16;

function rig({ heapBytes = Infinity } = {}) {
  const inFlight = [];
  const arrived = [];
  const queued = [];
  const room = () => inFlight.reduce((left, segment) => left - segment.length, SEND_BUFFER);
  const socket = {
    write(bytes) {
      if (bytes.byteLength > room()) throw new Error("would block");
      if (inFlight.length === SEGMENTS) return undefined;
      inFlight.push([...new Uint8Array(bytes)]);
      return room();
    },
  };
  const total = { queued: 0 };
  const outbox = new Outbox(
    socket,
    {
      push(bytes) {
        if (queued.length + bytes.length > heapBytes) throw new RangeError("no memory");
        queued.push(...bytes);
        return bytes.length;
      },
      take: (count) => Uint8Array.from(queued.splice(0, count)).buffer,
      clear: () => queued.splice(0),
    },
    total,
  );
  const acknowledge = (segments) => {
    arrived.push(...inFlight.splice(0, segments).flat());
    outbox.writable(room());
  };
  return { outbox, total, socket, inFlight, arrived, queued, acknowledge };
}

test("whatever is sent arrives whole and in order, with few writes in flight", () => {
  const send = fc
    .oneof(fc.integer({ min: 1, max: 200 }), fc.integer({ min: 1, max: 8000 }))
    .map((bytes) => ({ bytes }));
  const steps = fc.array(fc.oneof(send, send, fc.record({ acknowledged: fc.nat(4) })), { maxLength: 60, size: "max" });
  const property = fc.property(steps, (events) => {
    const { outbox, total, inFlight, arrived, queued, acknowledge } = rig();
    const sent = [];
    for (const { bytes, acknowledged } of events) {
      const piece = Uint8Array.from({ length: bytes ?? 0 }, (_, at) => (sent.length + at) % 251);
      sent.push(...piece);
      if (bytes) outbox.send(piece);
      else acknowledge(acknowledged);
      expect([outbox.broken, outbox.backlog, total.queued]).toEqual([false, queued.length, queued.length]);
      expect(inFlight.length).toBeLessThanOrEqual(NET_LIMITS.writesInFlight);
    }
    while (!outbox.delivered) acknowledge(1);
    expect(Buffer.from(arrived).equals(Buffer.from(sent))).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test("small messages that had to wait leave in one segment", () => {
  const { outbox, inFlight, acknowledge } = rig();
  acknowledge(0);
  for (let count = 0; count < NET_LIMITS.writesInFlight + 10; count++) outbox.send(new Uint8Array(100));
  acknowledge(Infinity);
  expect(inFlight.map((segment) => segment.length)).toEqual([1000]);
});

test("a body is read a segment at a time, and only as the socket has room", () => {
  const { outbox, arrived, acknowledge } = rig();
  const page = bytesSource(Uint8Array.from({ length: 40_000 }, (_, at) => at % 251));
  let read = 0;
  outbox.stream({
    length: page.length,
    read(offset, length) {
      expect(length).toBeLessThanOrEqual(NET_LIMITS.pieceBytes);
      expect((read += length) - arrived.length).toBeLessThanOrEqual(SEND_BUFFER);
      return page.read(offset, length);
    },
  });
  while (!outbox.delivered) acknowledge(2);
  expect(Uint8Array.from(arrived)).toEqual(page.read(0, page.length));
});

test.each([
  ["a write that is dropped", ({ socket }) => (socket.write = () => undefined)],
  ["a write that throws", ({ socket }) => (socket.write = () => JSON.parse(""))],
  ["a full heap", ({ outbox }) => outbox.send(new Uint8Array(9000))],
])("%s breaks the outbox and frees its queue, without an exception", (_fault, cause) => {
  const parts = rig({ heapBytes: 2000 });
  parts.acknowledge(0);
  cause(parts);
  expect(parts.outbox.send(new Uint8Array(10))).toBe(false);
  expect([parts.outbox.broken, parts.outbox.backlog, parts.total.queued, parts.queued]).toEqual([true, 0, 0, []]);
});
