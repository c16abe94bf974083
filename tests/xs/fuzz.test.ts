// The fuzzers' inputs against the firmware itself, where the engine's own parsers and the C code take part.
import fc from "fast-check";
import { afterAll, afterEach, beforeAll, describe, expect } from "vitest";
import { KEPT_HEADERS } from "../../modules/http/reader";
import { LIMITS } from "../../modules/limits";
import { parse } from "../../modules/room/parse";
import { ROUND } from "../../modules/shared/hunt";
import { TUNING } from "../../modules/tuning";
import { fuzz, mutations } from "../fuzz/harness";
import { commands, frameStreams, requests } from "../fuzz/inputs";
import { FullHouse } from "../soak/house";
import { beginRound } from "../soak/hunt";
import { startSteppedFirmware } from "../support/firmware";
import { frame, message, OPCODE, Wire } from "../support/wire";

let firmware, namesAtBoot;
beforeAll(async () => {
  firmware = await startSteppedFirmware({ memory: 75, size: { width: 16, height: 12 } });
  namesAtBoot = (await firmware.health()).xs.keys;
});
afterEach(async () => {
  const { refusals, xs } = await firmware.health();
  expect(refusals.transport.fault, firmware.log()).toBeUndefined();
  // No input has become a property name.
  const causes = Object.keys({ ...refusals.game, ...refusals.transport });
  expect(xs.keys).toBeLessThanOrEqual(namesAtBoot + KEPT_HEADERS.length + causes.length);
});
afterAll(() => firmware.stop());

/** Hanging up comes after the bytes, so once the firmware has closed its side it has read them all. */
function say(open, ...parts) {
  return firmware.watch(async () => {
    const wire = (await open(firmware)).send(...parts);
    wire.socket.end();
    await wire.closed;
    await firmware.step(1000);
  });
}

fuzz("no request stops the firmware", requests, (bytes) => say(Wire.open, bytes));

fuzz("no stream of frames stops the firmware", frameStreams, (bytes) => say(Wire.webSocket, bytes));

fuzz("no run of commands stops the firmware", fc.array(commands, { maxLength: 20, size: "max" }), (texts) =>
  say(
    Wire.webSocket,
    message({ t: "hello" }),
    ...texts.map((text) => frame(OPCODE.text, Buffer.from(text).toString())),
  ),
);

describe("in Hunt", () => {
  const intents = fc.oneof(
    fc.record({ t: fc.constant("move"), dir: fc.constantFrom(..."nesw"), hold: fc.boolean() }),
    fc.record({ t: fc.constant("join"), role: fc.constantFrom("player", "queue"), name: fc.constantFrom(..."АБВГ") }),
    fc.record({ t: fc.constant("hero"), hero: fc.nat(LIMITS.people + 1) }),
    fc.record({ t: fc.constantFrom("leave", "leave", "resign", "rematch", "lobby", "start", "drop", "here") }),
    fc.constantFrom({ t: "bot", level: "hard" }, { t: "bot", level: null }, { t: "act", action: "answer" }),
  );
  const phones = LIMITS.webSockets - LIMITS.observers;
  // Some or all of the phones send one command, and then some ticks pass.
  const senders = fc.oneof(
    fc.uniqueArray(fc.nat(phones - 1), { maxLength: 3 }),
    fc.constant([...Array(phones).keys()]),
  );
  const steps = fc.array(fc.tuple(senders, intents, fc.constantFrom(0, 1, 10)), { maxLength: 12, size: "max" });

  let hunting, house;
  beforeAll(async () => {
    hunting = await startSteppedFirmware({ memory: 75, seed: 1 });
    house = await FullHouse.gather(hunting);
  });
  afterAll(() => hunting.stop());

  const check = async (run) => {
    await house.muster();
    if (house.lobby.phase === "countdown") await house.pass(TUNING.countdownMs);
    if (house.lobby.phase !== "running") await beginRound(house);
    const clients = house.clients.filter(({ latest }) => latest.welcome.role !== "observer");
    for (const [seats, intent, ticks] of run) {
      for (const seat of seats) clients[seat].command(intent);
      await house.pass(ticks * ROUND.tickMs + 1);
    }
    for (const client of house.clients) client.log.length = 0;
    const { links, refusals } = await hunting.health();
    expect([links, refusals.transport], hunting.log()).toEqual([LIMITS.webSockets, {}]);
  };
  fuzz("no run of a full room's commands stops the firmware", steps, (run) => hunting.watch(() => check(run)), 100);
});

const spaced = (text) => ` ${text.replaceAll(":", " :\t").replaceAll(",", "\r\n, ")} `;
const oddCommands = mutations(
  ["-0.5e+3", '"\\u00e9\\n\\"\\\\"', "null", '"\u0000"', "[]", "{}", "01"].flatMap((value) => {
    const texts = [`{"v":1,"t":"ping","arg":${value}}`, `{"\\u0076":1,"t":"ping","7":1,"neverSeen":${value}}`];
    return [...texts, ...texts.map(spaced)];
  }),
);

fuzz("the firmware finds the same texts malformed as Node", fc.oneof(commands, oddCommands), (bytes) => {
  const text = Buffer.from(bytes).toString();
  const onNode = parse(text, Buffer.byteLength(text));
  // The two differ in how they refuse a long message, and XS reads no number of hundreds of digits.
  if (onNode.code === "too_large" || /\d{200}/.test(text)) return undefined;
  return firmware.watch(async () => {
    const wire = (await Wire.webSocket(firmware)).send(frame(OPCODE.text, text));
    const { code } = JSON.parse((await wire.frame()).payload);
    expect(code === "malformed", text).toBe(onNode.code === "malformed");
    wire.socket.end();
    await wire.closed;
    await firmware.step(1000);
  });
});
