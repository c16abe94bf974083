// Boards hold files like those in golden/. Never write them again: a reader
// that fails here has lost somebody's history.
import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import { expect, test } from "vitest";
import { decode } from "../../../client/history/decode";
import { digestOf, fingerprintOf, stateAfter } from "./states";

const golden = (name) => readFileSync(new URL(`golden/${name}.m32`, import.meta.url));

// Each digest was taken from the match as it was played, and not from its file.
test.each([
  ["classic", "550ea75e4854894e", { width: 48, height: 24, seed: 4, duration: 34_631, steps: [108, 112] }],
  ["expedition", "cd3bee70665df8ea", { mode: "expedition", seed: 3, duration: 530_282, reason: "exit" }],
  ["marathon", "b63ecfe3ac52a6e7", { duration: 2_399_880, steps: [19_999, 0], reason: "forfeit" }],
])("a version 1 %s replay stays right, whatever becomes of the generator and the rules", (name, digest, card) => {
  const replay = decode(golden(name));
  expect(replay.card).toMatchObject({ ...card, winner: 1, players: [{ name: "Ёжик🐺" }, { bot: "normal" }] });
  expect(digestOf(replay)).toBe(digest);
  expect(replay.gap !== undefined).toBe(name === "marathon");
});

test("a version 2 Duel stays right likewise", () => {
  const replay = decode(golden("duel"));
  expect(replay.card).toMatchObject({ mode: "duel", seed: 11, winner: 1, duration: 85_276, tally: [1, 2, 2] });
  expect(digestOf(replay)).toBe("4cd37a3a44a9f524");
});

test("a version 3 Duel stays right likewise", () => {
  const replay = decode(golden("duel-3"));
  expect(replay.card).toMatchObject({ winner: 2, steps: [470, 425], players: [{ hero: 7 }, { hero: 2 }] });
  expect(digestOf(replay)).toBe("9b3aefdfb8f866c5");
});

test("a version 3 Hunt gives every update that its screen was sent", () => {
  const { card, map, moments } = decode(golden("hunt"));
  expect(card).toMatchObject({ winners: [4, 5, 7], former: [{ name: "Вера", slot: 3, until: 41_870 }] });
  expect(card.points).toEqual([1, 16, 0, 30, 30, 0, 30, 4, 0, 20]);
  expect(fingerprintOf([map, moments.map(({ update }) => update)])).toBe("c6e4142d5e03790e");
});

test("a version 3 round that lost its middle keeps its first two minutes, with their times, and its end", () => {
  const replay = decode(golden("long-round"));
  const beginning = replay.moments.filter(({ time }) => time < 120_000);
  expect(fingerprintOf([replay.map, beginning, stateAfter(replay)])).toBe("c78243d20bcb90e5");
  expect(replay.gap.from).toBeGreaterThan(120_000);
});

test("other tools can check a version 3 file by its first line and its footer", () => {
  const file = golden("hunt");
  const end = file.indexOf("\n");
  expect(file.subarray(0, 18).toString()).toBe(
    `maze32 3 ${crc32(file.subarray(18, end)).toString(16).padStart(8, "0")} `,
  );
  const { bytes, width, height } = JSON.parse(file.subarray(18, end).toString());
  expect(bytes).toBe(end + 1);
  expect(file.readUInt32LE(file.length - 4)).toBe(crc32(file.subarray(0, -4)));
  const trailerAt = bytes + (width * height) / 4 + file.readUInt32LE(file.length - 8);
  expect(JSON.parse(file.subarray(trailerAt, -8).toString())).toMatchObject({ tickMs: 200, cut: false });
});

test("other tools can check a version 2 file by its footer", () => {
  const file = golden("duel");
  expect(file.subarray(0, 9).toString()).toBe("maze32 2 ");
  expect(file.readUInt32LE(file.length - 4)).toBe(crc32(file.subarray(0, -4)));
  const trailerAt = 384 + (48 * 24) / 4 + file.readUInt32LE(file.length - 8);
  expect(JSON.parse(file.subarray(trailerAt, -8).toString()).words).toContain("rocket");
});

test("other tools can check a file, with a plain JSON parser and zlib's CRC-32", () => {
  const file = golden("classic");
  expect(file.subarray(9, 17).toString()).toBe(crc32(file.subarray(18, 383)).toString(16).padStart(8, "0"));
  expect(JSON.parse(file.subarray(18, 384).toString()).crc).toBe(crc32(file.subarray(384)));
});
