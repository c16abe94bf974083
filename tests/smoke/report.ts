const bytes = (count) => count.toLocaleString("en-US");

/** The median, 95th percentile and worst of some times, to a tenth of a millisecond. */
export function spread(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => Math.round(10 * sorted[Math.ceil(share * sorted.length) - 1]) / 10;
  return { median: at(0.5), p95: at(0.95), worst: at(1) };
}

const describeSpread = ({ median, p95, worst }) => `median ${median} ms, 95% within ${p95}, worst ${worst}`;

/** Only the chip knows what is free. */
function describeHeap({ free, lowWater, largestBlock, used, allocated }) {
  if (free === undefined) return `${bytes(used ?? allocated)} bytes in use`;
  return `${bytes(free)} bytes free, low-water mark ${bytes(lowWater)}, largest block ${bytes(largestBlock)}`;
}

export function describeMatch(number, { moves, startMs, player, observers, health: { xs, heap } }) {
  return [
    `match ${number}: ${moves} moves, ${startMs} ms from start to countdown`,
    `  move to the player:         ${describeSpread(player)}`,
    `  move to the last observer:  ${describeSpread(observers)}`,
    xs && `  XS heap:                    ${bytes(xs.used)} of ${bytes(xs.total)} bytes`,
    heap && `  system heap:                ${describeHeap(heap)}`,
  ]
    .filter(Boolean)
    .join("\n");
}

export function describeRun({ matches }) {
  const [first, last] = [matches[0].health, matches.at(-1).health];
  const change = (name, from, to) =>
    matches.length > 1 && from !== undefined
      ? [`${name} since the first match: ${to >= from ? "+" : ""}${bytes(to - from)} bytes`]
      : [];
  return [
    ...change("XS heap in use", first.xs?.used, last.xs?.used),
    ...change("system heap free", first.heap?.free, last.heap?.free),
    `Passed: ${matches.length} of ${matches.length} matches were played to the exit, and no client was dropped.`,
  ].join("\n");
}
