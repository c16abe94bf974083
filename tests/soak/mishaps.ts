// What befalls a full house in the middle of a match. Each leaves every role filled and the match running.
import { LIMITS } from "../../modules/limits";
import { Client } from "../support/client";
import { frame, head, OPCODE, Wire } from "../support/wire";

const UNTIL_LOST_MS = LIMITS.silenceMs + LIMITS.sweepMs;

/** The place in `clients` of somebody with this role. */
function seatOf(house, role, n) {
  const all = house.withRole(role);
  return house.clients.indexOf(all[n % all.length]);
}

const GUEST = LIMITS.webSockets - 1;

async function reloadAll(house, seats) {
  await Promise.all(seats.map((seat) => house.clients[seat].close()));
  await Promise.all(seats.map((seat) => house.reload(seat)));
}

async function vanish(house, seat) {
  house.stall(seat);
  await house.pass(UNTIL_LOST_MS);
  await house.reload(seat);
}

async function stallAndRecover(house, seat) {
  const client = house.clients[seat];
  house.stall(seat);
  await house.pass(LIMITS.pingMs);
  client.socket.resume();
  house.stalled.delete(client);
}

async function replace(house, players) {
  for (const player of players) player.command({ t: "leave" });
  await house.pass(LIMITS.sweepMs);
  await house.muster();
}

/** Each takes the house and a number that varies from match to match. */
export const MISHAPS = {
  "a player reloads": (house, n) => reloadAll(house, [seatOf(house, "player", n)]),
  "an observer reloads": (house, n) => reloadAll(house, [seatOf(house, "observer", n)]),
  "all reload together": (house) => reloadAll(house, [...house.clients.keys()]),
  "a second tab takes a session over": (house, n) => house.reload(n % LIMITS.webSockets),
  "a player vanishes": (house, n) => vanish(house, seatOf(house, "player", n)),
  "an observer vanishes": (house, n) => vanish(house, seatOf(house, "observer", n)),
  "an observer stalls and recovers": (house, n) => stallAndRecover(house, seatOf(house, "observer", n)),

  async "visitors displace the guests and each other"({ firmware, clients }) {
    for (let count = 0; count < LIMITS.idleSessions + 2; count++) {
      clients[GUEST - (count % 2)] = await Client.hello(firmware);
    }
  },

  async "connections break off half way"({ firmware }) {
    const [asking, talking] = [await Wire.open(firmware), await Wire.webSocket(firmware)];
    asking.send(head().slice(0, 30));
    talking.send(frame(OPCODE.text, "x".repeat(300)).subarray(0, 200));
    await (await fetch(`${firmware.url}/history/cards`)).arrayBuffer();
    await Promise.all([asking.reset(), talking.reset()]);
  },
};

/** Those too that need a queue. */
export const RACE_MISHAPS = {
  ...MISHAPS,
  "a waiting phone reloads": (house, n) => reloadAll(house, [seatOf(house, "queue", n)]),
  "a waiting phone vanishes": (house, n) => vanish(house, seatOf(house, "queue", n)),
  "a waiting phone stalls and recovers": (house, n) => stallAndRecover(house, seatOf(house, "queue", n)),
};

/** Those too that need a mode which people drop into. */
export const DROP_IN_MISHAPS = {
  ...MISHAPS,
  "a player stalls and recovers": (house, n) => stallAndRecover(house, seatOf(house, "player", n)),
  "a player resigns": (house, n) => house.clients[seatOf(house, "player", n)].command({ t: "resign" }),
  "a player leaves and a guest arrives": (house, n) => replace(house, [house.clients[seatOf(house, "player", n)]]),
  "all but one leave and others arrive": (house) => replace(house, house.withRole("player").slice(1)),
};
