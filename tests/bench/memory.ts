import { LIMITS, NET_LIMITS } from "../../modules/limits";
import { Party } from "../soak/party";
import { Client } from "../support/client";
import { startSteppedFirmware } from "../support/firmware";
import { frame, head, message, OPCODE, Wire } from "../support/wire";

const LONGEST_NAMES = ["🐺", "🦔"].map((emoji) => emoji.repeat(LIMITS.nameCharacters));
/** Connections left free: one for a request and one for a WebSocket. */
const SPARE = 2;

/** Fills the tables of sessions, WebSockets and connections, and the room for unfinished input. Returns the wires. */
async function crowd(firmware, seated) {
  for (let count = 0; count < LIMITS.idleSessions; count++) await (await Client.hello(firmware)).close();
  const wires = [];
  while (seated + wires.length < LIMITS.webSockets - 1) {
    const visitor = (await Wire.webSocket(firmware)).send(message({ t: "hello" }));
    await visitor.frame();
    wires.push(visitor.send(frame(OPCODE.text, " ".repeat(LIMITS.messageBytes), { final: false })));
  }
  while (seated + wires.length < NET_LIMITS.boardConnections - SPARE) {
    wires.push((await Wire.open(firmware)).send(head(`POST /${"x".repeat(200)}`, { "Content-Length": 200 })));
  }
  return wires;
}

/** The heaviest things that can be asked of a running match, with every table full. */
async function strain(party) {
  const { firmware, clients } = party;
  const wires = await crowd(firmware, clients.length);
  for (const seat of clients.keys()) await party.reload(seat);
  for (const path of ["/health", "/history/cards", "/history/1", "/api/wifi"]) {
    await (await fetch(firmware.url + path)).arrayBuffer();
  }
  await Promise.all(wires.map((wire) => wire.reset()));
}

/** Throws if the firmware aborts. The largest map in this mode, against a person and then against the bot. */
export async function stressRun(mode, memory) {
  const firmware = await startSteppedFirmware({ memory, cooldown: 0, seed: 1 });
  try {
    return await firmware.watch(async () => {
      const party = await Party.gather(firmware, LONGEST_NAMES);
      const wires = await crowd(firmware, party.clients.length);
      const map = await party.begin({ mode, map: "full" });
      await Promise.all(wires.map((wire) => wire.reset()));
      await party.win(0, map, async (turn) => turn % 400 === 100 && (await strain(party)));
      await strain(party);

      await party.toLobby();
      const [leaver] = party.clients.splice(1, 1);
      leaver.command({ t: "leave" });
      await leaver.settle();
      await leaver.close();
      party.clients[0].command({ t: "bot", level: "hard" });
      await party.begin({ mode, map: "full" });
      for (let second = 0; second < 100; second++) {
        for (let tick = 0; tick < 10; tick++) await firmware.step(100);
        await party.settle();
      }
      await strain(party);
      return firmware.health();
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
