// WebKitGTK has classic WebDriver and no headless mode, so it runs on a virtual display.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { freePort, until, type Driver } from "./driver";

export async function startWebKit(program: string, proxyPort: number): Promise<Driver> {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]);
  process.once("exit", () => screen.kill());
  const [display] = await once(screen.stdout, "data");
  const port = await freePort();
  const env = { ...process.env, DISPLAY: `:${String(display).trim()}`, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = spawn(program, [`--port=${port}`], { env, stdio: "ignore" });
  process.once("exit", () => driver.kill());

  const call = async (method: string, path: string, body?: object) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  await until("WebKitWebDriver to start", () => call("GET", "/status"));
  const proxy = { proxyType: "manual", httpProxy: `127.0.0.1:${proxyPort}` };
  const { sessionId, capabilities } = await call("POST", "/session", { capabilities: { alwaysMatch: { proxy } } });
  const session = `/session/${sessionId}`;
  await call("POST", `${session}/window/rect`, { width: 1280, height: 900 });
  return {
    name: `WebKitGTK ${capabilities.browserVersion}`,
    visit: (url) => call("POST", `${session}/url`, { url }),
    evaluate: (source) => call("POST", `${session}/execute/sync`, { script: `return ${source}`, args: [] }),
    act: (source) => call("POST", `${session}/actions`, { actions: [source] }),
    screenshot: () => call("GET", `${session}/screenshot`),
    async quit() {
      await call("DELETE", session);
      driver.kill();
      screen.kill();
    },
  };
}
