import type { Runner, ServerMessage, View } from "./messages";

export const PROTOCOL_VERSION = 1;

/**
 * A message as JSON. The two that every step sends are written out by hand, in half the time that `JSON.stringify`
 * takes on XS; they hold no text of a user's, so there is nothing to escape.
 */
export function encode(message: ServerMessage): string {
  if (message.t === "view") return viewText(message);
  if (message.t === "patch" && message.players && !message.added && !message.removed) {
    return `{"v":1,"t":"patch","players":[${runnerText(message.players[0])},${runnerText(message.players[1])}]}`;
  }
  return JSON.stringify({ v: PROTOCOL_VERSION, ...message });
}

function runnerText({ x, y, carrying, vision }: Runner): string {
  return `{"x":${x},"y":${y},"carrying":${carrying},"vision":${vision}}`;
}

function viewText(view: View): string {
  const { ack, radius, walls, ground, things, carrying, vision, hint, region, guide, cooldown } = view;
  let hints = hint ? `"${hint}"` : "null";
  if (region) hints += `,"region":"${region}"`;
  if (guide) hints += `,"guide":"${guide}"`;
  if (cooldown !== undefined) hints += `,"cooldown":${cooldown}`;
  const seen = things.length > 0 ? JSON.stringify(things) : "[]";
  return `{"v":1,"t":"view","ack":${ack},"radius":${radius},"walls":"${walls}","ground":"${ground}","things":${seen},"carrying":${carrying},"vision":${vision},"hint":${hints}}`;
}
