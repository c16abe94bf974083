// Made-up matches on a tick, for any number of players. They follow no rules, and are as busy as they are asked to be.
import { stillMatch } from "./states";

const TICK_MS = 200;
const SIZE = { width: 30, height: 18 };
const WAYS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
const NAMES = ["Аня", "Боря", "Вера", "Гоша", "Даша", "Егор", "Женя", "Зоя", "Илья", "Катя"];

const isInside = (x, y) => x >= 0 && y >= 0 && x < SIZE.width && y < SIZE.height;

/** Whole numbers below a bound, from a seed. */
export function dice(seed) {
  let state = seed % 2147483646 || 1;
  return (bound) => (state = (state * 48271) % 2147483647) % bound;
}

/**
 * A round that is busier than people can make it. Everybody turns after two or three cells, a key is taken on five ticks
 * in six, two players go two cells on every other tick, and one patch in 25 is late by up to three ticks.
 */
export function roundMatch({ players: count = 10, newcomers = 0, seed = 1, ticks = 600 } = {}) {
  const roll = dice(seed);
  const cell = () => ({ x: roll(SIZE.width), y: roll(SIZE.height) });
  const enter = (form) => ({ ...cell(), carrying: null, vision: 0, form, load: 0, points: 0 });
  const players = Array.from({ length: count - newcomers }, (_, index) => enter(index < 2 ? "raging" : "runner"));
  const keys = Array.from({ length: 27 }, () => ({ kind: "key", ...cell() }));
  const walls = Buffer.alloc((SIZE.width * SIZE.height) / 4).toString("base64");
  const things = [...keys, { kind: "door", x: 0, y: 0 }];
  const map = { ...stillMatch().map, mode: "hunt", ...SIZE, walls, things, players: structuredClone(players) };
  const runs = Array.from({ length: count }, () => ({ way: 0, left: 0 }));

  function step(player, run) {
    const isOpen = ([dx, dy]) => isInside(player.x + dx, player.y + dy);
    if (run.left-- === 0) Object.assign(run, { way: (run.way + 1 + 2 * roll(2)) % 4, left: 1 + roll(2) });
    while (!isOpen(WAYS[run.way])) run.way = (run.way + 1) % 4;
    player.x += WAYS[run.way][0];
    player.y += WAYS[run.way][1];
  }

  const moments = [];
  let [removed, added, events] = [[], [], []];
  for (let tick = 1, due = 1; tick <= ticks; tick++) {
    for (const [index, player] of players.entries()) {
      for (let left = player.absent ? 0 : index < 2 && tick % 2 ? 2 : 1; left > 0; left--) step(player, runs[index]);
    }
    if (players.length < count && roll(10) === 0) players.push(enter("safe"));
    const [slot, owner] = [1 + roll(players.length), 1 + roll(players.length)];
    const [player, other] = [players[slot - 1], players[owner - 1]];
    if (tick % 6) {
      // The map or the patch that brought this key holds the same object, so the key has lain there all along.
      const key = keys.shift();
      Object.assign(key, { x: player.x, y: player.y });
      keys.push({ kind: "key", ...cell() });
      removed.push(key);
      added.push(keys.at(-1));
      player.load++;
    }
    if (player.load > 2 + roll(2)) {
      const value = (player.load * (player.load + 1)) / 2;
      events.push({ t: "event", kind: "delivered", slot, value });
      Object.assign(player, { load: 0, points: player.points + value });
    } else if (tick % 15 === 0) {
      events.push({ t: "event", kind: "caught", slot, owner, value: player.load });
      Object.assign(other, { form: "safe", load: player.load });
      Object.assign(player, { form: "stunned", load: 0 });
    } else if (tick % 5 === 0) {
      events.push({ t: "event", kind: "near_miss", slot, owner });
    } else if (player.form === "safe" || player.form === "stunned") {
      player.form = player.form === "safe" ? "runner" : "minotaur";
    }
    if (player.absent) delete player.absent;
    else if (roll(100) === 0) player.absent = true;
    if (tick < due && tick < ticks) continue;

    const patch = { t: "patch", players: structuredClone(players), ...(added.length > 0 && { added, removed }) };
    moments.push(...[patch, ...events].map((update) => ({ time: tick * TICK_MS, update })));
    [removed, added, events] = [[], [], []];
    due = tick + 1 + (roll(25) === 0 ? 1 + roll(3) : 0);
  }

  const points = players.map((player) => player.points);
  const winners = points.flatMap((it, index) => (it === Math.max(...points) ? index + 1 : []));
  return {
    seed,
    map,
    moments,
    duration: ticks * TICK_MS,
    outcome: { reason: "time", ...(winners.length > 1 ? { winner: null, winners } : { winner: winners[0] }) },
    lineup: { players: players.map((_, index) => ({ name: NAMES[index], hero: 1 + ((index + seed) % 10) })), points },
  };
}
