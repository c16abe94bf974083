import { LIMITS, NET_LIMITS } from "../../modules/limits";
import { FullHouse } from "../soak/house";
import { startSteppedFirmware } from "../support/firmware";
import { frame, head, OPCODE, Wire } from "../support/wire";

/** Connections left free: one for a request and one for a WebSocket. */
const SPARE = 2;

/** Fills the rest of the table of connections, and the room for unfinished input. Returns the wires. */
async function crowd({ firmware, clients }) {
  const wires = [];
  while (clients.length + wires.length < NET_LIMITS.boardConnections - SPARE) {
    const unfinished =
      wires.length % 2
        ? (await Wire.webSocket(firmware)).send(frame(OPCODE.text, " ".repeat(LIMITS.messageBytes), { final: false }))
        : (await Wire.open(firmware)).send(head(`POST /${"x".repeat(200)}`, { "Content-Length": 1000 }));
    wires.push(unfinished);
  }
  return wires;
}

/** The heaviest things that can be asked of a running match, with every table full. */
async function strain(house) {
  const { firmware, clients } = house;
  const wires = await crowd(house);
  for (const seat of clients.keys()) await house.reload(seat);
  for (const path of ["/health", "/history/cards", "/history/1", "/api/wifi"]) {
    await (await fetch(firmware.url + path)).arrayBuffer();
  }
  await Promise.all(wires.map((wire) => wire.reset()));
}

/**
 * Throws if the firmware aborts. A full house, whose table has left as many idle sessions as are kept, plays the
 * largest map in this mode: first against the bot, and then between two people. Returns `/health` from the middle.
 */
export async function stressRun(mode, memory) {
  const firmware = await startSteppedFirmware({ memory, cooldown: 0, seed: 1 });
  try {
    return await firmware.watch(async () => {
      const house = await FullHouse.gather(firmware, async (early) => {
        early.clients[0].command({ t: "bot", level: "hard" });
        await early.begin({ mode, map: "full" });
      });
      for (let second = 0; second < 100; second++) {
        for (let tick = 0; tick < 10; tick++) await firmware.step(100);
        await house.settle();
      }
      await strain(house);
      const health = await firmware.health();
      house.clients[0].command({ t: "resign" });
      await house.nextPair();

      const wires = await crowd(house);
      const map = await house.begin({ mode, map: "full" });
      await Promise.all(wires.map((wire) => wire.reset()));
      await house.win(0, map, async (turn) => turn % 400 === 100 && (await strain(house)));
      await strain(house);
      await house.nextPair();
      return health;
    });
  } finally {
    await firmware.stop();
  }
}

/** The least percentage of each part of XS memory that survives the stress run, and the parts' sizes in bytes. */
export async function worstMoment(mode) {
  const whole = { slots: 100, chunks: 100, stack: 100 };
  const { xs } = await stressRun(mode, whole);
  const bytes = { slots: xs.slotLimit, chunks: xs.chunkLimit, stack: xs.total - xs.slotLimit - xs.chunkLimit };
  const least = { ...whole };
  for (const part of Object.keys(whole)) {
    for (let fatal = 52; least[part] - fatal > 1;) {
      const share = (least[part] + fatal) >> 1;
      try {
        await stressRun(mode, { ...whole, [part]: share });
        least[part] = share;
      } catch (error) {
        if (!error.message.includes("XS abort")) throw error;
        fatal = share;
      }
    }
  }
  return { bytes, least };
}
