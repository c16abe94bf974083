// What befalls a party in the middle of a match. Each leaves all six seated and the match running.
import { LIMITS } from "../../modules/limits";
import { Client } from "../support/client";
import { frame, head, OPCODE, Wire } from "../support/wire";

const SIX = [0, 1, 2, 3, 4, 5];
const UNTIL_LOST_MS = LIMITS.silenceMs + LIMITS.sweepMs;

async function reloadAll(party, seats) {
  await Promise.all(seats.map((seat) => party.clients[seat].close()));
  await Promise.all(seats.map((seat) => party.reload(seat)));
}

async function vanish(party, seat) {
  party.stall(seat);
  await party.pass(UNTIL_LOST_MS);
  await party.reload(seat);
}

/** Each takes the party and a number that varies from match to match. */
export const MISHAPS = {
  "a player reloads": (party, n) => reloadAll(party, [n % 2]),
  "an observer reloads": (party, n) => reloadAll(party, [2 + (n % 4)]),
  "all six reload together": (party) => reloadAll(party, SIX),
  "a second tab takes a seat over": (party, n) => party.reload(n % 6),
  "a player vanishes": (party, n) => vanish(party, n % 2),
  "an observer vanishes": (party, n) => vanish(party, 2 + (n % 4)),

  async "an observer stalls and recovers"(party, n) {
    const observer = party.clients[2 + (n % 4)];
    party.stall(2 + (n % 4));
    await party.pass(LIMITS.pingMs);
    observer.socket.resume();
    party.stalled.delete(observer);
  },

  async "visitors come and go"(party) {
    for (let count = 0; count < LIMITS.idleSessions + 2; count++) await (await Client.hello(party.firmware)).close();
  },

  async "connections break off half way"({ firmware }) {
    const [asking, talking] = [await Wire.open(firmware), await Wire.webSocket(firmware)];
    asking.send(head().slice(0, 30));
    talking.send(frame(OPCODE.text, "x".repeat(300)).subarray(0, 200));
    await (await fetch(`${firmware.url}/history/cards`)).arrayBuffer();
    await Promise.all([asking.reset(), talking.reset()]);
  },
};
