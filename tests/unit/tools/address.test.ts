import { expect, test } from "vitest";
import { greeting, publicAddress } from "../../../host/address";

const card = (address, fields = {}) => [
  { address, family: "IPv4", internal: false, mac: "02:00:00:00:00:01", netmask: "255.255.255.0", ...fields },
];
const HOME = { wlan0: card("192.168.1.20") };

test.each([
  ["a tunnel with a known name", { tun0: card("192.168.200.2") }],
  ["a tunnel with no hardware address", { nordlynx: card("10.5.0.2", { mac: "00:00:00:00:00:00" }) }],
  ["a tunnel with no neighbours", { eth1: card("192.168.9.2", { netmask: "255.255.255.255" }) }],
  ["a virtual machine's bridge", { bridge100: card("192.168.64.1") }],
  ["a cable that got no address", { eth0: card("169.254.3.4") }],
  ["a public address", { eth0: card("203.0.113.9") }],
])("the home network is preferred to %s, which is listed too", (_what, other) => {
  const interfaces = { ...other, ...HOME };
  const [[name, [{ address }]]] = Object.entries(other);
  expect(publicAddress(80, undefined, interfaces)).toBe("http://192.168.1.20:80");
  expect(greeting(80, undefined, interfaces)).toContain("open http://192.168.1.20:80\n");
  expect(greeting(80, undefined, interfaces)).toContain(`Also at http://${address}:80 (${name})`);
});

test.each(["127.0.0.1", "localhost", "::1"])("--host %s invites nobody, and says how to", (host) => {
  expect(greeting(80, host, HOME)).toMatch(/^maze32 is at \S+\nOnly this computer.*--host.*$/);
});

test("a computer on no home network invites nobody", () => {
  expect(greeting(80, undefined, { docker0: card("172.17.0.1") })).not.toMatch(/Players|█/);
});

test("an address that was asked for is the only one shown", () => {
  expect(greeting(80, "10.8.0.2", HOME).match(/http\S+/g)).toEqual(["http://10.8.0.2:80", "http://10.8.0.2:80"]);
});
