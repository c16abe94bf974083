import { reachOf } from "../host/address";
import { type ServerOptions } from "../host/options";
import { openDataFolder } from "../host/storage";

export interface RunOptions extends Omit<ServerOptions, "help" | "version"> {
  /** What the firmware's clock reads at boot. */
  clockStart?: number;
  /** How many times faster than real time it runs. At 0, only the lines of standard input move it. */
  clockRate?: number;
  /** The percentage of the chip's XS memory that it gets: of every part, or of each. */
  memory?: number | { slots: number; chunks: number; stack: number };
}

/** The SDK listens on all of IPv4. */
export const RUNNER_ADDRESS = "0.0.0.0";

/** What the runner prints once it listens. */
export const LISTENING = /^listening on port (\d+)$/m;

/** The runner's command line. Makes the folders that it needs. */
export function runnerArguments({ data, clockStart = 0, clockRate = 1, memory = 100, ...rest }: RunOptions): string[] {
  const folders = openDataFolder(data, rest.firstBoot);
  const { port, seed, size, cooldown, breakMs, firstBoot } = rest;
  const host = new URL(reachOf({ address: RUNNER_ADDRESS, port }).invitation).hostname;
  const options = { port, seed, size, cooldown, breakMs, firstBoot, host, ...folders };
  const shares = typeof memory === "number" ? [memory, memory, memory] : [memory.slots, memory.chunks, memory.stack];
  return [JSON.stringify(options), ...[clockStart, clockRate, ...shares].map(String)];
}
