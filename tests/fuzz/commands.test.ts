import { expect } from "vitest";
import { LIMITS } from "../../modules/limits";
import { parse } from "../../modules/room/parse";
import { fuzz } from "./harness";
import { commands } from "./inputs";

const isNested = (value) => typeof value === "object" && value !== null;

fuzz(
  "any text is either refused or a flat, short message that reads back the same",
  commands,
  (bytes) => {
    const text = Buffer.from(bytes).toString();
    const message = parse(text, bytes.length);
    if (message.t === "error") return expect(["malformed", "too_large", "version"]).toContain(message.code);
    expect(bytes.length).toBeLessThanOrEqual(LIMITS.messageBytes);
    const sent = JSON.parse(text);
    expect(Object.values(sent).filter(isNested)).toEqual([]);
    expect([sent.v, sent.t]).toEqual([1, message.t]);
    expect(parse(JSON.stringify({ v: 1, ...message }), bytes.length)).toEqual(message);
  },
  2000,
);
