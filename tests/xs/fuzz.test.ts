// The fuzzers' inputs against the firmware itself, where the engine's own parsers and the C code take part.
import fc from "fast-check";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { fuzz } from "../fuzz/harness";
import { commands, frameStreams, requests } from "../fuzz/inputs";
import { startSteppedFirmware } from "../support/firmware";
import { frame, message, OPCODE, Wire } from "../support/wire";

let firmware;
beforeAll(async () => void (firmware = await startSteppedFirmware({ memory: 75, size: { width: 16, height: 12 } })));
afterEach(async () => expect((await firmware.health()).refusals.transport.fault, firmware.log()).toBeUndefined());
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
