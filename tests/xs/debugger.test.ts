import { once } from "node:events";
import { readFileSync, realpathSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { ROOT } from "../../host/paths";
import { freshRunner } from "../../scripts/xs-build";
import { startServer } from "../support/server";

// The breakpoint of the manual's first session. The types and comments above it are gone from the JavaScript, so only a
// source map gives its line.
const manual = readFileSync(join(ROOT, "docs/development.md"), "utf8");
const [, file, statement] = /open `(.+?)`, and click the number of the line\s+`(.+?)`/.exec(manual);
const path = realpathSync(join(ROOT, file));
const line =
  readFileSync(path, "utf8")
    .split("\n")
    .findIndex((text) => text.includes(statement)) + 1;

/** Plays xsbug's part: answers the machine's login with one breakpoint, and collects all that it says. */
async function listenAsXsbug() {
  const xsbug = { port: 0, heard: "", send: (_command) => {} };
  const listener = createServer((socket) => {
    xsbug.send = (command) => socket.write(`\r\n${command}\r\n`);
    socket.setEncoding("utf8").on("error", () => socket.destroy());
    socket.on("data", (text) => {
      xsbug.heard += text;
      if (!/<login[^]*<\/xsbug>/.test(xsbug.heard)) return;
      xsbug.heard = "";
      xsbug.send(`<set-all-breakpoints><breakpoint path="${path}" line="${line}"/></set-all-breakpoints>`);
    });
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void listener.close());
  return Object.assign(xsbug, { port: listener.address().port, quit: () => once(listener.close(), "close") });
}

async function debugWith(xsbug) {
  vi.stubEnv("XSBUG_HOST", "127.0.0.1").stubEnv("XSBUG_PORT", String(xsbug.port));
  const server = await startServer({ engine: "xs", args: ["--debug"] });
  onTestFinished(() => server.stop());
  return server;
}

// The first debug build compiles the whole engine again.
beforeAll(() => freshRunner("debug"), 1_200_000);

test("a debug build stops on a TypeScript line, shows its variables, and goes on when told to", async () => {
  const xsbug = await listenAsXsbug();
  const server = await debugWith(xsbug);

  let answered = false;
  const health = server.health().finally(() => (answered = true));
  await expect.poll(() => xsbug.heard).toMatch(/<break [^]*<\/xsbug>/);
  expect(xsbug.heard).toContain(`<break path="${path}" line="${line}">`);
  expect(xsbug.heard).toMatch(new RegExp(`name="host" value="[^"]*127.0.0.1:${server.port}`));
  expect(xsbug.heard).toContain(`<frame name="${/CALLS begins with `(.+?)`/.exec(manual)[1]}"`);
  expect(answered).toBe(false);

  xsbug.send("<go/>");
  expect(await health).toMatchObject({ engine: "xs" });
  expect(server.log()).not.toContain("xsbug");
});

test("a debug build that finds no xsbug says so, and serves all the same", async () => {
  const xsbug = await listenAsXsbug();
  await xsbug.quit();
  const server = await debugWith(xsbug);
  expect(server.log()).toContain("xsbug did not answer");
  expect(await server.health()).toMatchObject({ engine: "xs" });
});
