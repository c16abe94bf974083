// xsbug stops at every exception, caught or not. `Board.boot` fails a test in which there was one.
import { isUtf8 } from "node:buffer";
import fc from "fast-check";
import { expect, test } from "vitest";
import { commands, frameStreams, requests } from "../fuzz/inputs";
import { BAD_MESSAGES } from "../support/bad-messages";
import { Client } from "../support/client";
import { frame, message, OPCODE, Wire } from "../support/wire";
import { AT_HOME, Board } from "./board";
import { gather } from "./guests";

const samples = (inputs, numRuns) => fc.sample(inputs, { seed: 1, numRuns });

function isFlatObject(text) {
  try {
    const value = JSON.parse(text);
    const isObject = (any) => typeof any === "object" && any !== null;
    return isObject(value) && !Array.isArray(value) && !Object.values(value).some(isObject);
  } catch {
    return false;
  }
}

test("a bad message is refused without an exception", async () => {
  await Board.boot({ saved: true });
  const client = await Client.player(AT_HOME, "Аня");
  for (const [what, text, code] of BAD_MESSAGES) {
    client.socket.send(text);
    expect((await client.next("error")).code, what).toBe(code);
  }
  await client.close();
});

test("a command may hold whatever JSON allows, and nothing else", async () => {
  const board = await Board.boot({ saved: true });
  const client = await Client.hello(AT_HOME);
  const scraps = [...'"\\/bu0129aF-+.eE \t\n\f\0,:}é🐺', "true", "false", "null", "\\ud83d", "\\u0000", '"x"'];
  const junk = fc.array(fc.constantFrom(...scraps), { maxLength: 5 }).map((parts) => parts.join(""));
  const values = fc.oneof(
    junk,
    junk.map((text) => `"${text}"`),
    fc.double().map(String),
    fc.json({ maxDepth: 0 }),
  );
  for (const value of samples(values, 1500)) {
    const text = ` {"v" : 1,"t":"ping",\r\n"x":${value}}\t`;
    client.log.length = 0;
    client.socket.send(text);
    const { t } = await board.watch(client.next(({ t }) => t === "pong" || t === "error"));
    expect(t, text).toBe(isFlatObject(text) ? "pong" : "error");
    await board.tell("step 30");
  }
  await client.close();
});

test("a message is closed on exactly when it is not UTF-8", async () => {
  const board = await Board.boot({ saved: true });
  const edges = [0, 0x7f, 0x80, 0x8f, 0x90, 0x9f, 0xa0, 0xbf];
  const leads = [0x80, 0xc1, 0xc2, 0xdf, 0xe0, 0xe1, 0xed, 0xef, 0xf0, 0xf3, 0xf4, 0xf5];
  for (const lead of leads) {
    for (const bytes of edges.flatMap((next) => [1, 2, 3].map((more) => [lead, next, 0x80, 0xbf].slice(0, 1 + more)))) {
      const wire = await Wire.webSocket(AT_HOME);
      const { opcode } = await board.watch(wire.send(frame(OPCODE.text, bytes)).frame());
      expect(opcode, String(bytes)).toBe(isUtf8(Buffer.from(bytes)) ? OPCODE.text : OPCODE.close);
      await wire.reset();
    }
  }
});

test("damaged requests, frames and commands cause no exception", async () => {
  const board = await Board.boot({ saved: true });
  const say = async (wire, ...parts) => {
    wire.send(...parts).socket.end();
    await board.watch(wire.closed);
    await board.step(500);
  };
  for (const bytes of samples(requests, 200)) await say(await Wire.open(AT_HOME), bytes);
  for (const bytes of samples(frameStreams, 200)) await say(await Wire.webSocket(AT_HOME), bytes);
  for (const texts of samples(fc.array(commands, { maxLength: 10, size: "max" }), 100)) {
    const frames = texts.map((text) => frame(OPCODE.text, Buffer.from(text).toString()));
    await say(await Wire.webSocket(AT_HOME), message({ t: "hello" }), ...frames);
  }
  expect(board.log).not.toContain("fault");
});

test("an Expedition with reloads in it causes no exception", async () => {
  const board = await Board.boot({ saved: true });
  const party = await gather(board);
  const map = await party.begin({ mode: "expedition", map: "short" });
  const between = async (turn) => {
    await board.tell("step 150");
    if (turn % 100 === 99) await party.reload(1 + (Math.floor(turn / 100) % 5));
  };
  await board.watch(party.win(0, map, between));
  expect(board.log).not.toContain("fault");
});
