import { STEPS } from "../../modules/shared/geometry";

/** Whether an observer's `map` has a wall on that side of a cell. */
export function wallReader({ width, height, walls }) {
  const bytes = Buffer.from(walls, "base64");
  const bits = (x, y) => bytes[(y * width + x) >> 2] >> (((y * width + x) & 3) * 2);
  return (x, y, dir) => {
    if (dir === "n") return y === 0 || (bits(x, y - 1) & 2) !== 0;
    if (dir === "w") return x === 0 || (bits(x - 1, y) & 1) !== 0;
    return dir === "e" ? x === width - 1 || (bits(x, y) & 1) !== 0 : y === height - 1 || (bits(x, y) & 2) !== 0;
  };
}

/** The shortest way between two cells, as directions, round any cells to `avoid` if that is possible. */
export function findRoute(map, from, to, avoid = []) {
  const walled = wallReader(map);
  const seen = new Set([from, ...avoid.filter(({ x, y }) => x !== to.x || y !== to.y)].map(({ x, y }) => `${x},${y}`));
  const queue = [{ x: from.x, y: from.y, route: "" }];
  for (const { x, y, route } of queue) {
    if (x === to.x && y === to.y) return [...route];
    for (const [dir, { dx, dy }] of Object.entries(STEPS)) {
      const next = `${x + dx},${y + dy}`;
      if (walled(x, y, dir) || seen.has(next)) continue;
      seen.add(next);
      queue.push({ x: x + dx, y: y + dy, route: route + dir });
    }
  }
  if (avoid.length > 0) return findRoute(map, from, to);
  throw new Error(`There is no way from ${from.x},${from.y} to ${to.x},${to.y}`);
}

export function thingOf(map, kind, owner = undefined) {
  return map.things.find((thing) => thing.kind === kind && (owner === undefined || thing.owner === owner));
}

/** From where the player stands on a Classic `map`: to their key, to their exit and out. */
export function winningRoute(map, slot) {
  const [key, exit, decoy] = [thingOf(map, "key", slot), thingOf(map, "exit", slot), thingOf(map, "key", 3 - slot)];
  const toKey = findRoute(map, map.players[slot - 1], key, decoy ? [decoy] : []);
  return [...toKey, ...findRoute(map, key, exit), exit.dir];
}
