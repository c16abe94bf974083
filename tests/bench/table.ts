import { TUNING } from "../../modules/tuning";
import { Client } from "../support/client";
import { playNow } from "../support/firmware";
import { winningRoute } from "../support/route";

/** Seats two players and four observers on a stepped firmware, and runs the countdown. */
export async function seatSix(firmware) {
  const players = [await Client.player(firmware, "Аня"), await Client.player(firmware, "Боря")];
  const observers = [];
  while (observers.length < 4) observers.push(await Client.observer(firmware));
  players[0].command({ t: "start" });
  const [map] = await Promise.all(observers.map((observer) => observer.next("map")));
  await firmware.step(TUNING.countdownMs);
  await Promise.all(players.map((player) => player.next("view")));
  return { players, observers, map };
}

/** Both players' shortest ways to the door of their exits, a step of each in turn, as `[index, dir]`. */
export function bothRoutes(map) {
  const [first, second] = [1, 2].map((slot) => winningRoute(map, slot).slice(0, -1));
  return first.flatMap((dir, step) => [[0, dir], ...(step < second.length ? [[1, second[step]]] : [])]);
}

/** Plays the moves at the game's own pace: each player moves once in a cooldown. */
export async function race(firmware, players, moves) {
  for (const [index, dir] of moves) {
    if (index === 0) await firmware.step(TUNING.cooldownMs);
    const answer = await playNow(players[index], { t: "move", dir });
    if (answer.t !== "view") throw new Error(`A move was refused: ${answer.code}`);
  }
}
