// A party's round of Hunt, in which every player steers at random.
import { LIMITS } from "../../modules/limits";
import { ROUND } from "../../modules/shared/hunt";
import { anyDirection } from "./party";

/** The most ticks in one step of the clock: a longer silence would be pinged. */
export const LONGEST_STRIDE = LIMITS.pingMs / ROUND.tickMs;

/** Starts a round from the lobby, or from a result by one player's rematch. */
export async function beginRound(party) {
  const [host] = party.withRole("player");
  await party.countDown(() =>
    host.command(party.lobby.phase === "result" ? { t: "rematch" } : { t: "start", mode: "hunt" }),
  );
}

/** Every player steers, and then the clock moves on by `stride` ticks, which the server plays in one go. */
export async function runTicks(party, stride = 1) {
  for (const player of party.withRole("player")) {
    // A move could be overtaken by the step that ends the round, and be refused.
    const isLast = (player.last("view")?.status.tick ?? 0) + stride >= ROUND.ticks;
    if (!isLast && !party.stalled.has(player)) player.command({ t: "move", dir: anyDirection(++party.commands) });
  }
  await party.pass(stride * ROUND.tickMs);
}

/** Plays on until the time is up, and returns the result. */
export async function finishRound(party, stride = 1) {
  for (let ticks = 0; party.lobby.phase === "running"; ticks += stride) {
    if (ticks > ROUND.ticks) throw new Error(`The round does not end: ${JSON.stringify(party.lobby)}`);
    await runTicks(party, stride);
  }
  const result = await party.screen.next("result");
  if (result.reason !== "time" || !result.replay)
    throw new Error(`Not a whole, stored round: ${JSON.stringify(result)}`);
  return result;
}
