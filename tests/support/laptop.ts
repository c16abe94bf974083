// A computer whose networks a test chooses. The server still answers on loopback, where the test talks to it.
import { mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { isIPv6 } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** An interface with this one address, as `os.networkInterfaces` lists it. */
export const card = (address, fields = {}) => [
  {
    address,
    family: isIPv6(address) ? "IPv6" : "IPv4",
    internal: false,
    mac: "02:00:00:00:00:01",
    netmask: isIPv6(address) ? "ffff:ffff:ffff:ffff::" : "255.255.255.0",
    ...fields,
  },
];

/** `options` are for `startServer`. Until the first `connect`, and after one with nothing, the system refuses to list its interfaces. */
export function laptop() {
  const folder = mkdtempSync(join(tmpdir(), "maze32-network-"));
  const file = join(folder, "interfaces.json");
  return {
    options: {
      engine: "node",
      args: ["--host", "0.0.0.0"],
      wrapper: ["env", `MAZE32_INTERFACES=${file}`, "NODE_OPTIONS=--import ./tests/support/node-network.js"],
    },
    connect(interfaces) {
      if (!interfaces) return rmSync(file, { force: true });
      writeFileSync(`${file}.draft`, JSON.stringify(interfaces));
      renameSync(`${file}.draft`, file);
    },
    remove: () => rmSync(folder, { recursive: true }),
  };
}
