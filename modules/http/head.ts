import { hasBody, REASONS } from "./responses";
import type { Response } from "./types";

/** Tells a client that sent `Expect: 100-continue` to go on with its body. */
export const CONTINUE = "HTTP/1.1 100 Continue\r\n\r\n";

/** The status line and headers. Every response ends its connection, because the board has few to hold open. */
export function responseHead({ status, headers }: Response, bodyBytes: number): string {
  let head = `HTTP/1.1 ${status} ${REASONS[status] ?? ""}\r\n`;
  for (const name in headers) head += `${name}: ${headers[name]}\r\n`;
  if (hasBody(status)) head += `Content-Length: ${bodyBytes}\r\n`;
  return `${head}Connection: close\r\n\r\n`;
}
