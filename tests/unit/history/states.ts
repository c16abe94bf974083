// An independent account of what a stream of updates means, to hold a replay against.
import { createHash } from "node:crypto";

const order = (things) => things.map((thing) => JSON.stringify(thing, Object.keys(thing).sort())).sort();

/** Where everyone and everything is once these moments have passed. */
export function stateAfter({ map, moments }) {
  let { players } = map;
  const things = order(map.things);
  const scenes = {};
  for (const { update } of moments) {
    if (update.t === "scene") scenes[update.slot] = { ...update.scene, offers: [] };
    if (update.t !== "patch") continue;
    players = update.players ?? players;
    for (const thing of order(update.removed ?? [])) things.splice(things.indexOf(thing), 1);
    things.push(...order(update.added ?? []));
  }
  return { players, things: things.sort(), scenes };
}

/** Each change of one player, with its time. */
export function pathOf({ map, moments }, slot) {
  const path = [{ time: 0, player: map.players[slot - 1] }];
  for (const { time, update } of moments) {
    const player = update.players?.[slot - 1];
    if (player && JSON.stringify(player) !== JSON.stringify(path.at(-1).player)) path.push({ time, player });
  }
  return path;
}

export const toldOf = ({ moments }, type) => moments.map(({ update }) => update).filter(({ t }) => t === type);

const at = (x, y) => ({ x, y, carrying: null, vision: 0 });

/** A map with no inner walls, on which nothing has happened. */
export function stillMatch(moments = []) {
  const things = [
    { kind: "key", x: 3, y: 3, owner: 1 },
    { kind: "exit", x: 15, y: 0, owner: 1, dir: "n" },
  ];
  const walls = Buffer.alloc(48).toString("base64");
  const map = {
    t: "map",
    mode: "classic",
    width: 16,
    height: 12,
    walls,
    areas: [],
    things,
    players: [at(0, 0), at(15, 11)],
    elapsed: 0,
  };
  return { map, moments, duration: moments.at(-1)?.time ?? 0, outcome: { winner: 1, reason: "forfeit" } };
}

/** Player 1 paces between two cells, a step every 120 ms. */
export const pacing = (steps, from = 0) =>
  Array.from({ length: steps }, (_, step) => ({
    time: from + 120 * (step + 1),
    update: { t: "patch", players: [at((step + 1) % 2, 0), at(15, 11)] },
  }));

/** A short hash of any JSON value, whatever the order of its members. */
export function fingerprintOf(value) {
  const sorted = (_key, it) =>
    it?.constructor === Object ? Object.fromEntries(Object.entries(it).sort(([a], [b]) => (a < b ? -1 : 1))) : it;
  return createHash("sha256").update(JSON.stringify(value, sorted)).digest("hex").slice(0, 16);
}

/** A fingerprint of what a match means, whatever records carry it: its map, its events and how it stands at the end. */
export const digestOf = (match) => fingerprintOf([match.map, toldOf(match, "event"), stateAfter(match)]);
