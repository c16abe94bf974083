import { spawnSync } from "node:child_process";
import { beforeAll, expect, test } from "vitest";
import { BodyStream } from "../../../device/net/body-stream";
import { bytesSource } from "../../../modules/http/responses";
import { NET_LIMITS } from "../../../modules/limits";
import { buildNetTest, ENV } from "../../c/program";

let program;
beforeAll(() => void (program = buildNetTest("outbox_test")));

test.each([
  ["whatever is sent arrives whole and in order, with few writes in flight", "any order"],
  ["small messages that had to wait leave in one segment", "small messages"],
  ["a long message that waits for many clients is kept once, until the last has taken it", "shared message"],
  ["a failed write breaks the outbox and frees its queue", "failed write"],
  ["a full heap breaks the outbox and frees its queue", "full heap"],
])("%s", (_rule, name) => {
  const { status, stderr } = spawnSync(program, [name], { env: ENV, encoding: "utf8" });
  expect([stderr, status]).toEqual(["", 0]);
});

test("a body is read a segment at a time, and only as the socket has room", () => {
  const page = Uint8Array.from({ length: 40_000 }, (_, at) => at % 251);
  const stream = new BodyStream(bytesSource(page));
  const sent = [];
  const outbox = {
    room: 0,
    send(bytes) {
      expect(bytes.length).toBeLessThanOrEqual(Math.min(outbox.room, NET_LIMITS.pieceBytes));
      outbox.room -= bytes.length;
      sent.push(...bytes);
    },
  };
  while (!stream.sendTo(outbox)) outbox.room += 2000;
  expect(Uint8Array.from(sent)).toEqual(page);
});
