import fc from "fast-check";
import { expect } from "vitest";
import { KEPT_HEADERS, RequestReader } from "../../modules/http/reader";
import { NET_LIMITS } from "../../modules/limits";
import { cuts, fuzz, split } from "./harness";
import { requests } from "./inputs";

const MOST_HELD = (KEPT_HEADERS.length + 3) * NET_LIMITS.fieldBytes + NET_LIMITS.requestBodyBytes;

function read(pieces) {
  const reader = new RequestReader();
  for (const piece of pieces) {
    const arrival = reader.feed(piece);
    expect(reader.held).toBeLessThanOrEqual(MOST_HELD);
    if (arrival) return arrival.request ?? arrival;
  }
  return undefined;
}

fuzz("a request reads the same however it is cut, in bounded memory", fc.tuple(requests, cuts), ([bytes, at]) => {
  const request = read([bytes]);
  expect(read(split(bytes, at))).toEqual(request);
  expect(KEPT_HEADERS).toEqual(expect.arrayContaining(Object.keys(request?.headers ?? {})));
});

const token = fc.stringMatching(/^[A-Za-z][\w-]{0,40}$/);
const ordinary = fc.record({
  path: fc.stringMatching(/^(\/[\w.-]{1,49}){1,5}$/),
  query: fc.stringMatching(/^[\w=&%?+]{0,900}$/, { size: "max" }),
  others: fc.array(fc.tuple(token, fc.string({ maxLength: 450, size: "max" })), { maxLength: 5 }),
  host: fc.mixedCase(fc.constant("host")),
  body: fc.uint8Array({ maxLength: NET_LIMITS.requestBodyBytes }),
  at: cuts,
});

fuzz("an ordinary request is read whole", ordinary, ({ path, query, others, host, body, at }) => {
  const fields = others.map(([name, value]) => `X-${name}: ${value}\r\n`).join("");
  const start = `POST ${path}?${query} HTTP/1.1\r\n${fields}${host}:  maze32.local \r\nContent-Length: ${body.length}\r\n\r\n`;
  expect(read(split(Buffer.concat([Buffer.from(start), body]), at))).toEqual({
    method: "POST",
    path,
    headers: { host: "maze32.local", "content-length": String(body.length) },
    body,
  });
});
