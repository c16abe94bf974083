import { LIMITS } from "../../modules/limits";
import { TUNING } from "../../modules/tuning";
import { playNow, startSteppedFirmware } from "../support/firmware";
import { RACES } from "../support/races";
import { wallReader } from "../support/route";
import { ENDINGS } from "./endings";
import { FullHouse } from "./house";
import { beginRound, finishRound, LONGEST_STRIDE, runTicks } from "./hunt";
import { DROP_IN_MISHAPS, MISHAPS, RACE_MISHAPS } from "./mishaps";
import { Party } from "./party";

/** A quarter of every part of XS memory is withheld, so a run that ends also shows that much to spare. */
const MEMORY = 75;
/** glibc counts the freed blocks in its cache as allocated, and they would look like a leak. */
const NO_MALLOC_CACHE = { GLIBC_TUNABLES: "glibc.malloc.tcache_count=0" };
/** The match after which the heap is first measured. Every mishap, ending and mode has had its turn by then. */
export const WARM_UP = 20;
/** One match in so many is played to the exit, and one in so many has a larger map. The rest keep a run short. */
const WHOLE_EVERY = 19;
const LARGER_EVERY = 5;
const SHORT_STEPS = 16;
/** One round of Hunt in so many begins with one person and three bots. */
const BOTS_EVERY = 7;
/** The ticks of any round that are played one at a time, before its mishap and again after it. */
const CLOSE_TICKS = 5;
/** The clock soon passes 2^31, where XS stops keeping a number as an integer. */
const CLOCK_START = 2 ** 31 - 60_000;
const BACK = { n: "s", s: "n", e: "w", w: "e" };

async function withFirmware(options, work) {
  const firmware = await startSteppedFirmware({ memory: MEMORY, env: NO_MALLOC_CACHE, ...options });
  try {
    const outcome = await firmware.watch(() => work(firmware));
    const fault = /^fault.*/m.exec(firmware.log());
    if (fault) throw new Error(`The firmware caught an exception: ${fault[0]}`);
    return outcome;
  } finally {
    await firmware.stop();
  }
}

/** Plays an evening of matches in these modes, each with a mishap. Returns `/health` after the warm-up and at the end. */
export function soak({ matches, modes = RACES, seed = undefined, onMatch = (_played) => undefined }) {
  return withFirmware({ cooldown: 0, breakMs: 8000, seed, clockStart: CLOCK_START }, async (firmware) => {
    const house = await FullHouse.gather(firmware);
    const mishaps = Object.values(RACE_MISHAPS);
    let warm;
    for (let match = 0; match < matches; match++) {
      const round = Math.floor(match / mishaps.length);
      // The round shifts the modes, so that each meets every mishap.
      const mode = modes[(match + round) % modes.length];
      const size = match % LARGER_EVERY > 0 || match % WHOLE_EVERY === 0 ? "short" : match % 2 ? "medium" : "full";
      const map = await house[match % 5 === 2 ? "begin" : "beginUnasked"]({ mode, map: size });
      const between = async (turn) =>
        turn === (match * 7) % 13 && (await mishaps[match % mishaps.length](house, round));
      if (match % WHOLE_EVERY === 0) await house.win(match % 2, map, between);
      else {
        await house.wander(SHORT_STEPS, between);
        await ENDINGS[match % ENDINGS.length](house, match % 2);
      }
      await house.nextPair();
      if (match + 1 === WARM_UP) warm = await atRest(house);
      onMatch(match + 1);
    }
    return { warm, last: await atRest(house), commands: house.commands };
  });
}

/** The same for rounds of Hunt. Each lasts its two minutes, but most have only some of their ticks sent one by one. */
export function soakHunt({ rounds, seed = undefined, onRound = (_played) => undefined }) {
  return withFirmware({ breakMs: 8000, seed, clockStart: CLOCK_START }, async (firmware) => {
    const house = await FullHouse.gather(firmware);
    const mishaps = Object.values(DROP_IN_MISHAPS);
    const run = async (steps, stride = 1) => {
      for (let step = 0; step < steps; step++) await runTicks(house, stride);
    };
    let warm;
    for (let round = 0; round < rounds; round++) {
      if (round % BOTS_EVERY === 1) await leaveOnePerson(house);
      await beginRound(house);
      await run((round * 7) % 40, LONGEST_STRIDE);
      await house.muster();
      await run(CLOSE_TICKS);
      await mishaps[round % mishaps.length](house, Math.floor(round / mishaps.length));
      await run(CLOSE_TICKS);
      await finishRound(house, round % WHOLE_EVERY === WHOLE_EVERY - 1 ? 1 : LONGEST_STRIDE);
      if (round + 1 === WARM_UP) warm = await afterHunt(house);
      onRound(round + 1);
    }
    return { warm, last: await afterHunt(house), commands: house.commands };
  });
}

async function leaveOnePerson(house) {
  for (const player of house.withRole("player").slice(1)) player.command({ t: "leave" });
  await house.settle();
}

async function afterHunt(house) {
  for (const intent of [{ t: "lobby" }, { t: "configure", mode: "classic" }]) house.clients[0].command(intent);
  await house.muster();
  return atRest(house);
}

/**
 * `/health` when every result has been heard, and every socket that was closing has gone. The room keeps its last match
 * and some idle sessions, so the same match with the same visitors comes first, and like is compared with like.
 */
async function atRest(house) {
  await house.begin({ mode: "classic", map: "short" });
  await MISHAPS["visitors displace the guests and each other"](house);
  house.clients[0].command({ t: "resign" });
  await house.nextPair();
  await house.pass(LIMITS.pingMs);
  await house.pass(LIMITS.sweepMs);
  return house.firmware.health();
}

/** One match in which both players pace to and fro at the cooldown, with the clock passing 2^32 half way. */
export function marathon(moves) {
  const { cooldownMs, countdownMs } = TUNING;
  const playMs = (moves / 2) * cooldownMs;
  return withFirmware({ seed: 1, clockStart: 2 ** 32 - countdownMs - playMs / 2 }, async (firmware) => {
    const party = await Party.gather(firmware);
    const map = await party.begin({ mode: "classic", map: "full" });
    const walled = wallReader(map);
    let dirs = map.players.map(({ x, y }) => [..."nesw"].find((dir) => !walled(x, y, dir)));
    let warm;
    for (let round = 0; round < moves / 2; round++) {
      await firmware.step(cooldownMs);
      const answers = await Promise.all(dirs.map((dir, seat) => playNow(party.clients[seat], { t: "move", dir })));
      dirs = dirs.map((dir) => BACK[dir]);
      if (answers.some(({ t }) => t !== "view"))
        throw new Error(`Refused at ${firmware.now}: ${JSON.stringify(answers)}`);
      if (round % 10 === 0 || Math.abs(firmware.now - 2 ** 32) < 2 * cooldownMs) {
        const early = await playNow(party.clients[0], { t: "move", dir: dirs[0] });
        if (early.code !== "cooldown") throw new Error(`No cooldown at ${firmware.now}`);
        await party.settle();
        for (const client of party.clients) client.log.length = 0;
      }
      if (round === moves / 20) warm = await firmware.health();
    }
    const last = await firmware.health();
    party.clients[1].command({ t: "resign" });
    const result = await party.clients[0].next("result");
    const replay = await fetch(`${firmware.url}/history/${result.replay}`);
    return { warm, last, result, playMs, clock: firmware.now, replay: replay.status };
  });
}
