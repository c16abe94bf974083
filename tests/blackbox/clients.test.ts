// Ordinary HTTP from programs that we did not write. Under XS each request also goes to Node, and the answers must agree.
import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { gunzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { findProgram, installAsRoot } from "../../scripts/programs";
import { Client } from "../support/client";
import { findNginx, startProxy } from "../support/nginx";
import { ENGINE, startServer } from "../support/server";

function has(program, found = () => findProgram([program]) ?? (installAsRoot(program), findProgram([program]))) {
  const path = found();
  if (!path) console.warn(`SKIPPED the tests that need ${program}: it is not installed.`);
  return path;
}

const [hasCurl, hasWget, hasPython, hasOpenssl] = ["curl", "wget", "python3", "openssl"].map((name) => has(name));
const nginx = has("nginx", findNginx);

let servers;
beforeAll(async () => {
  const start = (engine) => startServer({ engine, size: "16x12", args: ["--first-boot"] });
  servers = await Promise.all([...new Set([ENGINE, "node"])].map(start));
});
afterAll(() => Promise.all(servers.map((server) => server.stop())));

/** With no proxy from the environment. One character for each byte. */
async function output(program, args) {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/_proxy$/i.test(name)));
  return (await promisify(execFile)(program, args, { env, encoding: "latin1" })).stdout;
}

async function agreed(ask) {
  const [answer, ...others] = await Promise.all(servers.map(ask));
  for (const other of others) expect(answer).toEqual(other);
  return answer;
}

const curl = (...args) => output("curl", ["-q", "--silent", "--show-error", "--include", ...args]);
const PAGE = /^HTTP\/1.1 200 [^]*\r\n\r\n<!doctype html>[^]*<\/html>\s*$/;

describe.skipIf(!hasCurl)("curl", () => {
  test.each([
    ["--compressed URL/", PAGE],
    ["--compressed --http1.0 -H Host: URL/", PAGE],
    ["--compressed --http2 URL/", PAGE],
    ["--compressed --range 0-99 URL/", PAGE],
    ["--compressed URL/history/", PAGE],
    ["--compressed URL/setup/?lang=en", PAGE],
    ["-H Accept-Encoding:identity URL/", PAGE],
    ["-H Accept-Encoding:gzip;q=0,deflate URL/", PAGE],
    ["URL/", /^HTTP\/1.1 200 [^]*Content-Encoding: gzip/],
    ["--head URL/", /^HTTP\/1.1 200 [^]*\r\n\r\n$/],
    ["-H If-None-Match:* URL/", /^HTTP\/1.1 304 /],
    ["--proxy URL http://maze32.local/history/cards", /^HTTP\/1.1 200 /],
    ["--proxy URL -H Host:localhost http://other.example/history/cards", /^HTTP\/1.1 403 /],
    ["--path-as-is URL//history//%63ards/", /^HTTP\/1.1 200 /],
    ["URL/history%2Fcards", /^HTTP\/1.1 404 /],
    ["URL/history/cards URL/history/cards", /^HTTP\/1.1 200 [^]*HTTP\/1.1 200 /],
    ["-X OPTIONS URL/", /^HTTP\/1.1 405 [^]*Allow: GET, HEAD/],
    ["-X OPTIONS --request-target * URL", /^HTTP\/1.1 405 [^]*Allow: GET, HEAD/],
    ["-X PURGE-ALL URL/", /^HTTP\/1.1 405 /],
    ["-X POST URL/api/wifi/join", /^HTTP\/1.1 400 [^]*ssid_invalid/],
    ["-H Expect:100-continue --expect100-timeout 60 -d ssid=x URL/api/wifi/join", /^HTTP\/1.1 100 [^]*pin_invalid/],
    ["-H Expect:100-continue -H Content-Length:2000 -d x URL/api/wifi/join", /^HTTP\/1.1 413 /],
    ["-H Transfer-Encoding:chunked -d ssid=x URL/api/wifi/join", /^HTTP\/1.1 411 /],
  ])("%s is answered as it should be", async (line, expected) => {
    expect(await agreed(({ url }) => curl(...line.replaceAll("URL", url).split(" ")))).toMatch(expected);
  });
});

test.skipIf(!hasWget)("wget saves a page that can be read", async () => {
  expect(await agreed(({ url }) => output("wget", ["--no-config", "-qO-", url]))).toMatch(/^<!doctype html>/);
});

test.skipIf(!hasPython)("Python's urllib and http.client are understood", async () => {
  const ask = async ({ port }) => JSON.parse(await output("python3", [join(import.meta.dirname, "clients.py"), port]));
  const [page, empty] = ["<!doctype html>", ""].map((start) => [200, null, start]);
  expect(await agreed(ask)).toEqual({
    page,
    missing: [404, null, "There is nothin"],
    "as a proxy": empty,
    "empty post": [400, null, '{"error":"ssid_'],
    "post of nothing": [400, null, '{"error":"ssid_'],
    "chunked post": [411, null, "A request body "],
    head: empty,
    "half closed": page,
    "one connection": [empty, empty],
  });
});

describe.skipIf(!nginx || !hasCurl || !hasOpenssl)("behind nginx, which ends TLS", () => {
  test.each([
    ["keeps Host", "proxy_set_header Host $http_host;"],
    ["keeps Host but not its port", "proxy_set_header Host $host;"],
    ["moves Host to X-Forwarded-Host", "proxy_set_header X-Forwarded-Host $http_host;"],
  ])("and %s, the game is played and other sites are refused", async (_way, directives) => {
    const answers = await agreed(async (server) => {
      const proxy = await startProxy(nginx, server, directives);
      onTestFinished(proxy.stop);
      const get = (path, origin) => curl("--cacert", proxy.certificate, "-H", `Origin: ${origin}`, proxy.url + path);
      const statusOf = async (...request) => Number((await get(...request)).split(" ")[1]);
      const page = (await get("/", proxy.url)).replace(/^[^]*?\r\n\r\n/, "");
      const [, script] = /src="([^"]+)"/.exec(gunzipSync(Buffer.from(page, "latin1")));

      const hello = () => Client.hello(proxy, undefined, { ca: proxy.ca, origin: proxy.url });
      const players = [];
      for (const name of ["Аня", "Боря"]) players.push(await (await hello()).join({ role: "player", name }));
      players[0].command({ t: "start" });
      await players[0].next("view");
      players[1].command({ t: "leave" });
      const { winner, replay } = await players[0].next("result");
      players[0].command({ t: "leave" });
      await players[0].settle();
      for (const player of players) await player.close();
      const allowed = [await statusOf(script, proxy.url), await statusOf(`/history/${replay}`, proxy.url)];
      return { winner, allowed, foreign: await statusOf(script, "https://other.example") };
    });
    expect(answers).toEqual({ winner: 1, allowed: [200, 200], foreign: 403 });
  });
});
