// A Firefox of a television's age has no WebDriver BiDi, only Marionette: JSON over TCP, each message after its length.
import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { freePort, until, type Driver } from "./driver";
import { launchFirefox } from "./firefox";

function caller(socket: Socket) {
  const waiting = new Map();
  let unread = Buffer.alloc(0);
  socket.on("data", (bytes: Buffer) => {
    unread = Buffer.concat([unread, bytes]);
    for (let start; (start = unread.indexOf(":") + 1);) {
      const end = start + parseInt(unread.toString("latin1", 0, start));
      if (unread.length < end) return;
      const answer = JSON.parse(unread.toString("utf8", start, end));
      unread = unread.subarray(end);
      waiting.get(answer[1])?.(answer);
    }
  });
  return async (command: string, params: object) => {
    const id = waiting.size + 1;
    const message = JSON.stringify([0, id, `WebDriver:${command}`, params]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = await new Promise((resolve) => waiting.set(id, resolve));
    if (error) throw new Error(`${command}: ${error.message}`);
    return result;
  };
}

export async function startOldFirefox(program: string, proxyPort: number): Promise<Driver> {
  const port = await freePort();
  // Its tabs' sandbox is older than today's C library, and kills them. It is only ever shown this page.
  const settings = { "marionette.port": port, "security.sandbox.content.level": 0 };
  const end = launchFirefox(program, proxyPort, ["--marionette"], settings);
  const socket = await until("Firefox to start", async () => {
    const attempt = connect(port, "127.0.0.1");
    await once(attempt, "data");
    return attempt;
  });
  const call = caller(socket);
  const { capabilities } = await call("NewSession", {});
  const evaluate = async (source: string) =>
    (await call("ExecuteScript", { script: `return ${source}`, args: [], newSandbox: false })).value;
  await call("SetWindowRect", { width: 1280, height: 720 + (await evaluate("outerHeight - innerHeight")) });
  return {
    name: `Firefox ${capabilities.browserVersion}`,
    visit: (url) => call("Navigate", { url }),
    evaluate,
    act: (source) => call("PerformActions", { actions: [source] }),
    screenshot: async () => (await call("TakeScreenshot", { full: false })).value,
    async quit() {
      socket.destroy();
      await end();
    },
  };
}
