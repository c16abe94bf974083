import { once } from "node:events";
import { readFileSync, realpathSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { ROOT } from "../../host/paths";
import { freshRunner } from "../../scripts/xs-build";
import { startServer } from "../support/server";

// Types and comments above this statement are gone from the JavaScript, so only a source map gives its line.
const path = realpathSync(join(ROOT, "modules/http/router.ts"));
const line =
  readFileSync(path, "utf8")
    .split("\n")
    .findIndex((text) => text.includes("for (const route of routes)")) + 1;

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
  return Object.assign(xsbug, { port: listener.address().port });
}

// The first debug build compiles the whole engine again.
beforeAll(() => freshRunner("debug"), 1_200_000);

test("a debug build stops on a TypeScript line, shows its variables, and goes on when told to", async () => {
  const xsbug = await listenAsXsbug();
  vi.stubEnv("XSBUG_HOST", "127.0.0.1").stubEnv("XSBUG_PORT", String(xsbug.port));
  const server = await startServer({ engine: "xs", args: ["--debug"] });
  onTestFinished(() => server.stop());

  let answered = false;
  const health = server.health().finally(() => (answered = true));
  await expect.poll(() => xsbug.heard).toMatch(/<break [^]*<\/xsbug>/);
  expect(xsbug.heard).toContain(`<break path="${path}" line="${line}">`);
  expect(xsbug.heard).toMatch(new RegExp(`name="host" value="[^"]*127.0.0.1:${server.port}`));
  expect(answered).toBe(false);

  xsbug.send("<go/>");
  expect(await health).toMatchObject({ engine: "xs" });
});
