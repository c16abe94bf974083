// Firefox speaks WebDriver BiDi by itself, so it needs no driver program.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { WebSocket } from "ws";
import { freePort, until, type Driver } from "./driver";

function caller(socket: WebSocket) {
  const waiting = new Map();
  socket.on("message", (data) => {
    const answer = JSON.parse(String(data));
    waiting.get(answer.id)?.(answer);
  });
  return async (method: string, params: object) => {
    const id = waiting.size + 1;
    socket.send(JSON.stringify({ id, method, params }));
    const { error, message, result } = await new Promise((resolve) => waiting.set(id, resolve));
    if (error) throw new Error(`${method}: ${message}`);
    return result;
  };
}

/** Starts a headless Firefox with a new profile, whose only way out is the proxy. Returns what ends it. */
export function launchFirefox(program: string, proxyPort: number, flags: string[], more = {}) {
  const profile = mkdtempSync(join(tmpdir(), "maze32-firefox-"));
  const settings = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": proxyPort,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": proxyPort,
    "network.proxy.failover_direct": false,
    "network.proxy.allow_bypass": false,
    "network.dns.disabled": true,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "app.update.enabled": false,
    "app.normandy.enabled": false,
    "toolkit.telemetry.enabled": false,
    "datareporting.policy.dataSubmissionEnabled": false,
    "browser.safebrowsing.malware.enabled": false,
    "browser.safebrowsing.phishing.enabled": false,
    ...more,
  };
  const lines = Object.entries(settings).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
  writeFileSync(join(profile, "user.js"), lines.join("\n"));

  const child = spawn(program, ["--headless", "--no-remote", "--profile", profile, ...flags], {
    stdio: "ignore",
    detached: true,
  });
  // The whole group, since the program may be a script that starts the real one.
  const kill = () => process.kill(-child.pid);
  const ended = once(child, "exit");
  process.once("exit", kill);
  // In a group of its own, it does not hear Ctrl+C.
  process.once("SIGINT", () => process.exit(130));
  return async () => {
    process.off("exit", kill);
    kill();
    await ended;
    // Its tabs go on writing for a moment.
    await rm(profile, { recursive: true, force: true, maxRetries: 10 });
  };
}

export async function startFirefox(program: string, proxyPort: number): Promise<Driver> {
  const port = await freePort();
  const end = launchFirefox(program, proxyPort, ["--remote-debugging-port", `${port}`]);
  const socket = await until("Firefox to start", async () => {
    const attempt = new WebSocket(`ws://127.0.0.1:${port}/session`);
    await once(attempt, "open");
    return attempt;
  });

  const call = caller(socket);
  const { capabilities } = await call("session.new", { capabilities: {} });
  const [{ context }] = (await call("browsingContext.getTree", {})).contexts;
  await call("browsingContext.setViewport", { context, viewport: { width: 1280, height: 800 } });
  return {
    name: `Firefox ${capabilities.browserVersion}`,
    visit: (url) => call("browsingContext.navigate", { context, url, wait: "complete" }),
    async evaluate(source) {
      const expression = `JSON.stringify((${source}) ?? null)`;
      const { result, exceptionDetails } = await call("script.evaluate", {
        expression,
        target: { context },
        awaitPromise: false,
      });
      if (exceptionDetails) throw new Error(exceptionDetails.text);
      return JSON.parse(result.value);
    },
    act: (source) => call("input.performActions", { context, actions: [source] }),
    screenshot: async () => (await call("browsingContext.captureScreenshot", { context })).data,
    async quit() {
      socket.terminate();
      await end();
    },
  };
}
