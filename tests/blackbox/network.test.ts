// The Node server follows the computer from one network to another.
import { renderUnicodeCompact } from "uqr";
import { describe, expect, onTestFinished, test } from "vitest";
import { Client } from "../support/client";
import { card, laptop } from "../support/laptop";
import { ENGINE, startServer } from "../support/server";

const HOME = { wlan0: card("192.168.1.20") };
const CAFE = { wlan0: card("10.0.0.7") };

/** A server with a television. `moveTo` changes the networks, and gives the lobby's address 5 s later. */
async function evening(interfaces) {
  const computer = laptop();
  onTestFinished(computer.remove);
  computer.connect(interfaces);
  const server = await startServer(computer.options);
  onTestFinished(server.stop);
  const television = await Client.observer(server);
  async function moveTo(next) {
    computer.connect(next);
    await server.clock.pass(5000);
    return television.latest.lobby.address;
  }
  return { server, television, moveTo, at: (address) => `http://${address}:${server.port}` };
}

describe.skipIf(ENGINE !== "node")("a laptop", () => {
  test("that moves to another network shows the new address and code within seconds", async () => {
    const { server, moveTo, at } = await evening(HOME);
    expect(await moveTo(CAFE)).toBe(at("10.0.0.7"));
    expect(server.log()).toContain(`open ${at("10.0.0.7")}\n\n${renderUnicodeCompact(at("10.0.0.7"), { border: 2 })}`);
  });

  test("that loses its network says so, and invites again when it is back", async () => {
    const { server, moveTo, at } = await evening(HOME);
    expect(await moveTo({})).toBe(at("127.0.0.1"));
    expect(server.log()).toContain("on no home network");
    expect(await moveTo(HOME)).toBe(at("192.168.1.20"));
    expect(server.log().split(`open ${at("192.168.1.20")}`)).toHaveLength(3);
  });

  test("that only starts a container tells nobody", async () => {
    const { server, television, moveTo } = await evening(HOME);
    await television.settle();
    const lobbies = () => television.log.filter(({ t }) => t === "lobby").length;
    const before = lobbies();
    await moveTo({ ...HOME, docker0: card("172.17.0.1") });
    expect([lobbies(), server.log().match(/Players/g).length]).toEqual([before, 1]);
  });

  test("that fails to list its interfaces for a while, as with too many open files, keeps its address", async () => {
    const { server, moveTo, at } = await evening(HOME);
    expect(await moveTo(undefined)).toBe(at("192.168.1.20"));
    expect(server.log()).not.toContain("has changed");
  });

  test("that will not list its interfaces serves the game, and names the cause", async () => {
    const { server, moveTo, at } = await evening(undefined);
    expect(server.log()).toMatch(/cannot be listed \(ENOENT.*--host/);
    expect(await moveTo(HOME)).toBe(at("192.168.1.20"));
  });
});
