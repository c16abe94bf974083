import { once } from "node:events";
import { gunzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, test } from "vitest";
import { NET_LIMITS } from "../../modules/limits";
import { Client } from "../support/client";
import { startServer } from "../support/server";
import { ask, head, UPGRADE_HEADERS, Wire } from "../support/wire";

const ROUTERS_NAMES = ["maze32", "Maze32:80", "maze32.lan", "maze32.fritz.box.", "maze32.home.arpa"];
const HEAD_BYTES = 16 * 1024;

let server;
beforeAll(async () => void (server = await startServer()));
afterAll(() => server.stop());

const headOf = (bytes) =>
  head("GET /health", { Cookie: "x".repeat(bytes - head("GET /health", { Cookie: "" }).length) });

test.each(["/", "/?from=qr", "/setup", "/history", "/history/"])("%s is the page, in gzip", async (path) => {
  const { status, headers, body } = await ask(server, head(`GET ${path}`));
  expect([status, headers["content-encoding"], Number(headers["content-length"])]).toEqual([200, "gzip", body.length]);
  expect(gunzipSync(body).toString()).toMatch(/^<!doctype html>/i);
});

test("the uncompressed document links to the styles that the usual one holds", async () => {
  const plain = (await ask(server, head("GET /", { "Accept-Encoding": "identity" }))).body.toString();
  const [link, path] = /<link rel="stylesheet" href="(.+?)" \/>/.exec(plain);
  const { headers, body } = await ask(server, head(`GET ${path}`));
  expect(headers).toMatchObject({ "content-type": "text/css; charset=utf-8", "content-encoding": "gzip" });
  const usual = gunzipSync((await ask(server, head("GET /"))).body).toString();
  expect(plain.replace(link, () => `<style>${gunzipSync(body)}</style>`)).toBe(usual);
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
  ["a head of exactly 16 KiB, mostly cookies", headOf(HEAD_BYTES)],
  ["any header case", "GET /health HTTP/1.1\r\nhOsT:LOCALHOST:80\r\nORIGIN: http://localhost\r\n\r\n"],
  ["a hundred headers", head("GET /health", Object.fromEntries(Array.from({ length: 100 }, (_, n) => [`X-${n}`, n])))],
  ["bytes beyond ASCII in a header", head("GET /health", { "User-Agent": "Ёжик" })],
  ["an empty line first", `\r\n${head()}`],
  ["HTTP/1.0 with no Host", "GET /health HTTP/1.0\r\n\r\n"],
  ["an offer of HTTP/2", head("GET /health", { Connection: "Upgrade, HTTP2-Settings", Upgrade: "h2c" })],
  ["bare line feeds", "GET /health HTTP/1.1\nHost: localhost\n\n"],
  ["an empty Host", head("GET /health", { Host: "" })],
  ["a whole URL", head("GET HTTP://LocalHost:8080/health?x=1", { Host: "evil.example" })],
  [
    "a long Accept and Content-Type",
    head("GET /health", { Accept: "a/b,".repeat(200), "Content-Type": "x".repeat(300) }),
  ],
  ["a default port only in Origin", head("GET /health", { Origin: "http://127.0.0.1:80" })],
  ["a default port only in Host", head("GET /health", { Host: "maze32.local:443", Origin: "https://maze32.local" })],
  ["a final dot only in Origin", head("GET /health", { Host: "maze32.local", Origin: "http://maze32.local." })],
  ["a second request behind it", head() + head()],
  ...["192.0.2.1", "[::1]:8080", "maze32.local", "MAZE32.local.:80", "game.test:1", ...ROUTERS_NAMES].map((Host) => [
    `Host ${Host}`,
    head("GET /health", { Host, Origin: `http://${Host}` }),
  ]),
])("a request with %s is answered", async (_trait, request) => {
  const { status, text } = await ask(server, request);
  expect([status, JSON.parse(text).engine]).toEqual([200, server.engine]);
});

test("a client that shuts its sending side gets the whole response", async () => {
  const [, script] = /src="([^"]+)"/.exec(gunzipSync((await ask(server, head("GET /"))).body));
  const wire = await Wire.open(server);
  wire.socket.end(head(`GET ${script}`));
  const { headers, body } = await wire.response();
  expect([body.length, body.length > 10_000]).toEqual([Number(headers["content-length"]), true]);
});

test("a WebSocket opens under another app's cookies, and when a subprotocol is offered", async () => {
  const client = await Client.hello(server, undefined, { headers: { Cookie: "x".repeat(16_000) } });
  await client.close();
  const wire = await Wire.open(server);
  wire.send(head("GET /ws", { ...UPGRADE_HEADERS, "Sec-WebSocket-Protocol": "one, two" }));
  expect(await wire.responseHead()).toMatchObject({ status: 101, headers: { "sec-websocket-protocol": "one" } });
  await wire.reset();
});

