import { LIMITS, NET_LIMITS } from "../../modules/limits";
import { MODE_NAMES } from "../../modules/modes";
import { ROUND } from "../../modules/shared/hunt";
import { FullHouse } from "../soak/house";
import { beginRound, finishRound, LONGEST_STRIDE, runTicks } from "../soak/hunt";
import { startSteppedFirmware } from "../support/firmware";
import { RACES } from "../support/races";
import { frame, head, OPCODE, Wire } from "../support/wire";

/** Connections left free: one for a request and one for a WebSocket. */
const SPARE = 2;
/** The bot gets one planning step for each step of the clock. A round is the time between two pings. */
const [STEP_MS, STRAIN_ROUNDS] = [50, 15];
/** Ticks of a round between two strains, and between two newcomers. */
const [STRAIN_TICKS, NEWCOMER_TICKS] = [150, 50];

/** Does `work` with the rest of the table of connections full, and the room for unfinished input. */
async function crowded({ firmware, clients }, work) {
  const wires = [];
  while (clients.length + wires.length < NET_LIMITS.boardConnections - SPARE) {
    const unfinished =
      wires.length % 2
        ? (await Wire.webSocket(firmware)).send(frame(OPCODE.text, " ".repeat(LIMITS.messageBytes), { final: false }))
        : (await Wire.open(firmware)).send(head(`POST /${"x".repeat(200)}`, { "Content-Length": 1000 }));
    wires.push(unfinished);
  }
  const result = await work();
  await Promise.all(wires.map((wire) => wire.reset()));
  return result;
}

/** The heaviest things that can be asked of a running match, with every table full. */
function strain(house) {
  const { firmware, clients } = house;
  return crowded(house, async () => {
    for (const seat of clients.keys()) await house.reload(seat);
    for (const path of ["/health", "/history/cards", "/history/1", "/api/wifi"]) {
      await (await fetch(firmware.url + path, { headers: { "X-Pin": "1234" } })).arrayBuffer();
    }
  });
}

/** Has the generator take its scratch memory straight after a result, with every table full. */
async function rematchAtOnce(house, mode) {
  for (const phone of house.withRole("queue")) phone.command({ t: "leave" });
  await house.settle();
  await house.begin({ mode, map: "full" });
  await crowded(house, async () => {
    house.clients[0].command({ t: "resign" });
    await house.clients[1].next("result");
    await house.begin();
  });
}

/** The largest map to an exit: first against the bot, and then between two people. A rematch follows. */
async function stressRace(firmware, mode) {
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

  const map = await crowded(house, () => house.begin({ mode, map: "full" }));
  await house.win(0, map, async (turn) => turn % 400 === 100 && (await strain(house)));
  await strain(house);
  await house.nextPair();
  await rematchAtOnce(house, mode);
  return health;
}

/**
 * A round that one person begins with bots, and that nine more drop into. Then, straight after its result, a whole round of
 * ten who steer at every tick, while so many leave and arrive that the ranking is at its longest. A rematch follows.
 */
async function stressRounds(firmware) {
  const house = await FullHouse.gather(firmware);
  for (const person of [...house.withRole("queue"), house.clients[1]]) person.command({ t: "leave" });
  await house.settle();
  await beginRound(house);
  for (let tick = 0; tick < STRAIN_TICKS; tick++) await runTicks(house);
  await strain(house);
  await house.muster();
  await finishRound(house, LONGEST_STRIDE);

  await crowded(house, () => beginRound(house));
  let health;
  for (let tick = 1; tick < ROUND.ticks; tick++) {
    if (tick % NEWCOMER_TICKS === 0) {
      house.clients[tick % (LIMITS.people - 1)].command({ t: "leave" });
      await house.muster();
    }
    if (tick % STRAIN_TICKS === 0) {
      await strain(house);
      health = await firmware.health();
    }
    await runTicks(house);
    for (const client of house.clients) client.log.length = 0;
  }
  await crowded(house, () => finishRound(house));
  await strain(house);
  await crowded(house, () => beginRound(house));
  return health;
}

/**
 * Throws if the firmware aborts. A full house, whose table has left as many idle sessions as are kept, plays the worst
 * matches of this mode. Returns `/health` from a strain in one of them. `runner` is as for `startSteppedFirmware`.
 */
export async function stressRun(mode, memory, runner = undefined) {
  const firmware = await startSteppedFirmware({ memory, runner, cooldown: 0, seed: 1, env: { MAZE32_RANDOM: "1" } });
  try {
    return await firmware.watch(() => (RACES.includes(mode) ? stressRace(firmware, mode) : stressRounds(firmware)));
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
