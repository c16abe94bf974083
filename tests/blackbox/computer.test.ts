// Nothing about the computer that is only unusual ends in a stack trace: the game works, or one line names the cause.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, openSync, readFileSync, rmSync, symlinkSync, truncateSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { addonFiles } from "../../host/addon";
import { ROOT } from "../../host/paths";
import { findProgram } from "../../scripts/programs";
import { Client } from "../support/client";
import { PATIENCE_MS } from "../support/patience";
import { ENGINE, startServer } from "../support/server";

test("the game goes on when nobody reads its output any more", async () => {
  const server = await startServer();
  onTestFinished(server.stop);
  server.process.stdout.destroy();
  server.process.stderr.destroy();
  // A match that starts, and one that is called off, each add a line to the log.
  for (const name of ["Аня", "Боря", "Вера"]) {
    const player = await Client.player(server, name);
    for (const intent of [{ t: "bot", level: "easy" }, { t: "start" }, { t: "leave" }]) player.command(intent);
    await player.settle();
  }
  expect((await server.health()).phase).toBe("lobby");
});

describe.skipIf(ENGINE !== "node")("the command", () => {
  const preload = (code) => ["--import", `data:text/javascript,${encodeURIComponent(code)}`];
  const NO_HOME = preload(`
    import os from "node:os";
    import { syncBuiltinESMExports } from "node:module";
    os.homedir = () => { throw new Error("uv_os_homedir returned ENOENT"); };
    syncBuiltinESMExports();`);
  const OLD_NODE = preload(`Object.defineProperty(process.versions, "node", { value: "20.9.0" });`);
  /** Ends a server that has started well. */
  const BRIEFLY = preload(`
    const { log } = console;
    console.log = (text) => { log(text); if (text.includes("maze32 is at")) process.exit(); };`);

  function scratch() {
    const folder = mkdtempSync(join(tmpdir(), "maze32 Ёж #1 100%-"));
    onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
    return folder;
  }

  function copy(files) {
    const folder = scratch();
    for (const file of ["package.json", "bin", ...files]) {
      mkdirSync(dirname(join(folder, file)), { recursive: true });
      cpSync(join(ROOT, file), join(folder, file), { recursive: true });
    }
    return folder;
  }

  /** The package's files, under an awkward name, with the addon built. */
  function installed() {
    const built = ["server.js", "page.pack", "maze.node", "maze.node.stamp"].map((name) => `build/${name}`);
    const folder = copy([...built, "host/addon.ts", ...addonFiles().map((file) => relative(ROOT, file))]);
    symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
    return folder;
  }

  function checkout() {
    const folder = copy(["client", "host", "modules", "scripts", "package-lock.json", "tsconfig.json"]);
    symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
    return folder;
  }

  /** Runs `maze32` in an empty folder, after the shell command `first`. */
  function run({ root = installed(), first = ":", node = [], args = ["--data", "data"], env = {} }) {
    const maze32 = [process.execPath, ...BRIEFLY, ...node, join(root, "bin/maze32.js")];
    const command = ["-c", `${first}; exec "$@"`, "sh", ...maze32, "--host", "127.0.0.1", "--port", "0", ...args];
    const options = { cwd: scratch(), env: { ...process.env, INIT_CWD: "", XDG_DATA_HOME: "", ...env } };
    return spawnSync("/bin/sh", command, { ...options, encoding: "utf8", timeout: PATIENCE_MS });
  }

  const STARTED = { status: 0, stdout: expect.stringContaining("maze32 is at") };
  const REMOVE_FOLDER = 'rmdir "$PWD"';

  test("outlives a hang-up under nohup", async () => {
    const [folder, maze32] = [scratch(), join(installed(), "bin/maze32.js")];
    const log = join(folder, "nohup.out");
    const command = [process.execPath, maze32, "--host", "127.0.0.1", "--port", "0", "--data", folder];
    const child = spawn("nohup", command, { stdio: ["ignore", openSync(log, "w"), "ignore"] });
    const ended = once(child, "exit");
    onTestFinished(() => void child.kill());
    await expect.poll(() => readFileSync(log, "utf8")).toContain("/setup");
    child.kill("SIGHUP");
    expect((await fetch(/http\S+/.exec(readFileSync(log, "utf8"))[0])).status).toBe(200);
    child.kill("SIGTERM");
    expect(await ended).toEqual([0, null]);
  });

  test("ends at a hang-up otherwise, so that a closed window leaves the port free", async () => {
    const server = await startServer();
    onTestFinished(server.stop);
    server.process.kill("SIGHUP");
    expect(await once(server.process, "exit")).toEqual([null, "SIGHUP"]);
  });

  test.skipIf(!findProgram(["python3"])).each(["paused", "closed"])("plays on while its terminal is %s", (mishap) => {
    const maze32 = [process.execPath, join(installed(), "bin/maze32.js"), "--host", "127.0.0.1", "--port", "0"];
    const args = [join(ROOT, "tests/blackbox/terminal.py"), mishap, ...maze32, "--data", scratch()];
    expect(spawnSync("python3", args, { encoding: "utf8", timeout: PATIENCE_MS }).stdout).toBe("200\n200\n200\n0\n");
  });

  test("starts with no home folder, if it is told where its data goes", () => {
    expect(run({ node: NO_HOME })).toMatchObject(STARTED);
  });

  test("starts in a folder that has been removed, with its input and errors closed", () => {
    expect(run({ first: `${REMOVE_FOLDER}; exec <&- 2>&-`, args: ["--data", scratch()] })).toMatchObject(STARTED);
  });

  test("builds its addon again if a power cut has left half of it", () => {
    const root = installed();
    truncateSync(join(root, "build/maze.node"), 4096);
    expect(run({ root })).toMatchObject(STARTED);
  });

  function without(file) {
    const root = installed();
    rmSync(join(root, file));
    return root;
  }

  test.each([
    ["there is no home folder", () => ({ node: NO_HOME, args: [] }), /no home folder.*--data/],
    ["HOME is empty", () => ({ env: { HOME: "" }, args: [] }), /no home folder.*--data/],
    ["--data is in a removed folder", () => ({ first: REMOVE_FOLDER }), /current folder has been removed/],
    ["a checkout is run from one", () => ({ root: ROOT, first: REMOVE_FOLDER }), /current folder has been removed/],
    ["Node is too old", () => ({ node: OLD_NODE }), /Node 20\.19 or later.* 20\.9\.0/],
    ["Node is too old for a checkout", () => ({ root: ROOT, node: OLD_NODE }), /Node 20\.19 or later/],
    ["the addon may not be loaded", () => ({ node: ["--no-addons"] }), /cannot load .*maze\.node.*disabled/],
    ["the page is missing", () => ({ root: without("build/page.pack") }), /no such file.*page\.pack/],
    ["there is no compiler", () => ({ root: without("build/maze.node"), env: { CC: "none" } }), /needs a C compiler/],
    [
      "a checkout has no packages and no npm",
      () => ({ root: copy(["scripts/run.js", "package-lock.json"]), env: { PATH: "/nowhere" } }),
      /npm could not be run/,
    ],
    ["a checkout's path has a # in it", () => ({ root: checkout() }), /cannot be built .* # or \?/],
    ["--host is too long for a name", () => ({ args: ["--data=d", "--host", "a".repeat(300)] }), /not an address/],
    ["browsers refuse the port", () => ({ args: ["--data=d", "--port", "6666"] }), /browsers refuse .*port 6666/],
  ])("ends with one line when %s", (_when, circumstances, cause) => {
    const { status, stderr } = run(circumstances());
    const lines = stderr.split("\n").filter((line) => line && !line.endsWith("…"));
    expect([status, lines]).toEqual([1, [expect.stringMatching(new RegExp(`^maze32: .*${cause.source}`))]]);
  });

  test.each(["127.1", "0x7f000001"])("shows --host %s as the address that it stands for", (host) => {
    expect(run({ args: ["--data=d", "--host", host] }).stdout).toMatch(/^maze32 is at http:\/\/127\.0\.0\.1:\d+\nOnly/);
  });
});
