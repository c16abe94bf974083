import { expect, test } from "vitest";
import { playedAt, START } from "../../../client/state/state";
import { rig } from "../room/rig";
import { openTabs } from "./tab";

function running() {
  const room = rig();
  const all = openTabs(room);
  all.first.command({ t: "start" });
  all.pass(3000);
  const clocks = () => all.tabs.map(({ state }) => playedAt(state.match.clock, room.clock.now()));
  return { ...all, clocks };
}

test("every page's clock counts play alone, through a pause and a reload, and ends at the match's duration", () => {
  const { first, second, pass, clocks } = running();
  pass(4000);
  second.disconnect();
  pass(9000);
  expect(clocks()[0]).toBe(4000);
  second.connect();
  pass(1000);
  first.reload();
  pass(500);
  expect(clocks()).toEqual([5500, 5500, 5500]);
  first.command({ t: "resign" });
  expect(first.state.result.duration).toBe(5500);
});

test("a new tab that takes the seat, and so has kept nothing, shows the right time", () => {
  const { first, pass, clocks } = running();
  pass(4000);
  first.disconnect();
  first.state = { ...START, session: first.state.session };
  pass(2000);
  first.connect();
  pass(1000);
  expect(clocks()).toEqual([5000, 5000, 5000]);
});
