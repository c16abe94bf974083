import type { ServerMessage } from "./messages";

export const PROTOCOL_VERSION = 1;

export function encode(message: ServerMessage): string {
  return `{"v":1,${JSON.stringify(message).slice(1)}`;
}
