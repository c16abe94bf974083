import { describe, expect, test } from "vitest";
import { isOpen, reduce as journalOf } from "../../../client/expedition/reduce";
import { reduce } from "../../../client/state/reduce";
import { savedState, playedAt, resultOf, screenOf, START } from "../../../client/state/state";
import { LIMITS } from "../../../modules/limits";
import { rig } from "../room/rig";
import { openTabs } from "./tab";

/** On the rig's corridor, where Player 1 wins with "www" and Player 2 with "eee". */
function running(dependencies = {}) {
  const room = rig(dependencies);
  const all = openTabs(room);
  const walk = (tab, route) => [...route].forEach((dir) => tab.command({ t: "move", dir }));
  const win = (tab) => {
    walk(tab, tab === all.first ? "www" : "eee");
    all.pass(201);
  };
  all.first.command({ t: "start" });
  all.pass(3000);
  return { ...all, room, walk, win };
}

describe("a player's screens", () => {
  test("they follow the room from the lobby to the result, and on to a rematch", () => {
    const { first, second, pass } = openTabs(rig());
    const seen = [screenOf(START), screenOf(first.state)];
    for (const action of [
      () => first.command({ t: "start" }),
      () => pass(3000),
      () => second.command({ t: "resign" }),
      () => [first, second].forEach((tab) => tab.command({ t: "rematch" })),
    ]) {
      action();
      seen.push(screenOf(first.state));
    }
    expect(seen).toEqual(["welcome", "lobby", "countdown", "running", "result", "countdown"]);
  });

  test("a pause lasts exactly as long as the room's phase does", () => {
    const { first, second, pass } = running();
    second.disconnect();
    expect(first.state.match.pause).toMatchObject({ slot: 2 });
    second.connect();
    expect(first.state.match.pause).toBeUndefined();
    second.disconnect();
    pass(LIMITS.absenceMs + 1);
    expect([first.state.match.pause, resultOf(first.state).reason]).toEqual([undefined, "timeout"]);
  });

  test("a result keeps its players after the rival has left, until it is dismissed", () => {
    const { first, second, win } = running();
    win(second);
    first.command({ t: "leave" });
    expect(second.state.session.slot).toBe(1);
    expect(resultOf(second.state)).toMatchObject({ winner: 2, slot: 2, players: [{ name: "Аня" }, { name: "Боря" }] });
    second.dispatch({ t: "dismiss" });
    second.reload();
    expect([screenOf(first.state), screenOf(second.state)]).toEqual(["welcome", "lobby"]);
  });

  test.each([
    ["gone back to the lobby", (first) => first.command({ t: "lobby" }), 2],
    ["left, so that the slots have changed", (first) => first.command({ t: "leave" }), 1],
    ["waited until the seat was freed", (_, pass) => pass(LIMITS.absenceMs + 1), null],
  ])("a player who was away sees the result, though the rival has %s", (_, moveOn, slotNow) => {
    const { first, second, pass } = running();
    second.disconnect();
    first.command({ t: "resign" });
    moveOn(first, pass);
    second.connect();
    expect([screenOf(second.state), second.state.session.slot]).toEqual(["result", slotNow]);
    expect(resultOf(second.state)).toMatchObject({ winner: 2, slot: 2, players: [{ name: "Аня" }, { name: "Боря" }] });
    second.dispatch({ t: "dismiss" });
    second.reload();
    expect(screenOf(second.state)).toBe(slotNow ? "lobby" : "welcome");
  });

  test("nothing kept for a reload is shown before the server confirms it, or to another session", () => {
    const { first, win } = running();
    win(first);
    const kept = savedState(first.state);
    expect([screenOf(kept), kept.result.winner]).toEqual(["returning", 1]);
    const stranger = reduce(kept, { t: "welcome", token: "other", role: "guest", slot: null }, { now: 0 });
    expect(stranger.result).toBeUndefined();
  });

  test("a player who has held their key does not take its bare stand for a theft, even after a reload", () => {
    const { first, walk } = running();
    expect(first.state.match.standEmpty).toBe(false);
    walk(first, "ww");
    first.command({ t: "drop" });
    expect(savedState(first.state).match.standEmpty).toBe(true);
  });

  test("a page that has lost its memory is told that its player has held their key", () => {
    const { first, walk } = running();
    walk(first, "ww");
    first.command({ t: "drop" });
    first.state = { ...START, session: first.state.session };
    first.reload();
    expect(first.state.match.standEmpty).toBe(true);
  });

  test("nothing of one match reaches the next, though the page heard of neither the end nor the start", () => {
    const { first, second, walk, pass } = running();
    walk(second, "ee");
    second.cut();
    first.command({ t: "resign" });
    first.command({ t: "lobby" });
    first.command({ t: "start" });
    pass(3000);
    second.connect();
    expect([screenOf(second.state), second.state.match.standEmpty]).toEqual(["running", false]);
  });

  test("a full server stays full through the retries", () => {
    const { first } = openTabs(rig());
    first.dispatch({ t: "connection", connection: "full" });
    first.disconnect();
    expect(first.state.connection).toBe("full");
    first.connect();
    expect(first.state.connection).toBe("online");
  });
});