test("twelve requests that are all in the middle of their cookies are all answered", async () => {
  const wires = await Promise.all(Array.from({ length: 12 }, () => Wire.open(server)));
  const request = headOf(8000);
  for (const wire of wires) wire.send(request.slice(0, 4000));
  await server.health();
  const answers = await Promise.all(wires.map((wire) => wire.send(request.slice(4000)).response()));
  expect(answers.map(({ status }) => status)).toEqual(Array(12).fill(200));
});

test.each([
  [403, "GET /", { Host: "evil.example" }, /href="http:\/\/[\d.]+:\d+\/"/],
  [403, "POST /", { Origin: "http://evil.example" }, /href="http:\/\/[\d.]+:\d+\/"/],
  [404, "GET /<nothing>", {}, /href="\/"/],
  [404, "GET /history/7", {}, /href="\/"/],
  [405, "POST /", {}, /href="\/"/],
  [414, `GET /${"a".repeat(300)}`, {}, /href="\/"/],
  [426, "GET /ws", {}, /href="\/"/],
  [431, "GET /", { Cookie: "x".repeat(20_000) }, /cookie.*href=""/],
])("a browser is shown a %i as a small page in both languages, with a way on", async (status, line, fields, way) => {
  const plain = await ask(server, head(line, { ...fields, Accept: "*/*" }));
  const page = await ask(server, head(line, { ...fields, Accept: "text/html,application/xhtml+xml,*/*;q=0.8" }));
  expect([plain.status, plain.text]).toEqual([status, expect.stringMatching(/^[ -~]+\n$/)]);
  expect(page).toMatchObject({ status, headers: { "content-type": "text/html; charset=utf-8" } });
  expect([page.headers.allow, page.body.length <= NET_LIMITS.pieceBytes]).toEqual([plain.headers.allow, true]);
  expect(page.text).toMatch(/<p>[А-Я].*<p lang="en">[A-Z]/);
  expect(page.text).toMatch(way);
  expect(page.text).not.toMatch(/evil|<nothing/);
});

test("a refused HEAD has no body", async () => {
  expect(await ask(server, head(`HEAD /${"a".repeat(300)}`))).toMatchObject({ status: 414, text: "" });
});

test("a request may come a byte at a time", async () => {
  const wire = await Wire.open(server);
  await wire.trickle(head());
  expect((await wire.response()).status).toBe(200);
});

test.each([
  ["a head one byte too long", headOf(HEAD_BYTES + 1), 431, /head may have 16384/],
  ["a 60 KB header", head("GET /", { "X-Long": "x".repeat(60_000) }), 431, /head may have 16384/],
  ["a head with no end", `GET / HTTP/1.1\r\n${"A: b\r\n".repeat(5000)}`, 431, /head may have 16384/],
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
  // A busy machine could take over 5 s to read the longest of these, and would then refuse it as slow.
  const wire = await server.clock.hold(async () => {
    const asking = (await Wire.open(server)).send(request);
    await once(asking.socket, "data");
    return asking;
  });
  expect(await wire.response()).toMatchObject({ status, text: expect.stringMatching(cause) });
});

test.each([
  [{ Host: "evil.example" }, /Host/],
  [{ Host: "127.0.0.1.evil.example" }, /Host/],
  [{ Host: "maze32.local.evil.example" }, /Host/],
  [{ Host: "evil.example:.local" }, /Host/],
  [{ Host: "maze32.com" }, /Host/],
  [{ Host: "maze32.box" }, /Host/],
  [{ Host: "evil.fritz.box" }, /Host/],
  [{ Host: "maze32.lan.evil.example" }, /Host/],
  [{ Host: "evil.example", "X-Forwarded-Host": "localhost" }, /Host/],
  [{ Origin: "http://evil.example", "X-Forwarded-Host": "evil.example" }, /Origin/],
  [{ Host: "127.0.0.1:8080", Origin: "https://127.0.0.1" }, /Origin/],
  [{ Origin: "null" }, /Origin/],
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
  // Connections are read in order of arrival, so the server then has what these three have sent.
  await server.health();
  await server.clock.passUntil(() => {
    const unanswered = [slowHead, slowBody].filter(({ received }) => received.length === 0);
    for (const wire of unanswered) wire.send("x");
    return unanswered.length === 0;
  });
  const answers = await Promise.all([spare, slowHead, slowBody].map((wire) => wire.response()));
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
