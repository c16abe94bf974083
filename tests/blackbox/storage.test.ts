// Whatever happens to the data folder, no announced match is lost, the game goes on, and the log names the cause.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, test } from "vitest";
import { readCards } from "../../client/history/cards";
import { decode } from "../../client/history/decode";
import { HISTORY_LIMITS } from "../../modules/limits";
import { startMatch } from "../support/client";
import { stockHistory } from "../support/history";
import { startServer } from "../support/server";
import { setUp } from "../support/wifi";
import { stillMatch } from "../unit/history/states";

/** An empty data folder with an awkward name, and a way to start servers on it. */
function scratch({ onTestFinished }) {
  const data = mkdtempSync(join(tmpdir(), "maze32 Ёж🐺-"));
  const history = join(data, "history");
  mkdirSync(history);
  onTestFinished(() => rmSync(data, { recursive: true, force: true }));
  async function serve(options = {}) {
    const server = await startServer({ size: "16x12", data, ...options });
    onTestFinished(server.stop);
    return server;
  }
  return { data, history, serve, file: (id) => join(history, `match-${id}.m32`) };
}

/** Starts a match. The function that it returns ends it, empties the room, and gives the announced id. */
async function begin(server) {
  const { players } = await startMatch(server, { observers: 0 });
  return async () => {
    players[1].command({ t: "leave" });
    const { replay } = await players[0].next("result");
    players[0].command({ t: "leave" });
    await players[0].settle();
    for (const player of players) await player.close();
    return replay;
  };
}

const play = async (server) => (await begin(server))();
const bytesAt = async ({ url }, path) => new Uint8Array(await (await fetch(url + path)).arrayBuffer());
const cardOf = async (server, id) => decode(await bytesAt(server, `/history/${id}`)).card;

async function listed(server) {
  const { cards, damaged } = readCards(await bytesAt(server, "/history/cards"));
  return [...cards.map(({ id }) => id), ...Array(damaged).fill("damaged")];
}

describe.concurrent("the history", () => {
  test("is empty once its folder is removed, and fills again with new ids", async ({ expect, onTestFinished }) => {
    const { data, serve } = scratch({ onTestFinished });
    stockHistory({ data }, [[stillMatch()], [stillMatch()]]);
    const server = await serve();
    rmSync(data, { recursive: true });
    expect(await listed(server)).toEqual([]);
    expect(await play(server)).toBe(3);
    expect(await listed(server)).toEqual([3]);
  });

  test("announces nothing while a file has its folder's place, and recovers", async ({ expect, onTestFinished }) => {
    const { history, serve } = scratch({ onTestFinished });
    const server = await serve();
    rmSync(history, { recursive: true });
    writeFileSync(history, "mine");
    expect([await play(server), await listed(server)]).toEqual([null, []]);
    await expect.poll(server.log).toMatch(/could not be stored.*not a directory.*history/i);
    expect(readFileSync(history, "utf8")).toBe("mine");
    rmSync(history);
    expect([await play(server), await listed(server)]).toEqual([1, [1]]);
  });

  test("keeps every match of servers that share it and finish together", async ({ expect, onTestFinished }) => {
    const { serve } = scratch({ onTestFinished });
    const servers = await Promise.all([{ seed: 0 }, { seed: 1 }, { seed: 2, engine: "node" }].map(serve));
    const announced = [];
    for (let round = 0; round < 2; round++) {
      const endings = await Promise.all(servers.map(begin));
      announced.push(...(await Promise.all(endings.map((end) => end()))));
    }
    expect(announced.toSorted()).toEqual([1, 2, 3, 4, 5, 6]);
    for (const [index, id] of announced.entries()) {
      expect(await cardOf(servers[0], id)).toMatchObject({ id, seed: index % 3 });
    }
  });

  test("steps round folders, pipes, links and drafts that have its names", async ({ expect, onTestFinished }) => {
    const { history, serve, file } = scratch({ onTestFinished });
    mkdirSync(file(1));
    execFileSync("mkfifo", [file(2)]);
    symlinkSync("nowhere", file(3));
    symlinkSync(file(4), file(4));
    for (const name of [".draft", "match-5.m32.draft"]) mkdirSync(join(history, name));
    const server = await serve();
    expect([await play(server), await listed(server)]).toEqual([5, [5]]);
    for (const id of [1, 2, 3, 4]) expect((await fetch(`${server.url}/history/${id}`)).status).toBe(404);
    expect(readdirSync(history)).toHaveLength(7);
  });

  test("is not moved by strangers' files, however many or however named", async ({ expect, onTestFinished }) => {
    const { data, history, serve, file } = scratch({ onTestFinished });
    stockHistory({ data }, [[stillMatch()]]);
    for (const id of [999_999_999, 2 ** 31 - 1, 2 ** 32]) writeFileSync(file(id), readFileSync(file(1)));
    for (let n = 0; n < 500; n++)
      for (const name of [file(1000 + n), join(history, `${n}.jpg`)]) writeFileSync(name, "");
    writeFileSync(Buffer.concat([Buffer.from(`${history}/`), Buffer.from([0xf4, 0xee, 0xf2])]), "");
    const server = await serve();
    expect([await play(server), await play(server), await listed(server)]).toEqual([2, 3, [3, 2, 1]]);
    expect(readdirSync(history)).toHaveLength(1007);
  });

  test("cuts 500 matches down to the newest, and sends little of a huge file", async ({ expect, onTestFinished }) => {
    const { history, serve, file } = scratch({ onTestFinished });
    for (let id = 1; id <= 500; id++) writeFileSync(file(id), `maze32 1 00000000 {"id":${id},`);
    truncateSync(file(500), 5 * 2 ** 30);
    const server = await serve();
    expect([await play(server), readdirSync(history).length]).toEqual([501, 50]);
    expect(await bytesAt(server, "/history/500")).toHaveLength(HISTORY_LIMITS.fileBytes);
  });
});

