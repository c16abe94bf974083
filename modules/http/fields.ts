import { frozen } from "../shared/frozen";

/** The request headers that anything reads. A shell keeps these and skips the rest, cookies included. */
export const KEPT_HEADERS = frozen<readonly string[]>([
  "host",
  "origin",
  "connection",
  "upgrade",
  "sec-websocket-key",
  "sec-websocket-version",
  "if-none-match",
  "content-type",
  "content-length",
  "transfer-encoding",
]);
