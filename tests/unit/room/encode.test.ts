import fc from "fast-check";
import { expect, test } from "vitest";
import { encode } from "../../../modules/room/encode";

const bearing = fc.constantFrom("n", "se");
const carrying = fc.constantFrom(null, 1, 2);
const offset = fc.integer({ min: -9, max: 9 });
const traits = { owner: fc.constantFrom(1, 2), dir: fc.constant("e"), variant: fc.nat(20) };
const thing = fc.record(
  { kind: fc.constant("key"), dx: offset, dy: offset, ...traits },
  { requiredKeys: ["kind", "dx", "dy"] },
);
const things = fc.array(thing, { maxLength: 3 });
const player = fc.record({ x: fc.nat(), y: fc.nat(), carrying, vision: fc.nat() });
const square = fc.stringMatching(/^[0-9a-f-]{1,49}$/);

const view = fc.record(
  {
    t: fc.constant("view"),
    ack: fc.maxSafeNat(),
    radius: fc.nat(),
    walls: square,
    ground: square,
    things,
    carrying,
    vision: fc.nat(),
    hint: fc.option(bearing),
    region: fc.constantFrom("0", "7"),
    guide: bearing,
    cooldown: fc.nat(3),
  },
  { requiredKeys: ["t", "ack", "radius", "walls", "ground", "things", "carrying", "vision", "hint"] },
);
const patch = fc.record(
  { t: fc.constant("patch"), players: fc.tuple(player, player), added: things, removed: things },
  { requiredKeys: ["t"] },
);

test("views and patches written by hand are the JSON of the message", () => {
  const property = fc.property(fc.oneof(view, patch), (message) => {
    expect(JSON.parse(encode(message))).toEqual({ v: 1, ...message });
  });
  fc.assert(property, { seed: 32, numRuns: 1000 });
});
