// XS keeps every property name that it makes after boot, and aborts when manifest.json leaves no room for another.
import ts from "typescript";
import { expect, onTestFinished, test } from "vitest";
import manifest from "../../manifest.json";
import { KEPT_HEADERS } from "../../modules/http/reader";
import { NET_LIMITS } from "../../modules/limits";
import { stressRun } from "../bench/memory";
import { Client } from "../support/client";
import { startSteppedFirmware } from "../support/firmware";
import { ask, head, Wire } from "../support/wire";

/** The types under whose members `/health` counts refusals, by file. */
const CAUSES = { "modules/room/gateway.ts": ["RefusalCause"], "modules/http/refusals.ts": ["Cause", "Cutoff"] };

/** Asked of the compiler, so that a new mode's refusals count too. */
function everyCause() {
  const { options, fileNames } = ts.getParsedCommandLineOfConfigFile("modules/tsconfig.json", {}, ts.sys);
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();
  return Object.entries(CAUSES).flatMap(([file, names]) =>
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
      .filter(({ name }) => names.includes(name))
      .flatMap((type) => checker.getDeclaredTypeOfSymbol(type).types.map(({ value }) => value)),
  );
}

test.each(["expedition", "hunt"])(
  "a busy evening of %s leaves room for every refusal and header, with a quarter to spare",
  async (mode) => {
    const causes = everyCause();
    expect(causes).toEqual(expect.arrayContaining(["blocked", "aloft", "hero_taken", "flood", "origin", "stalled"]));
    const { xs } = await stressRun(mode, 100);
    expect(xs.keys + causes.length + KEPT_HEADERS.length).toBeLessThanOrEqual(0.75 * manifest.creation.keys.initial);
  },
);

test("new property names in messages and headers are never kept", async () => {
  const firmware = await startSteppedFirmware();
  onTestFinished(firmware.stop);
  const client = await Client.hello(firmware);
  await firmware.health();
  const before = (await firmware.health()).xs.keys;
  for (let n = 0; n < 300; n++) {
    client.send({ t: "ping", [`name${n}`]: n });
    await client.next("pong");
    await ask(firmware, head(`GET /path${n}`, { [`header${n}`]: n }));
    // Across the length at which the reader stops keeping a line, so that the colon falls on either side.
    const wire = (await Wire.open(firmware)).send(head("GET /path", { ["h".repeat(NET_LIMITS.fieldBytes + n)]: n }));
    await wire.responseHead();
    await wire.reset();
    await firmware.step(50);
  }
  const { xs, refusals } = await firmware.health();
  expect(refusals.transport.field).toBeGreaterThan(0);
  expect(xs.keys).toBe(before);
});
