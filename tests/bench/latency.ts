import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT } from "../../host/paths";
import { LIMITS } from "../../modules/limits";
import { percentile } from "../../scripts/balance/summary";
import { Client, startMatch } from "../support/client";
import { startServer, watchServer } from "../support/server";
import { bothRoutes } from "./table";

async function timeMove({ players, observers }, index, dir) {
  for (const client of [...players, ...observers]) client.log.length = 0;
  const heard = Promise.all(observers.map((observer) => observer.next("patch")));
  const start = performance.now();
  players[index].command({ t: "move", dir });
  await heard;
  return performance.now() - start;
}

/**
 * The time from a move to the last of four observers on the Node host, as a percentage of a bare relay's. Each is a
 * process of its own, and they take turns, so that whatever else the computer is doing falls on both.
 */
export async function latencyRows() {
  const server = await startServer({ engine: "node", seed: 1, cooldown: 0 });
  const child = spawn(process.execPath, ["scripts/run.js", "tests/bench/relay.ts"], { cwd: ROOT });
  try {
    const url = `http://127.0.0.1:${await watchServer(child).port}`;
    const [first, second, ...observers] = await Promise.all(Array.from({ length: 6 }, () => Client.open({ url })));
    for (const observer of observers) observer.send({ role: "observer" });
    const tables = { game: await startMatch(server, { observers: 4 }), relay: { players: [first, second], observers } };

    const times = { game: [], relay: [] };
    for (const [index, dir] of bothRoutes(tables.game.map)) {
      for (const name of ["game", "relay"]) {
        // Four of these pauses lie between two moves of one player.
        await sleep(1000 / LIMITS.messagesPerSecond / 3);
        times[name].push(await timeMove(tables[name], index, dir));
      }
    }
    for (const { players, observers } of Object.values(tables))
      await Promise.all([...players, ...observers].map((client) => client.close()));
    const median = Math.round((100 * percentile(times.game, 50)) / percentile(times.relay, 50));
    return [{ what: "From a move to the last observer", median, medianBound: 150 }];
  } finally {
    child.kill();
    await server.stop();
  }
}
