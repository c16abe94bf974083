// Duel's twin of Classic's property: it allows exactly the hints that docs/duel.md declares.
import fc from "fast-check";
import { expect, test } from "vitest";
import { DUEL } from "../../../modules/duel/tuning";
import { MODES } from "../../../modules/modes";
import { bearing, within } from "../../../modules/shared/geometry";
import { drawnMaze } from "../match/rig";
import { racing } from "../room/rig";

const RUNS = { seed: 32, numRuns: 200, endOnFailure: true };

// Player 1 is walled into the west and never sees the east, whose first columns are within earshot.
const WEST = ["A1s#", "c..#", ".l.#"];
const GAP = "#####";
const DOOR = { x: 22, y: 0, dir: "n" };

const move = fc.record({ t: fc.constant("move"), dir: fc.constantFrom("n", "e", "s", "w", "e", "w") });
const play = fc.oneof({ weight: 6, arbitrary: move }, fc.constant({ t: "drop" }));
const wait = fc.constantFrom(0, 130, 130, 130, 250, 400, 1500);
const steps = fc.array(fc.record({ play, wait }), { minLength: 40, maxLength: 80 });
const plays = fc.array(play, { minLength: 80, maxLength: 80 });
/** The things round Player 2, the other's key among them. */
const scenery = fc.shuffledSubarray([..."avvssc....."], { minLength: 11 });

/** Plays a script, and gives for each step what Player 1 was sent and when, and the truth as an observer has it. */
function run({ scenery, plays, key, start }, steps) {
  const near = [...scenery.slice(0, start), "2", ...scenery.slice(start)];
  const rows = WEST.map((row, y) => [...`${row}${GAP}${near.slice(4 * y, 4 * y + 4).join("")}${".".repeat(10)}#b`]);
  // Their own key is within reach only in some worlds, and their door leads nowhere, so that the match goes on.
  for (const row of rows.slice(key ? 0 : 1)) row[24] = ".";
  if (key) rows[1][key] = "b";
  const maze = { ...drawnMaze(...rows.map((row) => row.join(""))), exits: [{ x: 0, y: 0, dir: "w" }, DOOR] };
  const room = racing({ options: { cooldown: 120 }, modes: MODES, makeMaze: () => maze }, undefined, "duel");
  const told = [];
  const push = room.first.texts.push.bind(room.first.texts);
  room.first.texts.push = (text) => told.push(`${room.clock.now()} ${text}`) && push(text);

  return steps.map(({ play, wait }, index) => {
    room.clock.pass(wait);
    const stepped = plays[index].t === "move" && !room.second.refusal(plays[index]);
    if (plays[index].t !== "move") room.second.command(plays[index]);
    room.first.command(play);
    room.clock.pass(0);
    const [me, rival] = (room.screen.last("patch") ?? room.screen.last("map")).players;
    return { told: told.splice(0), scene: room.first.last("scene").scene, me, rival, stepped, now: room.clock.now() };
  });
}

/** All that Player 1 may learn of the rival. Of one who is within earshot it is somewhat more than is told. */
const declared = ({ me, rival, stepped }) => ({
  hasKey: rival.carrying === 2,
  nearDoor: rival.carrying === 2 && within(rival, DUEL.nearDoor, DOOR),
  strayed: rival.carrying === 2 && !within(rival, DUEL.strayedFromDoor, DOOR),
  footsteps: within(me, DUEL.earshot + 1, rival) && [rival.x, rival.y, stepped],
});

const world = fc.record({ scenery, plays, key: fc.constantFrom(0, 13, 14), start: fc.nat(11) });

test("two worlds give a player the same bytes at the same times, for as long as their declared hints agree", () => {
  let compared = 0;
  const sameWalk = fc.tuple(world, scenery).map(([one, scenery]) => [one, { ...one, scenery }]);
  const farApart = fc.tuple(world, world).map((worlds) => worlds.map((it) => ({ ...it, start: it.start | 3 })));
  const property = fc.property(fc.oneof(sameWalk, farApart), steps, (worlds, steps) => {
    const [one, other] = worlds.map((it) => run(it, steps));
    const parted = one.findIndex((it, step) => JSON.stringify(declared(it)) !== JSON.stringify(declared(other[step])));
    const until = parted < 0 ? steps.length : parted;
    expect(one.slice(0, until).map(({ told }) => told)).toEqual(other.slice(0, until).map(({ told }) => told));
    compared += until;
  });
  fc.assert(property, RUNS);
  expect(compared).toBeGreaterThan(20 * RUNS.numRuns);
});

test("each declared hint is true", () => {
  const met = new Set();
  const property = fc.property(world, steps, (world, steps) => {
    const moments = run(world, steps);
    moments.forEach((moment, step) => {
      const { scene, now } = moment;
      const { hasKey, nearDoor } = declared(moment);
      expect([scene.keys, scene.chase, scene.lead]).toEqual([[false, hasKey], undefined, undefined]);
      if (nearDoor) expect(scene.near).toEqual([false, true]);
      for (const [what, so] of Object.entries({ hasKey, nearDoor, heard: scene.heard })) if (so) met.add(what);
      if (!scene.heard) return;
      // A bearing is at most a beat old, and a step sounds for a second before that.
      const since = (ms) =>
        moments.slice(0, step + 1).filter((_, index) => (moments[index + 1]?.now ?? now) >= now - ms);
      expect(since(DUEL.bearingMs + DUEL.stepSoundsMs).some(({ stepped }) => stepped)).toBe(true);
      const lately = since(DUEL.bearingMs);
      const audible = lately.flatMap(({ me }) =>
        lately.map(({ rival }) => within(me, DUEL.earshot, rival) && bearing(me, rival)),
      );
      expect(audible).toContain(scene.heard);
    });
  });
  fc.assert(property, RUNS);
  expect([...met].sort()).toEqual(["hasKey", "heard", "nearDoor"]);
});
