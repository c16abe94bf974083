import { expect, test } from "vitest";
import { Repeats } from "../../../client/net/repeats";

test("a command is a repeat only until its own answer has come", () => {
  const repeats = new Repeats();
  expect([repeats.admit({ t: "drop" }, 5), repeats.admit({ t: "drop" }, 6)]).toEqual([true, false]);
  for (const other of [{ t: "view", ack: 4 }, { t: "pong" }, { t: "scene" }]) repeats.receive(other);
  expect(repeats.admit({ t: "drop" }, 6)).toBe(false);
  for (const answer of [{ t: "view", ack: 5 }, { t: "error" }, { t: "lobby" }, { t: "welcome" }]) {
    repeats.receive(answer);
    expect(repeats.admit({ t: "drop" }, 5), answer.t).toBe(true);
  }
});
