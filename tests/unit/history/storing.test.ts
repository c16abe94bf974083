import { expect, test, vi } from "vitest";
import { readCards } from "../../../client/history/cards";
import { decode } from "../../../client/history/decode";
import { DamagedFile } from "../../../client/history/reader";
import { Archive } from "../../../modules/history/archive";
import { HISTORY_LIMITS } from "../../../modules/limits";
import { historyRoute } from "../../../modules/history/route";
import { FORMAT } from "../../../modules/shared/history";
import { writeMatch, fileOfMatch, MemoryFiles, roundMatch } from "../../support/history";
import { pacing, stillMatch } from "./states";

const { matches: KEPT } = HISTORY_LIMITS;
const MATCH = stillMatch(pacing(20));
const record = (store, log = []) => writeMatch(new Archive(store, (line) => log.push(line)), MATCH);
const ask = (store, path, method = "GET") => historyRoute(store)({ method, path, headers: {}, body: new Uint8Array() });

/** Reads a body as a shell does: in order, a piece at a time. */
function drain({ body }, piece = 1460) {
  const pieces = [];
  for (let at = 0; at < body.length; at += piece) pieces.push(body.read(at, piece));
  return new Uint8Array(Buffer.concat(pieces));
}

const listed = (store, piece = undefined) => readCards(drain(ask(store, "/history/cards"), piece));
const idsIn = (store) => listed(store).cards.map(({ id }) => id);
const descending = (from, to) => Array.from({ length: from - to + 1 }, (_, index) => from - index);

function storeOf(count) {
  const store = new MemoryFiles();
  for (let match = 0; match < count; match++) record(store);
  return store;
}

test("the last 50 matches are kept, newest first", () => {
  const store = storeOf(KEPT + 3);
  expect(KEPT).toBe(50);
  expect(idsIn(store)).toEqual(descending(KEPT + 3, 4));
  expect(store.files.size).toBe(KEPT);
});

test("nothing is written until the match is over", () => {
  const store = new MemoryFiles();
  const archive = new Archive(store, () => undefined);
  const summary = { seed: 1, players: [{ name: "а" }, { name: "б" }], ending: MATCH.outcome, duration: 1 };
  archive.begin(MATCH.map, {});
  for (const { update, time } of pacing(30_000)) archive.note(update, time);
  expect(store.changes).toBe(0);
  expect(archive.finish(summary, MATCH.map.walls)).toBe(1);
  expect(archive.finish(summary, MATCH.map.walls)).toBeNull();
  expect(store.changes).toBe(1);
});

test("a power cut at any byte of any write loses at most that match", () => {
  const full = storeOf(KEPT);
  // The next id has as many digits as the last.
  const needed = full.size(`match-${KEPT}.m32`) + 1;
  for (let power = -1; power <= needed; power++) {
    const store = Object.assign(new MemoryFiles(), { files: new Map(full.files), power });
    const id = record(store);
    store.power = Infinity;

    for (const old of descending(KEPT, 2))
      expect(store.files.get(`match-${old}.m32`)).toBe(full.files.get(`match-${old}.m32`));
    if (id !== null) expect(decode(drain(ask(store, `/history/${id}`))).card.id).toBe(KEPT + 1);
    expect(id !== null).toBe(power >= needed - 1);

    const next = record(store);
    expect(decode(drain(ask(store, `/history/${next}`))).card.id).toBe(next);
    expect(store.files.size).toBe(KEPT);
  }
});

test("a full disk is logged, and announces nothing", () => {
  const store = storeOf(2);
  store.create = () => {
    throw new Error("no space");
  };
  const log = [];
  expect(record(store, log)).toBeNull();
  expect(log).toEqual([expect.stringContaining("no space")]);
  expect(listed(store)).toMatchObject({ cards: [{ id: 2 }, { id: 1 }], damaged: 0 });
});

test("a match whose id another server takes at the last moment gets the next, and spoils neither", () => {
  const store = storeOf(1);
  const create = store.create.bind(store);
  store.create = (name, parts) => {
    store.create = create;
    record(store);
    return create(name, parts);
  };
  expect([record(store), idsIn(store)]).toEqual([3, [3, 2, 1]]);
});

test("numbering goes on after a real match with a nine-digit id", () => {
  const store = new MemoryFiles();
  store.files.set("match-999999999.m32", Buffer.from('maze32 1 00000000 {"id":999999999,'));
  expect([record(store), record(store), idsIn(store)]).toEqual([1e9, 1e9 + 1, [1e9 + 1, 1e9]]);
});

test("a flipped bit or a missing end is noticed wherever it is", () => {
  const file = fileOfMatch(MATCH);
  for (let at = 0; at < file.length; at++) {
    expect(() => decode(file.subarray(0, at))).toThrow(DamagedFile);
    expect(() => decode(file.with(at, file[at] ^ (1 << (at % 8))))).toThrow(DamagedFile);
  }
});

