// What both servers promise on the command line.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../host/paths";
import { version } from "../../package.json";
import { findSdk } from "../../scripts/sdk";
import { Client, startMatch } from "../support/client";
import { ENGINE, startServer, watchServer } from "../support/server";

async function started(options = {}) {
  const server = await startServer(options);
  onTestFinished(server.stop);
  return server;
}

test("the default map is 128 × 64, from a seed that no client can choose", async () => {
  const server = await started();
  const { players, map } = await startMatch(server, { seed: 1 });
  expect([map.width, map.height, Buffer.from(map.walls, "base64").length]).toEqual([128, 64, 2048]);
  players[0].command({ t: "leave" });
  expect(await players[1].next("result")).toMatchObject({ winner: 2, reason: "forfeit" });
  expect(players[1].last("result").seed).not.toBe(1);
  expect((await server.health()).version).toBe(version);
});

test("--cooldown is enforced", async () => {
  const { players } = await startMatch(await started({ size: "16x12", cooldown: 60_000 }));
  const walls = parseInt(players[0].last("view").walls[24], 16);
  const dir = [..."nesw"].find((_, bit) => !(walls & (1 << bit)));
  expect((await players[0].play({ t: "move", dir })).t).toBe("view");
  expect((await players[0].play({ t: "move", dir })).code).toBe("cooldown");
});

test.each([
  ["an odd size", ["--size", "17x12"], /even numbers from 16x12 to 128x64, not "17x12"/],
  ["too large a size", ["--size", "130x64"], /--size takes WxH/],
  ["a port that is no number", ["--port", "eighty"], /--port takes a whole number from 0 to 65535/],
  ["too large a seed", ["--seed", "4294967296"], /--seed takes a whole number/],
  ["an unknown option", ["--colour"], /Unknown option '--colour'.* Try --help/],
  ["a data folder that is a file", ["--data", "package.json"], /cannot keep data in .*package\.json/],
])("%s is refused with a reason", async (_what, args, reason) => {
  await expect(startServer({ args })).rejects.toThrow(reason);
});

test("--data=~/… is under the home folder, and --size may be typed on a Russian keyboard", async () => {
  const home = mkdtempSync(join(tmpdir(), "maze32-"));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const wrapper = ["env", `HOME=${home}`, `INIT_CWD=${home}`, `MODDABLE=${findSdk()?.root}`];
  const server = await started({ wrapper, args: ["--data=~/my games", "--size=32Х16"] });
  expect([existsSync(join(home, "my games/history")), existsSync(join(home, "~"))]).toEqual([true, false]);
  expect((await startMatch(server)).map).toMatchObject({ width: 32, height: 16 });
});

// The flag after `--` is a wrong one, so that a script which noticed nothing would still do nothing.
test.each([
  ["start", "--size=64x32"],
  ["start", "--size 64x32"],
  ["start:xs", "--first-boot"],
  ["dev", "--port=0"],
  ["balance", "--no-hints"],
  ["firmware", "--debug"],
  ["soak", "--matches=1"],
  ["fuzz", "--scale=1"],
  ["smoke", "--json"],
  ["test:all", "--rest"],
])("npm run %s %s says that the -- is missing", { tags: ["long"] }, (script, flags) => {
  const { status, stderr } = spawnSync("npm", ["run", script, ...flags.split(" "), "--", "--wrong"], { cwd: ROOT });
  const [flag] = flags.split(/[= ]/);
  expect([status, String(stderr)]).toEqual([1, expect.stringContaining(`npm run ${script} -- ${flag}`)]);
});

test("a port that is taken is named", async () => {
  const { port } = await started();
  await expect(startServer({ port })).rejects.toThrow(`port ${port} is already in use`);
});

test("--help lists the options", async () => {
  await expect(startServer({ args: ["--help"] })).rejects.toThrow(/ended with 0[^]*--seed N[^]*--data DIR/);
});

test.each(["SIGINT", "SIGTERM"])("%s to npm stops the server, with clients connected", async (signal) => {
  const data = mkdtempSync(join(tmpdir(), "maze32-"));
  onTestFinished(() => rmSync(data, { recursive: true }));
  // npm signals only the shell that it started, so the script has to replace that shell with `exec`.
  const script = ENGINE === "xs" ? ["start:xs", "--"] : ["start", "--", "--host", "127.0.0.1"];
  const npm = spawn("npm", ["run", ...script, "--port", "0", "--data", data], { cwd: ROOT });
  const client = await Client.hello({ url: `http://127.0.0.1:${await watchServer(npm).port}` });
  npm.kill(signal);
  expect(await once(npm, "close")).toEqual([0, null]);
  await client.closed;
});
