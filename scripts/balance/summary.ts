import type { Bout } from "./bout";

/** Times are minutes. A match that did not finish counts with the time at which it was given up. */
export interface Summary {
  matches: number;
  finished: number;
  p10: number;
  median: number;
  p90: number;
  longest: number;
  keyMoves: number;
  exitMoves: number;
  wins: [number, number];
  draws: number;
  /** Matches in which the players met, or one found the other's key; then each of those; then a key was taken. */
  contact: number;
  met: number;
  sawKey: number;
  tookKey: number;
  guided: number;
  /** Matches in which the rival came into view after the opening. */
  sighted: number;
  /** Matches in which an owner saw their stand robbed, and the median seconds from then to holding the key. */
  thefts: number;
  theftCost: number | null;
  /** Matches won by the player who got their key second. */
  comebacks: number;
  /** In a mode with trials: their share of all the bots' time, and the median of the winner's longest walk in seconds. */
  trialShare?: number;
  longestWalk?: number;
}

/** By nearest rank. */
export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil((values.length * percent) / 100) - 1)] ?? NaN;
}

export function summarise(bouts: readonly Bout[]): Summary {
  const count = (test: (bout: Bout) => boolean): number => bouts.filter(test).length;
  const at = (
    percent: number,
    field: "minutes" | "keyMoves" | "exitMoves" | "longestWalkSeconds" = "minutes",
  ): number => {
    const values = bouts.map((bout) => bout[field]);
    return Number(percentile(values, percent).toFixed(2));
  };
  const theftCosts = bouts.flatMap((bout) => bout.theftCosts);
  const total = (field: "minutes" | "trialMinutes"): number => bouts.reduce((sum, bout) => sum + bout[field], 0);
  const trialShare = Number((total("trialMinutes") / total("minutes")).toFixed(3));
  return {
    matches: bouts.length,
    finished: count(({ winner }) => winner !== undefined),
    p10: at(10),
    median: at(50),
    p90: at(90),
    longest: at(100),
    keyMoves: at(50, "keyMoves"),
    exitMoves: at(50, "exitMoves"),
    wins: [count(({ winner }) => winner === 1), count(({ winner }) => winner === 2)],
    draws: count(({ winner }) => winner === null),
    contact: count(({ met, sawKey }) => met || sawKey),
    met: count(({ met }) => met),
    sawKey: count(({ sawKey }) => sawKey),
    tookKey: count(({ tookKey }) => tookKey),
    guided: count(({ guided }) => guided),
    sighted: count(({ sighted }) => sighted),
    thefts: count(({ robbed }) => robbed),
    theftCost: theftCosts.length > 0 ? Number(percentile(theftCosts, 50).toFixed(1)) : null,
    comebacks: count(({ comeback }) => comeback),
    ...(trialShare > 0 && { trialShare, longestWalk: at(50, "longestWalkSeconds") }),
  };
}
