import { expect, test } from "vitest";
import { deviceOf, isLocal } from "../../../host/local";
import { RequestReader } from "../../../modules/http/reader";

const LOOPBACK = { remoteAddress: "::ffff:127.0.0.1", localAddress: "::ffff:127.0.0.1", localPort: 8080 };
const OWN_CARD = { remoteAddress: "192.168.1.5", localAddress: "192.168.1.5", localPort: 8080 };
const PHONE = { ...OWN_CARD, remoteAddress: "192.168.1.77" };

const requestTo = (host, more = "", version = "1.1") =>
  new RequestReader().feed(Buffer.from(`POST / HTTP/${version}\r\nHost: ${host}\r\n${more}\r\n`)).request;
const judge = (socket, ...head) => isLocal(requestTo(...head), socket, "Laptop.local");

test.each([
  ["a phone", "192.168.1.77", PHONE, "192.168.1.5:8080"],
  ["a phone that knows the name", "192.168.1.77", PHONE, "laptop.local:8080"],
  ["this computer", undefined, OWN_CARD, "192.168.1.5:8080"],
  ["a forwarded port", undefined, PHONE, "10.0.0.9:8080"],
  ["a proxy", undefined, PHONE, "192.168.1.5:8080", "X-Forwarded-For: 10.0.0.9\r\n"],
])("the device of %s is %s", (_, device, socket, ...head) => {
  expect(deviceOf(requestTo(...head), socket)).toBe(device);
});

test.each([
  [LOOPBACK, "127.0.0.1:8080"],
  [LOOPBACK, "LocalHost:8080"],
  [{ remoteAddress: "::1", localAddress: "::1", localPort: 80 }, "[::1]"],
  [OWN_CARD, "192.168.1.5:8080"],
  [OWN_CARD, "laptop.local:8080"],
])("a request from this computer (%o) to %s is local", (socket, host) => {
  expect(judge(socket, host)).toBe(true);
});

test.each([
  ["a phone", PHONE, "192.168.1.5:8080"],
  ["a phone that claims localhost", PHONE, "localhost:8080"],
  ["a socket that has closed", { localPort: 8080 }, "localhost:8080"],
  ["a proxy on another port", LOOPBACK, "localhost:8443"],
  ["a proxy that drops the port", LOOPBACK, "localhost"],
  ["a tunnel on the same port of another address", LOOPBACK, "192.168.1.5:8080"],
  ["a name that a neighbour could answer for", LOOPBACK, "printer.local:8080"],
  ...["X-Forwarded-For", "X-Forwarded-Host", "x-forwarded-proto", "Forwarded", "Via", "X-Real-IP"].map((name) => [
    `a proxy that adds ${name}`,
    LOOPBACK,
    "127.0.0.1:8080",
    `${name}: 127.0.0.1\r\n`,
  ]),
  ["nginx with nothing but proxy_pass", LOOPBACK, "127.0.0.1:8080", "", "1.0"],
])("a request by %s is not", (_, ...request) => {
  expect(judge(...request)).toBe(false);
});
