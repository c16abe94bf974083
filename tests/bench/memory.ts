import { LIMITS, NET_LIMITS } from "../../modules/limits";
import { MODE_NAMES } from "../../modules/modes";
import { FullHouse } from "../soak/house";
import { startSteppedFirmware } from "../support/firmware";
import { frame, head, OPCODE, Wire } from "../support/wire";

/** Connections left free: one for a request and one for a WebSocket. */
const SPARE = 2;
/** The bot gets one planning step for each step of the clock. A round is the time between two pings. */
const [STEP_MS, STRAIN_ROUNDS] = [50, 15];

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
    await (await fetch(firmware.url + path, { headers: { "X-Pin": "1234" } })).arrayBuffer();
  }
  await Promise.all(wires.map((wire) => wire.reset()));
}

/** Has the generator take its scratch memory straight after a result, with every table full. */
async function rematchAtOnce(house, mode) {
  for (const phone of house.withRole("queue")) phone.command({ t: "leave" });
  await house.settle();
  await house.begin({ mode, map: "full" });
  const wires = await crowd(house);
  house.clients[0].command({ t: "resign" });
  await house.clients[1].next("result");
  await house.begin();
  await Promise.all(wires.map((wire) => wire.reset()));
}

/**
 * Throws if the firmware aborts. A full house, whose table has left as many idle sessions as are kept, plays the
 * largest map in this mode to an exit: first against the bot, and then between two people. A rematch follows. Returns
 * `/health` from the last strain of the first match. `runner` is as for `startSteppedFirmware`.
 */
export async function stressRun(mode, memory, runner = undefined) {
  const firmware = await startSteppedFirmware({ memory, runner, cooldown: 0, seed: 1, env: { MAZE32_RANDOM: "1" } });
  try {
    return await firmware.watch(async () => {
      const house = await FullHouse.gather(firmware, async (early) => {
        early.clients[0].command({ t: "bot", level: "hard" });
        await early.begin({ mode, map: "full" });
      });
      let health;
      for (let round = 0; house.lobby.phase === "running"; round++) {
        if (round % STRAIN_ROUNDS === 0) {
          await strain(house);
          health = await firmware.health();
        }
        for (let left = LIMITS.pingMs; left > 0; left -= STEP_MS) await firmware.step(STEP_MS);
        for (const client of house.clients) client.log.length = 0;
        await house.settle();
      }
      const { reason } = house.clients[0].latest.result;
      if (reason !== "exit") throw new Error(`The bot's match ended by ${reason}`);
      await house.nextPair();

      const wires = await crowd(house);
      const map = await house.begin({ mode, map: "full" });
      await Promise.all(wires.map((wire) => wire.reset()));
      await house.win(0, map, async (turn) => turn % 400 === 100 && (await strain(house)));
      await strain(house);
      await house.nextPair();
      await rematchAtOnce(house, mode);
      return health;
    });
  } finally {
    await firmware.stop();
  }
}

const WHOLE = { slots: 100, chunks: 100, stack: 100 };

/** The least share from 1 to 100 that `survives`. It takes two tries if that is `guess`, and few more if it is near. */
async function leastShare(survives, guess) {
  let [fatal, enough] = [0, 101];
  for (let share = guess, stride = 1; enough - fatal > 1; stride *= 2) {
    if (await survives(share)) enough = share;
    else fatal = share;
    const middle = (fatal + enough) >> 1;
    share = enough === share ? Math.max(middle, share - stride) : Math.min(middle, share + stride);
  }
  return enough;
}

/**
 * For each mode and part of XS memory, the least percentage of it with which the stress run is survived. A simulator is
 * slow, and is asked only about chunks: slots and the stack are counted alike at 32 and 64 bits.
 */
export async function memoryRows(recorded, runner = undefined) {
  const rows = [];
  for (const mode of MODE_NAMES) {
    for (const part of runner ? ["chunks"] : Object.keys(WHOLE)) {
      const what = `${mode}, ${part}`;
      const survives = (share) =>
        stressRun(mode, { ...WHOLE, [part]: share }, runner).then(
          () => true,
          (error) => (error.message.includes("XS abort") ? false : Promise.reject(error)),
        );
      const guess = recorded.find((row) => row.what === what)?.worst ?? 64;
      rows.push({ what, worst: await leastShare(survives, guess), bound: 75 });
    }
  }
  return rows;
}
