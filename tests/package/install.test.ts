// The package as a stranger gets it: in another folder, or as a fresh clone.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, lstatSync, mkdirSync, mkdtempSync, readdirSync } from "node:fs";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { addonFiles } from "../../host/addon";
import { ROOT } from "../../host/paths";
import { startMatch } from "../support/client";
import { winningRoute } from "../support/route";
import { watchServer } from "../support/server";

const scratch = mkdtempSync(join(tmpdir(), "maze32-package-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

// What `npm test` and Vitest put in the environment would make these commands act on this checkout.
const own = /^(npm_(package|lifecycle|command|config_local_prefix)|INIT_CWD|NODE_ENV|VITEST|GIT_)/;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !own.test(name)));
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

const SLOW = 900_000;
const SMALL_GAME = ["--host", "127.0.0.1", "--port", "0", "--size", "16x12", "--cooldown", "0"];
const MAZE32 = ["npx", "--no", "--", "maze32"];

/** The project's files as they are now, committed or not. */
function clone(name) {
  const folder = join(scratch, name);
  for (const file of run(ROOT, "git", "ls-files", "-z", "-co", "--exclude-standard").split("\0")) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(folder, file));
  }
  return folder;
}

function gitUrl(name) {
  const repository = clone(name);
  run(repository, "git", "init");
  run(repository, "git", "add", ".");
  run(repository, "git", "-c", "user.name=test", "-c", "user.email=test@maze32.test", "commit", "-m", "test");
  return `git+file://${repository}`;
}

/** Returns a new project that has installed this. */
function install(...args) {
  const project = mkdtempSync(join(scratch, "project-"));
  writeFileSync(join(project, "package.json"), "{}");
  run(project, "npm", "install", "--prefer-offline", ...args);
  return project;
}

/** Starts a server by this command, and returns the winner of a match that Player 1 walks alone. */
async function winnerAt(cwd, [command, ...args], { data = "data", ...options } = {}) {
  const child = spawn(command, [...args, ...SMALL_GAME, "--data", data], { cwd, env, detached: true, ...options });
  const closed = once(child, "close");
  onTestFinished(async () => {
    if (child.exitCode === null) process.kill(-child.pid);
    await closed;
  });
  const server = { url: `http://127.0.0.1:${await watchServer(child).port}` };
  expect(await (await fetch(server.url)).text()).toContain('lang="ru"');
  const { players, map } = await startMatch(server);
  await players[0].walk(winningRoute(map, 1));
  return (await players[0].next("result")).winner;
}

describe("installed from a tarball, with install scripts off", { timeout: SLOW }, () => {
  let pristine;
  beforeAll(() => {
    const tarball = run(ROOT, "npm", "pack", "--pack-destination", scratch).trim().split("\n").at(-1);
    pristine = install("--ignore-scripts", join(scratch, tarball));
  }, SLOW);

  /** A copy of the install that has never run. */
  function project() {
    const folder = mkdtempSync(join(scratch, "copy-"));
    cpSync(pristine, folder, { recursive: true, verbatimSymlinks: true });
    return folder;
  }

  test("it is at most 5 MB in 6 packages", () => {
    const modules = join(pristine, "node_modules");
    const { packages } = JSON.parse(readFileSync(join(modules, ".package-lock.json"), "utf8"));
    const sizes = readdirSync(modules, { recursive: true }).map((file) => lstatSync(join(modules, file)).size);
    expect(Object.keys(packages)).toContain("node_modules/maze32");
    expect(Object.keys(packages).length).toBeLessThanOrEqual(6);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(5_000_000);
  });

  test("it holds every C file of the addon, and none for XS", () => {
    const files = readdirSync(join(pristine, "node_modules/maze32/modules"), { recursive: true });
    const wanted = addonFiles().map((file) => relative(join(ROOT, "modules"), file));
    expect(files.filter((file) => /\.[ch]$/.test(file)).sort()).toEqual(wanted);
  });

  test("npx maze32 serves a match", async () => {
    expect(await winnerAt(project(), MAZE32)).toBe(1);
  });

  test("it says so when there is no C compiler", () => {
    const [command, ...args] = [...MAZE32, ...SMALL_GAME, "--data", "data"];
    const options = { cwd: project(), env: { ...env, CC: "no-such-compiler" }, encoding: "utf8" };
    const { status, stderr } = spawnSync(command, args, options);
    expect([status, stderr]).toEqual([1, expect.stringContaining("needs a C compiler")]);
  });

  test("in a read-only place, it builds its addon in the user's cache", async () => {
    const [cwd, home] = [project(), join(scratch, "home")];
    mkdirSync(home);
    run(scratch, "chmod", "a+x", scratch);
    run(scratch, "chmod", "a+rwx", home);
    run(scratch, "chmod", "-R", "a=rX", cwd);
    onTestFinished(() => void run(scratch, "chmod", "-R", "u+w", cwd));
    // Root may write anywhere, so it becomes `nobody`, once it has loaded a Node that may be in its own home.
    const asUser = "data:text/javascript,if (process.getuid() === 0) process.setuid(65534)";
    const command = [process.execPath, "--import", asUser, "node_modules/.bin/maze32"];
    const options = { data: join(home, "data"), env: { ...env, XDG_CACHE_HOME: home, TMPDIR: home } };
    expect(await winnerAt(cwd, command, options)).toBe(1);
    expect(readdirSync(join(home, "maze32"))).toContain("maze.node");
  });
});

test("installed from a git URL, npx maze32 serves a match", { timeout: SLOW }, async () => {
  expect(await winnerAt(install(gitUrl("repository")), MAZE32)).toBe(1);
});

test("a fresh clone sets itself up to start, and again when its packages fall behind", { timeout: SLOW }, async () => {
  const cwd = clone("clone");
  const options = { env: { ...env, npm_config_prefer_offline: "true" } };
  expect(await winnerAt(cwd, ["npm", "start", "--"], options)).toBe(1);

  writeFileSync(join(cwd, "node_modules/ws/package.json"), JSON.stringify({ name: "ws", version: "0.0.1" }));
  rmSync(join(cwd, "node_modules/ws/lib"), { recursive: true });
  expect(await winnerAt(cwd, MAZE32, options)).toBe(1);
});
