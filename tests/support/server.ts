import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { ROOT } from "../../host/paths";
import { freshPage, freshServer, freshXsLauncher } from "../../scripts/fresh";
import { ServerClock, STEPPED } from "./clock";

/** Which server the black-box and browser suites are pointed at. */
export const ENGINE = process.env.MAZE32_SERVER === "xs" ? "xs" : "node";

/** Node's arguments for each server. The Node server is the compiled one that the package ships. */
const COMMANDS = {
  node: async () => ["--import", "./tests/support/node-clock.js", await freshServer(), "--host", "127.0.0.1"],
  xs: async () => [await freshXsLauncher(), "--clock-steps"],
};

/** Resolves with the port once a server process has printed its address. `output()` is all that it has printed. */
export function watchServer(child) {
  let output = "";
  const port = new Promise<number>((resolve, reject) => {
    child.stderr.on("data", (text) => (output += text));
    child.stdout.on("data", (text) => {
      output += text;
      const found = /http:\/\/[^\s:]+:(\d+)\s/.exec(output);
      if (found) resolve(Number(found[1]));
    });
    child.once("close", (code) => reject(new Error(`The server ended with ${code}:\n${output}`)));
  });
  return { port, output: () => output };
}

/** The clock of a server process. Once that has ended a step does nothing, and its clients report the loss. */
function clockOf(child, ended) {
  let answer;
  createInterface(child.stdout).on("line", (line) => STEPPED.test(line) && answer());
  child.stdin.on("error", () => undefined);
  return new ServerClock((ms, rate) => {
    child.stdin.write(`${ms} ${rate}\n`);
    return Promise.race([ended, new Promise((resolve) => (answer = resolve))]);
  });
}

/**
 * Starts a server as a user would. Takes `seed`, `size`, `cooldown`, `data` and `port` as on the command line, further
 * `args`, an `engine`, and a `wrapper` command.
 * Without `data` it gets an empty folder, which `stop` removes.
 */
export async function startServer({ engine = ENGINE, args = [], wrapper = [], data = undefined, ...options } = {}) {
  await freshPage();
  const folder = data ?? mkdtempSync(join(tmpdir(), "maze32-"));
  const flags = Object.entries({ port: 0, ...options, data: folder })
    .filter(([, value]) => value !== undefined)
    .flatMap(([name, value]) => [`--${name}`, String(value)]);
  const [command, ...rest] = [...wrapper, process.execPath, ...(await COMMANDS[engine]()), ...flags, ...args];
  const child = spawn(command, rest, { cwd: ROOT });
  const ended = once(child, "close");
  const kill = () => child.kill();
  process.once("exit", kill);

  const watch = watchServer(child);
  const port = await watch.port;
  const url = `http://127.0.0.1:${port}`;
  const halt = async () => {
    process.off("exit", kill);
    child.kill();
    await ended;
  };
  const server = {
    engine,
    port,
    url,
    data: folder,
    process: child,
    clock: clockOf(child, ended),
    log: watch.output,
    health: async () => (await fetch(`${url}/health`)).json(),
    async stop() {
      await halt();
      if (data === undefined) rmSync(folder, { recursive: true, force: true });
    },
    /** Stops the server and starts it again with the same port and folder. Use the result from then on. */
    async restart() {
      await halt();
      const next = await startServer({ ...options, engine, args, wrapper, port, data: folder });
      next.clock.roundTrips = server.clock.roundTrips;
      return { ...next, stop: () => next.stop().then(server.stop) };
    },
  };
  return server;
}
