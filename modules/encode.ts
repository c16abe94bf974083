import type { ServerMessage } from "./protocol/messages";
import { PROTOCOL_VERSION } from "./shared/protocol";

/** A message as the text that is sent. */
export function encode(message: ServerMessage): string {
  return JSON.stringify({ v: PROTOCOL_VERSION, ...message });
}

/** How that text begins, for the few messages that are joined from pieces of JSON because they are long or frequent. */
export const MESSAGE_START = `{"v":${PROTOCOL_VERSION},"t":`;
