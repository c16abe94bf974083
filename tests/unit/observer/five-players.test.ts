import { expect, test } from "vitest";
import { digestOf } from "../../../client/big-screen/digest";
import { createFeed } from "../../../client/observer/feed";
import { SEEN } from "../../../client/observer/watched-match";
import { stillMatch } from "../history/states";

test("a match of five has a trail, a lane and a theft count for each player", () => {
  const players = [0, 1, 2, 3, 4].map((index) => ({ x: 3 * index, y: 0, carrying: null, vision: 0 }));
  const map = { ...stillMatch().map, players };
  const entries = [
    { t: "patch", players: players.with(4, { x: 12, y: 1, carrying: 1, vision: 0 }) },
    { t: "event", kind: "pickup", slot: 5, owner: 1 },
  ].map((update) => ({ time: 100, update }));
  const feed = createFeed(map, {});
  feed.load(map, entries);

  const seen = feed.match().players.map(({ marks }) => !!(marks[15] & SEEN));
  expect(seen).toEqual([false, false, false, false, true]);
  expect([feed.match().player(5).steps, feed.match().race.figures(5).thefts]).toEqual([1, 1]);
  // The theft is a secret, so the fifth lane has no key.
  expect(digestOf({ map, entries }, {}).stages).toEqual(Array(5).fill({ carrying: null }));
});
