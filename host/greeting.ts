// What a server tells the terminal about its address.
import { renderUnicodeCompact } from "uqr";
import type { Reach } from "./address";

/** The blocks are the code's light parts, so a terminal is told to draw them white on black whatever its theme. */
function qrCode(text: string): string {
  const code = renderUnicodeCompact(text, { border: 2 });
  return process.stdout.isTTY ? code.replace(/^.+$/gm, "\x1b[40;97m$&\x1b[0m") : code;
}

function howToJoin({ invitation, obstacle, others }: Reach): string {
  return [
    obstacle ?? `Players on the same network open ${invitation}\n\n${qrCode(invitation)}`,
    ...others.map(({ name, url }) => `Also at ${url} (${name})`),
  ].join("\n");
}

/** Once it listens. */
export function greeting(reach: Reach): string {
  return `maze32 is at ${reach.here}\n${howToJoin(reach)}`;
}

/** Once the computer has joined or left a network. */
export function changeOfNetwork(reach: Reach): string {
  return `\nThe network has changed.\n${howToJoin(reach)}`;
}
