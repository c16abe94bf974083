// People for the big screen to show. They steer by an observer's whole map, so things happen quickly.
import { Grid } from "../../client/observer/grid";
import { patched } from "../../client/observer/things";
import { STEPS } from "../../modules/shared/geometry";
import { isMinotaur, ROUND } from "../../modules/shared/hunt";
import { Client } from "./client";

/** Follows what `scout` is sent, and after each patch calls `steer` with the way that each slot should go. */
export function guideHunt(scout: Client, steer: (wayOf: (slot: number) => string | undefined) => void) {
  let grid: Grid;
  let things;

  function wayOf(slot: number, players) {
    const own = players[slot - 1];
    if (!own) return undefined;
    // Some are greedier than others.
    const wanted = own.load > slot % ROUND.fullLoad ? "door" : "key";
    const prey = players.filter(({ form, absent }) => form === "runner" && !absent);
    const goals = isMinotaur(own.form) ? prey : things.filter(({ kind }) => kind === wanted);
    const [goal] = goals.toSorted((a, b) => grid.distance(a, own) - grid.distance(b, own));
    return Object.entries(STEPS).find(
      ([, { dx, dy, wall }]) =>
        goal &&
        !(grid.walls[grid.indexOf(own)] & wall) &&
        grid.distance({ x: own.x + dx, y: own.y + dy }, goal) < grid.distance(own, goal),
    )?.[0];
  }

  scout.socket.on("message", (data) => {
    const message = JSON.parse(String(data));
    if (message.t === "map") [grid, things] = [new Grid(message), message.things];
    if (message.t !== "patch") return;
    things = patched(things, message);
    steer((slot) => wayOf(slot, message.players));
  });
}

/** Seats these people in Hunt's lobby. `seat` adds one more, in any phase. */
export async function huntCrowd(server, names: readonly string[]) {
  const scout = await Client.observer(server);
  const people: Client[] = [];
  guideHunt(scout, (wayOf) => {
    for (const person of people) {
      const dir = wayOf(person.latest.welcome.slot);
      if (dir) person.command({ t: "move", dir });
    }
  });

  async function seat(name: string) {
    people.push(await Client.player(server, name));
    return people.at(-1);
  }
  const host = await seat(names[0]);
  host.command({ t: "configure", mode: "hunt" });
  await host.settle();
  for (const name of names.slice(1)) await seat(name);

  return {
    scout,
    people,
    seat,
    start: () => host.command({ t: "start" }),
    /** Moves the server's clock on a tick at a time, which lets everybody steer, until `done` gives something true. */
    async playUntil(done) {
      for (let tick = 0; !(await done()); tick++) {
        if (tick > 2 * ROUND.ticks) throw new Error("It did not happen within two rounds");
        await server.clock.pass(ROUND.tickMs);
      }
    },
  };
}
