import { describe, expect, test } from "vitest";
import { answerDns } from "../../../modules/wifi/dns";
import { WIFI } from "../../../modules/limits";
import { answerMdns } from "../../../modules/wifi/mdns";
import { atHome, powerOn } from "./rig";

const packet = (...parts) => Uint8Array.from(Buffer.from(parts.join("").replaceAll(" ", ""), "hex"));
const label = (text) => Buffer.from([text.length, ...Buffer.from(text)]).toString("hex");
const name = (dotted) => `${dotted.split(".").map(label).join("")}00`;

const A = "0001 0001";
const AAAA = "001c 0001";

describe("captive DNS", () => {
  const host = name("Captive.Apple.com");
  const answer = "c00c 0001 0001 0000000a 0004 c0000201";
  const ask = (...parts) => answerDns(packet(...parts), "192.0.2.1");

  test("any name has the board's address, and keeps the case that it was asked in", () => {
    expect(ask("beef 0100 0001 0000 0000 0000", host, A)).toEqual(
      packet("beef 8580 0001 0001 0000 0000", host, A, answer),
    );
  });

  test.each([AAAA, "0041 0001", "0001 0003"])("a question for %s is answered at once, with no record", (kind) => {
    expect(ask("0001 0100 0001 0000 0000 0000", host, kind)).toEqual(
      packet("0001 8580 0001 0000 0000 0000", host, kind),
    );
  });

  test("with EDNS the answer comes before the OPT record, and a later version is refused", () => {
    const head = "0002 0120 0001 0000 0000 0001";
    expect(ask(head, host, A, "00 0029 04d0 00 00 0000 000c 000a 0008 0102030405060708")).toEqual(
      packet("0002 8580 0001 0001 0000 0001", host, A, answer, "00 0029 05c0 00 00 0000 0000"),
    );
    expect(ask(head, host, A, "00 0029 04d0 00 01 0000 0000")).toEqual(
      packet("0002 8580 0001 0000 0000 0001", host, A, "00 0029 05c0 01 00 0000 0000"),
    );
  });

  test.each([
    ["no question", "0000 0000 0000 0000"],
    ["two questions", `0002 0000 0000 0000 ${host} ${A} ${host} ${A}`],
    ["a pointer to itself", `0001 0000 0000 0000 c00c ${A}`],
    ["a cut question", `0001 0000 0000 0000 ${host} 0001`],
    ["a name of 256 bytes", `0001 0000 0000 0000 ${name(Array(5).fill("a".repeat(50)).join("."))} ${A}`],
  ])("a query with %s is a format error", (_, rest) => {
    expect(ask("0003 0100", rest)).toEqual(packet("0003 8581 0000 0000 0000 0000"));
  });

  test("an update is not implemented; replies, runts and giants get silence", () => {
    expect(ask("0004 2800 0001 0000 0000 0000", host, A)).toEqual(packet("0004 ac84 0000 0000 0000 0000"));
    expect(ask("0004 8180 0001 0000 0000 0000", host, A)).toBeUndefined();
    expect(ask("0004 0100 0001")).toBeUndefined();
    expect(ask("0004 0100 0001 0000 0000 0000", host, A, "00".repeat(WIFI.datagramBytes))).toBeUndefined();
  });

  test("the board resolves other names only while its access point is open", () => {
    const query = packet("0005 0100 0001 0000 0000 0000", host, A);
    expect(powerOn().network.dns(query).slice(-4)).toEqual(Uint8Array.of(192, 0, 2, 1));
    expect(atHome().network.dns(query)).toBeUndefined();
  });
});

describe("mDNS", () => {
  const ours = name("maze32.local");
  const one = "0000 0000 0001 0000 0000 0000";
  const announcement = packet(
    "0000 8400 0000 0001 0000 0001",
    ours,
    "0001 8001 00000078 0004 c0a8012a",
    "c00c 002f 8001 00000078 0005 c00c 00 01 40",
  );
  const ask = (...parts) => answerMdns(packet(...parts), "maze32", "192.168.1.42", 5353);

  test.each([
    ["plainly", `${one} ${ours} ${A}`],
    ["in capitals", `${one} ${name("MAZE32.Local")} ${A}`],
    ["with the unicast bit", `${one} ${ours} 0001 8001`],
    ["for IPv6", `${one} ${ours} ${AAAA}`],
    ["second, and compressed", `0000 0000 0002 0000 0000 0000 ${name("tv.local")} ${A} ${label("maze32")} c00f ${A}`],
  ])("the board answers to maze32.local, asked %s", (_, query) => {
    expect(ask(query)).toEqual(announcement);
  });

  test.each([
    ["another name", `${one} ${name("maze33.local")} ${A}`],
    ["a longer name", `${one} ${name("maze32.local.lan")} ${A}`],
    ["a loop of pointers", `${one} c00c ${A}`],
    ["a pointer to nowhere", `${one} ffff ${A}`],
    ["65,535 missing questions", `0000 0000 ffff 0000 0000 0000 ${name("tv.local")} ${A}`],
    ["another's answer", `0000 8400 0001 0000 0000 0000 ${ours} ${A}`],
  ])("%s gets silence", (_, query) => {
    expect(ask(query)).toBeUndefined();
  });

  test("a plain resolver gets its id and question back, with the address of the side that it asked on", () => {
    expect(answerMdns(packet("1234 0100 0001 0000 0000 0000", ours, A), "maze32", "192.0.2.1", 40000)).toEqual(
      packet("1234 8400 0001 0001 0000 0000", ours, A, "c00c 0001 0001 0000000a 0004 c0000201"),
    );
  });

  test("a new address is announced twice, and the group hears at most one answer a second", () => {
    const { radio, network, clock } = atHome();
    expect(radio.asked("sendMulticast").map((call) => call.packet)).toEqual([announcement, announcement]);
    const hear = () => network.mdns(packet(one, ours, A), "192.168.1.42", 5353);
    expect([hear(), hear()]).toEqual([announcement, undefined]);
    clock.advance(WIFI.multicastMs);
    expect(hear()).toEqual(announcement);
  });

  test("the game learns of a new lease", () => {
    const { network, game } = atHome();
    network.joined("192.168.1.77");
    expect(game.addresses).toEqual(["192.168.1.42", "192.168.1.77"]);
  });
});
