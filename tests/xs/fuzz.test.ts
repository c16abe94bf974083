// The fuzzers' inputs against the firmware itself, where the engine's own parsers and the C code take part.
import fc from "fast-check";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { KEPT_HEADERS } from "../../modules/http/reader";
import { parse } from "../../modules/room/parse";
import { fuzz, mutations } from "../fuzz/harness";
import { commands, frameStreams, requests } from "../fuzz/inputs";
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
