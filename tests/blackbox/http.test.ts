import { gunzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, test } from "vitest";
import { LIMITS } from "../../modules/limits";
import { startServer } from "../support/server";
import { ask, head, Wire } from "../support/wire";

let server;
beforeAll(async () => void (server = await startServer()));
afterAll(() => server.stop());

const headOf = (bytes) =>
  head("GET /health", { Cookie: "x".repeat(bytes - head("GET /health", { Cookie: "" }).length) });

test.each(["/", "/?from=qr", "/setup", "/history"])("%s is the page, in gzip", async (path) => {
  const { status, headers, body } = await ask(server, head(`GET ${path}`));
  expect([status, headers["content-encoding"], Number(headers["content-length"])]).toEqual([200, "gzip", body.length]);
  expect(gunzipSync(body).toString()).toMatch(/^<!doctype html>/i);
});

test("a reload with the page's ETag costs no body", async () => {
  const { etag } = (await ask(server, head("GET /"))).headers;
  const again = await ask(server, head("GET /", { "If-None-Match": `"old", W/${etag}` }));
  expect([again.status, again.headers.etag, again.body.length]).toEqual([304, etag, 0]);
  expect((await ask(server, head("GET /", { "If-None-Match": '"old"' }))).status).toBe(200);
});

test("HEAD gives the headers of GET and no body", async () => {
  const [got, headed] = [await ask(server, head("GET /")), await ask(server, head("HEAD /"))];
  expect([headed.status, headed.headers, headed.body.length]).toEqual([200, got.headers, 0]);
});

test.each([
  ["a long query", head(`GET /health?${"a=b&".repeat(700)}`)],
  ["a head of exactly 4 KiB, mostly cookies", headOf(LIMITS.requestHeadBytes)],
  ["any header case", "GET /health HTTP/1.1\r\nhOsT:LOCALHOST:80\r\nORIGIN: http://localhost\r\n\r\n"],
  ["a hundred headers", head("GET /health", Object.fromEntries(Array.from({ length: 100 }, (_, n) => [`X-${n}`, n])))],
  ["bytes beyond ASCII in a header", head("GET /health", { "User-Agent": "Ёжик" })],
  ["an empty line first", `\r\n${head()}`],
  ["HTTP/1.0 with no Host", "GET /health HTTP/1.0\r\n\r\n"],
  ["an offer of HTTP/2", head("GET /health", { Connection: "Upgrade, HTTP2-Settings", Upgrade: "h2c" })],
  ["a second request behind it", head() + head()],
  ...["192.168.4.1", "[::1]:8080", "maze32.local", "MAZE32.local.:80", "game.test:1"].map((Host) => [
    `Host ${Host}`,
    head("GET /health", { Host, Origin: `http://${Host}` }),
  ]),
])("a request with %s is answered", async (_trait, request) => {
  const { status, text } = await ask(server, request);
  expect([status, JSON.parse(text).engine]).toEqual([200, server.engine]);
});

test("a request may come a byte at a time", async () => {
  const wire = await Wire.open(server);
  await wire.trickle(head());
  expect((await wire.response()).status).toBe(200);
});

test.each([
  ["a head one byte too long", headOf(LIMITS.requestHeadBytes + 1), 431, /head may have 4096/],
  ["a 60 KB header", head("GET /", { "X-Long": "x".repeat(60_000) }), 431, /head may have 4096/],
  ["a head with no end", `GET / HTTP/1.1\r\n${"A: b\r\n".repeat(5000)}`, 431, /head may have 4096/],
  ["a long Host", head("GET /", { Host: `${"a".repeat(300)}.local` }), 431, /header that the server reads/],
  ["a long path", head(`GET /${"a".repeat(300)}`), 414, /path/],
  ["a long body", head("POST /health", { "Content-Length": 1e9 }), 413, /body/],
  ["a chunked body", `${head("POST /health", { "Transfer-Encoding": "chunked" })}1\r\na\r\n`, 411, /Content-Length/],
  ["a negative length", head("POST /health", { "Content-Length": -1 }), 400, /well-formed/],
  ["two Hosts", head("GET /", { host: "localhost" }), 400, /well-formed/],
  ["a header with no colon", "GET / HTTP/1.1\r\nHost\r\n\r\n", 400, /well-formed/],
  ["no version", "GET /\r\n\r\n", 400, /well-formed/],
  ["the start of TLS", Buffer.from([0x16, 3, 1, 2, 0, 1]), 400, /well-formed/],
  ["an unknown path", head("GET /../package.json"), 404, /nothing/],
  ["the wrong method", head("DELETE /"), 405, /GET/],
])("%s is refused with its cause", async (_cause, request, status, cause) => {
  expect(await ask(server, request)).toMatchObject({ status, text: expect.stringMatching(cause) });
});

test.each([
  [{ Host: "evil.example" }, /Host/],
  [{ Host: "127.0.0.1.evil.example" }, /Host/],
  [{ Host: "maze32.local.evil.example" }, /Host/],
  [{ Host: "evil.example:.local" }, /Host/],
  [{ Origin: "http://evil.example" }, /Origin/],
  [{ Origin: "http://127.0.0.1:81" }, /Origin/],
])("a request from another site is refused: %o", async (headers, cause) => {
  expect(await ask(server, head("GET /health", headers))).toMatchObject({
    status: 403,
    text: expect.stringMatching(cause),
  });
});

test("after 5 s a slow head or body is refused, and a spare connection is closed without a word", async () => {
  const [spare, slowHead, slowBody] = [await Wire.open(server), await Wire.open(server), await Wire.open(server)];
  slowHead.send("GET / HTTP/1.1\r\nX-Slow: ");
  slowBody.send(head("POST /health", { "Content-Length": 1000 }));
  const drip = setInterval(() => [slowHead, slowBody].forEach((wire) => wire.received.length || wire.send("x")), 700);
  const answers = await Promise.all([spare, slowHead, slowBody].map((wire) => wire.response()));
  clearInterval(drip);
  expect(answers.map(({ status }) => status)).toEqual([undefined, 408, 408]);
});

test("sixty page loads at once are all served", async () => {
  // Like a browser, ask again if a connection was closed unanswered: a stalled test would look like a spare one.
  const load = async (retries = 2) => {
    const answer = await ask(server, head("GET /"));
    return answer.status === undefined && retries > 0 ? load(retries - 1) : answer;
  };
  const answers = await Promise.all(Array.from({ length: 60 }, () => load()));
  expect(answers.filter(({ status, body }) => status !== 200 || !body.equals(answers[0].body))).toEqual([]);
});

test("/health counts connections, queues and refusals by cause", async () => {
  const before = (await server.health()).refusals.transport.host ?? 0;
  await ask(server, head("GET /", { Host: "evil.example" }));
  const health = await server.health();
  expect(health.refusals.transport.host).toBe(before + 1);
  expect(health).toMatchObject({ uptime: expect.any(Number), connections: expect.any(Number), queued: 0 });
});
