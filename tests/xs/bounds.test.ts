// The firmware on a stepped clock, where waits are exact and a backlog takes no time to build.
import { afterEach, expect, test } from "vitest";
import { LIMITS, NET_LIMITS } from "../../modules/limits";
import { Party } from "../soak/party";
import { startSteppedFirmware } from "../support/firmware";
import { wallReader } from "../support/route";
import { ask, head, Wire } from "../support/wire";

let firmware;
afterEach(() => firmware.stop());

async function running() {
  firmware = await startSteppedFirmware({ seed: 1, cooldown: 0 });
  const party = await Party.gather(firmware);
  return { party, map: await party.begin({ mode: "classic", map: "full" }) };
}

test("boot logs the version, the file system's use and the health state", async () => {
  firmware = await startSteppedFirmware();
  const { version, xs, ...health } = await firmware.health();
  expect(firmware.log()).toContain(`maze32 ${version} on XS`);
  expect(firmware.log()).toMatch(/^file system: 0 of \d+ bytes used\nhealth: \{.*"phase":"lobby"/m);
  expect(health).toMatchObject({ wifi: "station", connections: 1, queues: [], heap: expect.any(Object) });
  expect(xs.total).toBeLessThanOrEqual(128 * 1024);
});

test("a silent connection pauses the match within 8 s", async () => {
  const { party } = await running();
  party.stall(1);
  await party.pass(8000);
  expect(party.clients[0].last("paused")).toMatchObject({ slot: 2 });
});

test("an observer that falls behind has a bounded queue, and then gets a fresh map", async () => {
  const { party, map } = await running();
  const [start] = map.players;
  const there = [..."nesw"].findIndex((dir) => !wallReader(map)(start.x, start.y, dir));
  const observer = party.clients[2];
  observer.forget();
  party.stall(2);
  let moves = 0;
  async function move() {
    // The observer still talks, so it does not count as silent.
    observer.socket.pong();
    await party.play(0, { t: "move", dir: "nesw"[(there + 2 * moves++) % 4] });
  }
  /** Linux takes from 150 KB to some megabytes before anything queues up, and pongs fill that far faster than moves. */
  async function fillSystemBuffers() {
    for (let n = 0; n < NET_LIMITS.extraFramesPerSecond / 3; n++) observer.socket.ping(Buffer.alloc(125));
    await party.pass(1000);
  }
  // Linux may take a little more at any moment, by its own clock, so the queue may never be seen above its bound.
  // The sign that the observer is behind is a move that adds nothing to the queue.
  for (let before = 0, queued = 0, observers; queued === 0 || queued !== before;) {
    before = queued;
    await (queued === 0 ? fillSystemBuffers() : move());
    ({ queued, observers } = await firmware.health());
    expect(observers).toBe(LIMITS.observers);
    expect(queued).toBeLessThan(LIMITS.observerBacklog + NET_LIMITS.pieceBytes);
  }
  // The player ends off the start, where the first map had them.
  do await move();
  while (moves % 2 === 0);
  expect((await firmware.health()).mostQueued).toBeLessThan(NET_LIMITS.queuedBytes);

  observer.socket.resume();
  await party.settle();
  expect((await observer.next("map")).players).toEqual(party.clients[3].last("patch").players);
  expect(party.clients[0].last("paused")).toBeUndefined();
});

test("a browser that has to make room is shown a page that offers another try", async () => {
  firmware = await startSteppedFirmware();
  const unfinished = head("POST /health", { Accept: "text/html", "Content-Length": NET_LIMITS.requestBodyBytes });
  const wires = [(await Wire.open(firmware)).send(unfinished), (await Wire.open(firmware)).send(unfinished)];
  await expect.poll(async () => (await firmware.health()).refusals.transport.busy).toBe(1);
  await firmware.step(1);
  const answer = await Promise.race(wires.map((wire) => wire.response()));
  expect(answer).toMatchObject({ status: 503, text: expect.stringMatching(/<a href=""><b>Ещё раз.*Try again/) });
});

test("requests leave nothing in the heap", async () => {
  firmware = await startSteppedFirmware();
  const visit = async (rounds) => {
    for (let n = 0; n < rounds; n++)
      for (const path of ["/", "/nothing", "/history/cards", "/api/wifi"]) await ask(firmware, head(`GET ${path}`));
    return (await firmware.health()).xs.used;
  };
  await visit(1);
  const before = await visit(1);
  // The last connection may still be closing. A leak of even one slot for each request would be three times this.
  expect((await visit(50)) - before).toBeLessThanOrEqual(1024);
});
