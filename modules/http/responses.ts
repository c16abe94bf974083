import { frozen } from "../shared/frozen";
import type { Response, Source } from "./types";

/** Every status that the server sends. */
export const REASONS = frozen<Readonly<Record<number, string>>>({
  101: "Switching Protocols",
  200: "OK",
  202: "Accepted",
  204: "No Content",
  302: "Found",
  304: "Not Modified",
  400: "Bad Request",
  401: "Unauthorized",
  403: "Forbidden",
  404: "Not Found",
  405: "Method Not Allowed",
  408: "Request Timeout",
  409: "Conflict",
  410: "Gone",
  411: "Length Required",
  413: "Content Too Large",
  414: "URI Too Long",
  415: "Unsupported Media Type",
  422: "Unprocessable Content",
  426: "Upgrade Required",
  429: "Too Many Requests",
  431: "Request Header Fields Too Large",
  500: "Internal Server Error",
  503: "Service Unavailable",
});

/** A response that no cache keeps. */
export function content(type: string, body: string | Source, status = 200): Response {
  return {
    status,
    headers: { "Content-Type": type, "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff" },
    body,
  };
}

export function json(value: unknown, status = 200): Response {
  return content("application/json", JSON.stringify(value), status);
}

export function html(markup: string, status = 200): Response {
  return content("text/html; charset=utf-8", markup, status);
}

export function text(body: string, status = 200): Response {
  return content("text/plain; charset=utf-8", body, status);
}

export function withHeaders(response: Response, headers: Response["headers"]): Response {
  return { ...response, headers: { ...response.headers, ...headers } };
}

export function wrongMethod(allowed: string): Response {
  return withHeaders(text(`This address takes ${allowed}.\n`, 405), { Allow: allowed });
}

export function bytesSource(bytes: Uint8Array): Source {
  return { length: bytes.length, read: (offset, length) => bytes.subarray(offset, offset + length) };
}

/** Whether a response with this status has a body and a `Content-Length` at all. */
export function hasBody(status: number): boolean {
  return status >= 200 && status !== 204 && status !== 304;
}