test("settings outlive the removal of their folder, and a failure to save names its cause", async (context) => {
  const { expect } = context;
  const { data, serve } = scratch(context);
  const server = await serve({ args: ["--first-boot"] });
  const settings = join(data, "settings");
  rmSync(settings, { recursive: true });
  writeFileSync(settings, "");
  expect(await setUp(server, "pin", { newPin: "4711" })).toMatchObject({ code: 500, error: "storage" });
  await expect.poll(server.log).toMatch(/settings: .*not a directory/i);
  rmSync(settings);
  expect(await setUp(server, "pin", { newPin: "4711" })).toMatchObject({ code: 200, hasPin: true });
  expect(readdirSync(settings)).toEqual(["wifi"]);
});

const OWN_MOUNTS = ["unshare", "--map-root-user", "--mount"];
const canMount = spawnSync(OWN_MOUNTS[0], [...OWN_MOUNTS.slice(1), "mount", "-t", "tmpfs", "x", tmpdir()]).status === 0;
if (!canMount) console.warn("SKIPPED read-only and full disks: this user cannot make a mount namespace (`unshare`).");

describe.concurrent.skipIf(!canMount)("on a small disk that only the server sees", () => {
  const wrapper = (data, spoil) => {
    const script = `mount -t tmpfs -o size=64k x "$0" && mkdir "$0/history" && { ${spoil}; exec "$@"; }`;
    return [...OWN_MOUNTS, "sh", "-c", script, data];
  };

  test.for([
    ["read-only", 'mount -o remount,ro "$0"', 'mount -o remount,rw "$0"', /read-only file system/i],
    ["full", 'cat /dev/zero >"$0/filler"', 'rm "$0/filler"', /no space left/i],
  ])("which is %s, the game goes on, and is stored again once it can be", async ([, spoil, mend, cause], context) => {
    const { expect } = context;
    const { data, serve } = scratch(context);
    const server = await serve({ wrapper: wrapper(data, spoil) });
    expect([await play(server), await listed(server)]).toEqual([null, []]);
    await expect.poll(() => /could not be stored.*/.exec(server.log())?.[0]).toMatch(cause);
    const inside = ["--target", String(server.process.pid), "--user", "--mount", "--preserve-credentials"];
    execFileSync("nsenter", [...inside, "sh", "-c", mend, data]);
    expect([await play(server), await listed(server)]).toEqual([1, [1]]);
  });

  test("which is read-only and new, the start is refused with the cause", async (context) => {
    const { data, serve } = scratch(context);
    const start = serve({ wrapper: wrapper(data, 'rmdir "$0/history"; mount -o remount,ro "$0"') });
    await context.expect(start).rejects.toThrow(/cannot keep data in .*read-only file system/);
  });
});