test("empty, garbled and unreadable files spoil no other, and strangers' files are left alone", () => {
  const store = storeOf(5);
  store.files.set("match-2.m32", new Uint8Array()).set("match-3.m32", new Uint8Array(999).fill(0xff));
  for (const name of ["notes.txt", "match-07.m32", "match-1e3.m32", "match--1.m32", "batch-9.m32"])
    store.files.set(name, new Uint8Array(1));
  const read = store.read.bind(store);
  store.read = (name, ...range) => read(name === "match-4.m32" ? "bad block" : name, ...range);
  expect(listed(store)).toMatchObject({ cards: [{ id: 5 }, { id: 1 }], damaged: 3 });
  expect(record(store)).toBe(6);
  expect(store.files.size).toBe(11);
});

test.each([1, 31, 200, 1436, 100_000])(
  "the list is each file's first line when it is read %i bytes at a time",
  (piece) => {
    const store = storeOf(2);
    store.files.set("match-3.m32", fileOfMatch(roundMatch({ ticks: 1 })));
    const lines = [3, 2, 1]
      .map((id) => store.files.get(`match-${id}.m32`))
      .map((file) => file.slice(0, file.indexOf(10) + 1));
    expect(drain(ask(store, "/history/cards"), piece)).toEqual(new Uint8Array(Buffer.concat(lines)));
  },
);

test("a card that misstates its length, holds line ends or vanishes is one damaged line in the list", () => {
  const file = Buffer.from(fileOfMatch(MATCH)).toString("latin1");
  const stating = (length) => file.replace(/"bytes":..../, `"bytes":${length}`);
  for (const text of [
    ...["  40", "4000", "9999", "  -1", "null"].map(stating),
    file.replaceAll(",", "\n"),
    undefined,
  ]) {
    const store = storeOf(3);
    if (text) store.files.set("match-2.m32", Buffer.from(text, "latin1"));
    const response = ask(store, "/history/cards");
    if (!text) store.remove("match-2.m32");
    expect(readCards(drain(response, 100))).toMatchObject({ cards: [{ id: 3 }, { id: 1 }], damaged: 1 });
  }
});

test("after a match, the list opens only the new file before it is sent", () => {
  const store = storeOf(KEPT);
  const route = historyRoute(store);
  const cards = () => route({ method: "GET", path: "/history/cards" });
  cards();
  writeMatch(new Archive(store, expect.unreachable), MATCH, ["Longer names", "than the others have"]);
  const read = vi.spyOn(store, "read");
  const response = cards();
  expect(new Set(read.mock.calls.map(([name]) => name))).toEqual(new Set([`match-${KEPT + 1}.m32`]));
  expect(readCards(drain(response)).cards.map(({ id }) => id)).toEqual(descending(KEPT + 1, 2));
});

test("a response reads no more of the store than the socket has asked for", () => {
  const store = storeOf(KEPT);
  const read = store.read.bind(store);
  let bytes = 0;
  store.read = (name, offset, length) => {
    bytes += length;
    return read(name, offset, length);
  };
  const bodies = [ask(store, "/history/cards").body, ask(store, "/history/7").body];
  // The start of the newest file, to see that it is a match, and of each file, for the length of its card.
  const starts = 48 + KEPT * FORMAT.cardHeadBytes;
  expect(bytes).toBe(starts);
  for (const body of bodies) body.read(0, 200);
  expect(bytes).toBe(starts + 400);
});

test("a match that makes way while it is being sent arrives at its promised length, as damaged", () => {
  const store = storeOf(KEPT);
  const response = ask(store, "/history/1");
  record(store);
  expect(drain(response)).toHaveLength(response.body.length);
  expect(() => decode(drain(response))).toThrow(DamagedFile);
});

test("only a match's exact number names a file", () => {
  const store = storeOf(1);
  for (const name of ["0", "2", "01", "1.0", "-1", "1/", "../settings", "match-1.m32", "4294967297"]) {
    expect(ask(store, `/history/${name}`).status).toBe(404);
  }
  expect(ask(store, "/history/1", "POST").status).toBe(405);
  for (const path of ["/history", "/health"]) expect(ask(store, path)).toBeUndefined();
});

test.each([
  ["a store that counts its changes is listed again only after one", true, 2],
  ["any other store is listed for each request", false, 3],
])("%s", (_name, counts, listings) => {
  const store = new MemoryFiles();
  record(store);
  let calls = 0;
  const route = historyRoute({
    get changes() {
      return counts ? store.changes : undefined;
    },
    list(visit) {
      calls++;
      store.list(visit);
    },
    read: (...args) => store.read(...args),
  });
  const ids = () => readCards(drain(route({ method: "GET", path: "/history/cards" }))).cards.map(({ id }) => id);
  expect([ids(), ids()]).toEqual([[1], [1]]);
  record(store);
  expect([ids(), calls]).toEqual([[2, 1], listings]);
});
