// Whole rounds of the real rules, with the page's prediction at the far end of a slow link.
import { expect, test } from "vitest";
import { Crowd } from "../../../client/hunt/crowd";
import { Follower } from "../../../client/hunt/follower";
import { cellOf, Prediction } from "../../../client/hunt/prediction";
import { CENTRE, isOpen, waysOn } from "../../../client/play/square";
import { SeededRandom } from "../../../modules/match/random";
import { DIRECTIONS, distance, sameCell } from "../../../modules/shared/geometry";
import { ROUND } from "../../../modules/shared/hunt";
import { jitter } from "../../support/jitter";
import { hunting, ROUND_MS } from "../room/hunting";

const FRAME_MS = 10;

/** One direction of a connection, which keeps its messages in order. */
function link(delay) {
  const queue = [];
  return {
    put: (message, now) => queue.push({ message, at: now + delay() }),
    *arrived(now) {
      while (queue[0]?.at <= now) yield queue.shift().message;
    },
  };
}

const waysOut = (view, { x, y }) =>
  DIRECTIONS.filter((dir) => isOpen(view, { x: x - view.status.dx, y: y - view.status.dy }, dir));

/**
 * The first player steers by what their screen shows: out of the cell that the hero is coming to, at any moment before
 * they reach its middle. The others wander.
 */
function playRound(seed, delay) {
  const room = hunting(7, { seed });
  const [phone, ...others] = room.players;
  const random = new SeededRandom(seed);
  const [up, down] = [link(delay), link(delay)];
  let view = phone.last("view");
  let [now, seq, read] = [0, phone.seq, phone.inbox.length];
  const prediction = new Prediction(view, delay(), (dir) => (up.put({ t: "move", dir, seq: ++seq }, now), seq));
  const hero = new Follower(cellOf(view.status), now);
  const crowd = new Crowd();
  const tally = { ticks: 0, wrong: 0, swipes: 0, missed: 0, running: 0, hurried: 0, fastest: 0, catches: [] };
  let swipe;

  function see(next) {
    const { tick } = next.status;
    const expected = prediction.route.findLast((it) => it.tick === tick) ?? cellOf(view.status);
    tally.ticks++;
    if (!sameCell(expected, cellOf(next.status))) tally.wrong++;
    // A catch, a bound or a late swipe has taken the hero elsewhere.
    if (next.status.stride !== 1 || tick > swipe?.tick + 4) swipe = undefined;
    if (swipe && sameCell(cellOf(view.status), swipe.cell) && !sameCell(cellOf(next.status), swipe.cell)) {
      tally.swipes++;
      if (next.status.heading !== swipe.dir) tally.missed++;
      swipe = undefined;
    }
    prediction.see((view = next), now);
    crowd.see(view, prediction.clock, now);
  }

  function steer() {
    if (swipe || view.status.stride !== 1 || view.status.form === "raging" || !random.chance(8)) return;
    const ahead = prediction.route.find(({ at }) => at > now) ?? prediction.route.at(-1);
    // Until its view comes, the server's hero may still be in the cell before.
    if (ahead.tick > view.status.tick + 1) return;
    const dir = random.pick(waysOut(view, ahead));
    // Just past a cell, a swipe into one of its openings may still be taken there. That is a late one, with no promise.
    const late = ahead.tick > view.status.tick && waysOut(view, cellOf(view.status)).includes(dir);
    if (!late) swipe = { cell: ahead, dir, tick: view.status.tick };
    if (!late || random.chance(25)) prediction.steer(dir, now);
  }

  function wander(other) {
    const seen = other.last("view");
    const ways = waysOn(seen, CENTRE, seen.status.heading ?? "n");
    other.command({ t: "move", dir: random.pick(ways.length ? ways : DIRECTIONS) });
  }

  for (; now < ROUND_MS; now += FRAME_MS) {
    for (const message of up.arrived(now)) phone.send(message);
    if (now % ROUND.tickMs === 0) others.forEach(wander);
    room.clock.pass(FRAME_MS);
    for (const message of phone.inbox.slice(read)) down.put(message, now + FRAME_MS);
    read = phone.inbox.length;

    for (const message of down.arrived(now)) {
      if (message.t === "view") see(message);
      const other =
        message.kind === "caught" && crowd.opponents.find(({ slot }) => slot === message.slot + message.owner - 1);
      if (other) tally.catches.push({ shown: other.shown, until: now + ROUND.tickMs, gap: Infinity });
    }
    prediction.release(now);
    const before = { ...hero };
    hero.follow(prediction.route, now);
    for (const { shown, route } of crowd.opponents) shown.follow(route, now);
    const latest = tally.catches.at(-1);
    if (now <= latest?.until) latest.gap = Math.min(latest.gap, distance(latest.shown, hero));
    const speed = (distance(before, hero) * ROUND.tickMs) / FRAME_MS;
    tally.fastest = Math.max(tally.fastest, speed);
    if (speed > 0 && view.status.form !== "raging") tally.running++;
    if (speed > 1.1 && view.status.form !== "raging") tally.hurried++;
    steer();
  }
  return tally;
}

test("over 40 ± 30 ms each way, a swipe before a junction is taken there, and few predictions are wrong", () => {
  const rounds = [1, 2, 3].map((seed) => playRound(seed, jitter(seed)));
  const total = (name) => rounds.reduce((sum, round) => sum + round[name], 0);
  expect(total("swipes")).toBeGreaterThan(300);
  expect(total("missed")).toBe(0);
  expect(total("wrong") / total("ticks")).toBeLessThan(0.03);
  expect(total("hurried") / total("running")).toBeLessThan(0.08);
  expect(Math.max(...rounds.map(({ fastest }) => fastest))).toBeCloseTo(3);

  // Sprites are most of a cell wide, so at this distance they overlap.
  const gaps = rounds.flatMap(({ catches }) => catches.map(({ gap }) => gap));
  expect(gaps.length).toBeGreaterThan(3);
  expect(Math.max(...gaps)).toBeLessThan(0.8);
});

test("over a link three times as slow, the page learns to lead by more", () => {
  const delay = jitter(4);
  const { swipes, missed } = playRound(4, () => 80 + delay());
  expect(swipes).toBeGreaterThan(50);
  expect(missed / swipes).toBeLessThan(0.05);
});
