import type { Summary } from "./summary";

const ROWS = 16;
const BAR = 50;
const BUCKET_MINUTES = [0.1, 0.25, 0.5, 1, 2, 5];

/** One bar for each span of minutes. The last bar takes the whole tail. */
function spread(minutes: readonly number[], p90: number): string[] {
  const bucket = BUCKET_MINUTES.find((span) => span * ROWS >= 1.3 * p90) ?? 5;
  const rows = minutes.map((length) => Math.min(ROWS, Math.floor(length / bucket)));
  const counts = Array.from({ length: ROWS + 1 }, (_, row) => rows.filter((other) => other === row).length);
  const tallest = Math.max(...counts);
  return counts
    .map((count, row) => {
      const label = `${(row * bucket).toFixed(2)}${row === ROWS ? "+" : " "}`.padStart(7);
      return `${label}|${"█".repeat(Math.ceil((BAR * count) / tallest))} ${count}`;
    })
    .slice(Math.min(...rows), Math.max(...rows) + 1);
}

export function report(summary: Summary, minutes: readonly number[]): string {
  const { matches, wins, theftCost } = summary;
  const share = (count: number, of = matches): string => `${of ? ((100 * count) / of).toFixed(1) : 0}%`;
  const decided = wins[0] + wins[1];
  return [
    "minutes",
    ...spread(minutes, summary.p90),
    "",
    `finished  ${summary.finished} of ${matches}`,
    `minutes   p10 ${summary.p10}, median ${summary.median}, p90 ${summary.p90}, longest ${summary.longest}`,
    `moves     ${summary.keyMoves} to the key, ${summary.exitMoves} from there to the exit (the winner's medians)`,
    `wins      Player 1 ${share(wins[0], decided)}, Player 2 ${share(wins[1], decided)}; draws: ${summary.draws}`,
    `contact   ${share(summary.contact)}: met ${share(summary.met)}, found the other's key ${share(summary.sawKey)}, ` +
      `carried it ${share(summary.tookKey)}`,
    `sighted   ${share(summary.sighted)} after the opening`,
    `thefts    ${share(summary.thefts)}` + (theftCost === null ? "" : `, at a median cost of ${theftCost} s`),
    `comebacks ${share(summary.comebacks)} won by the second to their key`,
    `guided    ${share(summary.guided)} of winners`,
    ...(summary.trialShare
      ? [`trials    ${share(summary.trialShare, 1)} of the time; the longest walk is ${summary.longestWalk} s`]
      : []),
  ].join("\n");
}
