// `npm run dev`: the game on Node, restarted when its code changes, behind Vite's hot-reloading page.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { createServer, mergeConfig } from "vite";
import config from "../client/vite.config";
import { runCommand } from "../host/command";
import { probePort } from "../host/listen-errors";
import { readOptions } from "../host/options";
import { ROOT } from "../host/paths";

await runCommand(async () => {
  const args = process.argv.slice(2);
  const { options, values } = readOptions(args, { host: { type: "string" } });
  const host = values.host as string | undefined;
  // Vite's own errors do not say which they are.
  await probePort(options.port, host);
  const gamePort = await probePort(0, "127.0.0.1");

  // The proxy leaves Host as it is, so the game's check that Origin matches it still passes.
  const proxy = { "^/(ws|health|api/|history/(cards|\\d))": { target: `http://127.0.0.1:${gamePort}`, ws: true } };
  const server = { port: options.port, strictPort: true, host: host ?? true, allowedHosts: [".local"], proxy };
  const vite = await createServer(mergeConfig(config, { configFile: false, server }));
  await vite.listen();

  const watch = [
    fileURLToPath(import.meta.resolve("tsx/cli")),
    "watch",
    "--clear-screen=false",
    "--include",
    "modules/*/*.{c,h}",
    "--exclude",
    "client",
  ];
  const game = spawn(
    process.execPath,
    [...watch, "scripts/start.ts", ...args, "--host", "127.0.0.1", "--port", String(gamePort)],
    {
      cwd: ROOT,
      stdio: ["ignore", "pipe", "inherit"],
    },
  );
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => game.kill());
  game.on("exit", () => process.exit());
  // The game's first words are its greeting, with a port that is not the one to open; what follows is its log.
  await once(game.stdout, "data");
  game.stdout.on("data", (text: Buffer) => text.includes("maze32 is at") || process.stdout.write(text));
  vite.printUrls();
});