describe("an observer's state", () => {
  test("its clock stands still in a pause and stops at the result", () => {
    const { room, first, second, screen, pass } = running();
    const played = () => playedAt(screen.state.match.clock, room.clock.now());
    pass(1000);
    second.disconnect();
    pass(5000);
    expect(played()).toBe(1000);
    second.connect();
    pass(500);
    first.command({ t: "resign" });
    pass(5000);
    expect(played()).toBe(1500);
  });

  test("on a fixed seed, a connection cut across a rematch comes back to the new winner", () => {
    let id = 0;
    const historyWriter = { begin() {}, note() {}, noteMove() {}, finish: () => ++id };
    const { first, second, screen, pass, win } = running({ options: { cooldown: 0, seed: 7 }, historyWriter });
    win(first);
    screen.disconnect();
    [first, second].forEach((tab) => tab.command({ t: "rematch" }));
    pass(3000);
    win(second);
    screen.connect();
    expect(resultOf(screen.state).winner).toBe(2);
  });
});

test("a big screen that missed a whole match does not go on showing the one before", () => {
  const { first, second, screen, pass, win } = running();
  win(first);
  screen.disconnect();
  [first, second].forEach((tab) => tab.command({ t: "rematch" }));
  pass(3000);
  win(second);
  first.command({ t: "lobby" });
  screen.connect();
  expect(resultOf(screen.state)).toBeUndefined();
});

describe("a mode's part", () => {
  const scene = (fields) => ({ t: "scene", slot: 1, scene: { offers: [], items: [], fragments: [], ...fields } });
  const story = (line, value = undefined) => ({ t: "event", kind: "story", line, value });
  const after = (...inputs) => inputs.reduce((journal, input) => journalOf(journal, input, 0), undefined);
  const study = scene({ at: "room", puzzle: "study" });

  test("it is the same whether the mode's code comes before its messages or after", () => {
    const inputs = [story("intro"), study, story("study.hint3", "4")];
    const seated = { ...START, session: { role: "player", slot: 1 }, lobby: { settings: { mode: "expedition" } } };
    const fold = (state, list, mode) =>
      list.reduce((it, input) => reduce(it, input, { now: 0, modeOf: () => mode }), state);
    const late = fold(fold(seated, inputs, undefined), [{ t: "mode_loaded" }], { reduce: journalOf });
    expect(late).toEqual(fold(seated, inputs, { reduce: journalOf }));
    expect(late.match.part.lines).toEqual([{ line: "intro" }, { line: "study.hint3", value: "4" }]);
  });

  test("a panel opens on arrival, stays shut once left, and keeps what was found out, but no half-made answer", () => {
    const searched = { t: "panel", change: { device: { searched: [2], code: "8" } } };
    expect(after(study, searched, study)).toMatchObject({ entered: true, device: { searched: [2] } });
    const left = after(study, searched, { t: "panel", change: { entered: false } }, study);
    expect([isOpen(left), left.device]).toEqual([false, { searched: [2] }]);
    expect(after(study, searched, { ...study, scene: { ...study.scene, at: undefined } }).device).toEqual({});
  });

  test("lines that come together are read together, without small talk, until a view ends the answer", () => {
    const linesAfter = (...inputs) => after(...inputs).lines.map(({ line }) => line);
    const together = [story("balloon.wait"), story("ride.rises"), story("fish.fat"), story("fuel.low")];
    expect(linesAfter(...together)).toEqual(["ride.rises", "fuel.low"]);
    expect(linesAfter(...together, { t: "view" }, story("balloon.wait"))).toEqual(["balloon.wait"]);
  });
});
