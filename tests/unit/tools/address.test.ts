import { expect, test } from "vitest";
import { reachOf } from "../../../host/address";
import { greeting } from "../../../host/greeting";
import { card } from "../../support/laptop";

const invitation = (address, interfaces) => reachOf({ address, port: 80 }, interfaces).invitation;
const printed = (address, interfaces) => greeting(reachOf({ address, port: 80 }, interfaces));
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
  expect(invitation("::", interfaces)).toBe("http://192.168.1.20:80");
  expect(printed("::", interfaces)).toContain("open http://192.168.1.20:80\n");
  expect(printed("::", interfaces)).toContain(`Also at http://${address}:80 (${name})`);
});

test.each(["127.0.0.1", "::ffff:127.0.0.1", "::1"])("--host %s invites nobody, and says how to", (host) => {
  expect(printed(host, HOME)).toMatch(/^maze32 is at \S+\nOnly this computer.*--host.*$/);
});

test.each([
  ["a container's bridge", { docker0: card("172.17.0.1") }],
  ["a VPN", { tun0: card("10.8.0.2"), wg0: card("fd00::2") }],
  ["a network that gave it no address", { wlan0: [...card("169.254.3.4"), ...card("fe80::1")] }],
  ["the stand-in address of a network with no IPv4", { en0: card("192.0.0.2") }],
])("a computer with only %s invites nobody", (_what, interfaces) => {
  expect(invitation("::", interfaces)).toBe("http://127.0.0.1:80");
  expect(printed("::", interfaces)).toContain("on no home network");
  expect(printed("::", interfaces)).not.toMatch(/Players|█|fe80/);
});

test("IPv6 is offered only where there is no IPv4, and only by a server that listens to it", () => {
  const six = [...card("fe80::1"), ...card("2001:db8::5")];
  expect(invitation("::", { wlan0: six })).toBe("http://[2001:db8::5]:80");
  expect(invitation("0.0.0.0", { wlan0: six })).toBe("http://127.0.0.1:80");
  expect(printed("::", { eth0: six, ...HOME })).not.toContain("2001");
});

test.each(["10.8.0.2", "::ffff:10.8.0.2"])("--host %s is the only address shown", (host) => {
  const shown = printed(host, { ...HOME, tun0: card("10.8.0.2") }).match(/http\S+/g);
  expect(shown).toEqual(["http://10.8.0.2:80", "http://10.8.0.2:80"]);
});

test.each([
  ["10.0.0.7", /not on the network of 10\.0\.0\.7.*--host/],
  ["224.0.0.1", /not on the network of 224\.0\.0\.1.*--host/],
  ["fe80::1%wlan0", /Browsers cannot open a link-local.*--host/],
])("--host %s, at which nobody can arrive, invites nobody and says why", (host, reason) => {
  const interfaces = { wlan0: [...HOME.wlan0, ...card("fe80::1")] };
  expect(printed(host, interfaces)).toMatch(reason);
  expect(printed(host, interfaces)).not.toMatch(/Players|█/);
  expect(invitation(host, interfaces)).toBe("http://127.0.0.1:80");
});

test("--host is believed on a computer that will not list its addresses", () => {
  expect(invitation("10.0.0.7", new Error("permission denied"))).toBe("http://10.0.0.7:80");
});
