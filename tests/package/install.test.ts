// The package as a stranger gets it: in another folder, with install scripts off.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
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

function tarball() {
  return join(scratch, run(ROOT, "npm", "pack", "--pack-destination", scratch).trim().split("\n").at(-1));
}

/** A repository of the files as they are now, committed or not. */
function gitUrl() {
  const repository = join(scratch, "repository");
  for (const file of run(ROOT, "git", "ls-files", "-z", "-co", "--exclude-standard").split("\0")) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(repository, file));
  }
  run(repository, "git", "init");
  run(repository, "git", "add", ".");
  run(repository, "git", "-c", "user.name=test", "-c", "user.email=test@maze32.test", "commit", "-m", "test");
  return `git+file://${repository}`;
}

test.each([tarball, gitUrl].map((source) => [source.name, source]))(
  "installed from a %s, npx maze32 serves a match",
  { timeout: 900_000 },
  async (name, source) => {
    const cwd = join(scratch, name);
    mkdirSync(cwd);
    writeFileSync(join(cwd, "package.json"), "{}");
    run(cwd, "npm", "install", "--ignore-scripts", "--prefer-offline", source());

    const args = ["--no", "--", "maze32", "--host", "127.0.0.1", "--port", "0", "--data", "data"];
    const helpless = spawnSync("npx", args, { cwd, env: { ...env, CC: "no-such-compiler" }, encoding: "utf8" });
    expect(helpless.status).toBe(1);
    expect(helpless.stderr).toContain("needs a C compiler");

    const child = spawn("npx", [...args, "--size", "16x12", "--cooldown", "0"], { cwd, env, detached: true });
    onTestFinished(async () => {
      process.kill(-child.pid);
      await once(child, "close");
    });
    const server = { url: `http://127.0.0.1:${await watchServer(child).port}` };
    expect(await (await fetch(server.url)).text()).toContain('lang="ru"');
    const { players, map } = await startMatch(server);
    await players[0].walk(winningRoute(map, 1));
    expect((await players[0].next("result")).winner).toBe(1);
  },
);
