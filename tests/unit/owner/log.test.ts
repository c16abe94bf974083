import { expect, test } from "vitest";
import { OWNER_LIMITS } from "../../../modules/limits";
import { RecentLog } from "../../../modules/owner/log";

function logOf(bytes) {
  const printed = [];
  const log = new RecentLog(
    new Uint8Array(bytes),
    () => 1500,
    (line) => printed.push(line),
  );
  function read(piece) {
    const source = log.lines();
    const starts = Array.from({ length: Math.ceil(source.length / piece) }, (_, n) => n * piece);
    return Buffer.concat(starts.map((start) => source.read(start, piece))).toString();
  }
  return { log, printed, read };
}

test("the log keeps its latest whole lines, in pieces of any size", () => {
  const { log, read } = logOf(64);
  expect(read(7)).toBe("");
  let all = "";
  for (let count = 0; count < 40; count++) {
    const line = "x".repeat(count % 11) + count;
    log.add(line);
    all += `1.5 ${line}\n`;
    const kept = read(1 + (count % 9));
    expect(`\n${all}`.endsWith(`\n${kept}`)).toBe(true);
    expect(kept.length).toBeGreaterThanOrEqual(Math.min(all.length, 64 - 17));
  }
});

test("no text can forge a line or fill the log, and the console still gets all of it", () => {
  const { log, printed, read } = logOf(4096);
  const lines = ["one\n9.9 two\r\x1b[2J", "x".repeat(5000)];
  for (const line of lines) log.add(line);
  expect(read(100)).toBe(`1.5 one?9.9 two??[2J\n${`1.5 ${lines[1]}`.slice(0, OWNER_LIMITS.lineBytes)}\n`);
  expect(printed).toEqual(lines);
});
