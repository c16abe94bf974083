import fc from "fast-check";
import { expect, test } from "vitest";
import { isOpen } from "../../../client/expedition/reduce";
import { createFeed } from "../../../client/observer/feed";
import { atResult, playedAt, resultOf, screenOf } from "../../../client/state/state";
import { loadMazeMaker } from "../../../host/maze";
import { MODES } from "../../../modules/modes";
import { rig } from "../room/rig";
import { openParty, openTabs } from "./tab";

const makeMaze = loadMazeMaker();

/** What the big screen draws from its log: the things, the players with their scenes and figures, and the trails. */
function drawn({ map, entries }) {
  const feed = createFeed(map, {});
  for (const { update, time } of entries) feed.take(update, time);
  const { things, players, race } = feed.match();
  return {
    things: things.map(({ kind, x, y, owner }) => `${kind} ${x} ${y} ${owner}`).sort(),
    players: players.map((player, index) => ({ ...player, ...race.figures(index + 1), marks: player.marks.join() })),
  };
}

/** Everything but what only times a toast or joins two lines. */
function lasting(state, now) {
  const { connection, session, lobby, match } = state;
  const screen = screenOf(state);
  return {
    screen,
    connection,
    session,
    // The room itself withdraws the offer of a rematch from a player who goes.
    lobby: {
      ...lobby,
      elapsed: undefined,
      players: lobby.players.map((seat) => seat && { ...seat, rematch: undefined }),
    },
    result: resultOf(state),
    pause: match.pause && [match.pause.slot, match.pause.deadline],
    startsAt: lobby.phase === "countdown" && match.countdown.startsAt,
    play: screen === "running" && [
      match.view,
      match.standEmpty,
      match.bearing,
      match.scene,
      match.part && { ...match.part, heardAt: undefined },
    ],
    watched: match.log && [drawn(match.log), playedAt(match.clock, now)],
  };
}

/** Each action is skipped where it makes no sense, or refused by the room. */
function party(mode, seed) {
  const room = rig({ modes: MODES, makeMaze, options: { cooldown: 0, seed } });
  const bots = {};
  const all = openTabs(room, (slot, message) => {
    if (slot && message.t === "countdown") bots[slot] = MODES[mode].bot({ slot, level: "hard", cooldown: 0, seed });
    if (["view", "scene", "event"].includes(message.t)) bots[slot]?.hear(message, room.clock.now());
    if (message.t === "error") bots[slot]?.refused(message.code, room.clock.now());
  });
  const { tabs, first, pass } = all;
  const away = new Set();
  const present = () => tabs.filter((tab) => !away.has(tab));
  const start = () => first.command({ t: "start", mode });
  first.command({ t: "configure", mode, map: "short" });
  start();

  const actions = {
    run(_, amount) {
      for (let turn = 0; turn < amount && room.phase() !== "result" && room.phase() !== "lobby"; turn++) {
        for (const tab of present()) {
          const bot = room.phase() === "running" && bots[tabs.indexOf(tab) + 1];
          const command = bot && bot.due <= room.clock.now() && bot.think(room.clock.now());
          if (command) tab.command(command);
        }
        pass(100);
      }
    },
    wait: (_, amount) => pass(50 * amount),
    fiddle(tab, amount) {
      const change =
        amount % 3 ? { device: { searched: [amount % 6], code: `${amount}` } } : { entered: amount % 2 > 0 };
      if (screenOf(tab.state) === "running") tab.dispatch({ t: "panel", change });
    },
    drop: (tab) => tab.command({ t: "drop" }),
    resign: (tab) => tab.command({ t: "resign" }),
    again() {
      if (!away.has(first) && room.phase() === "lobby") start();
      for (const tab of present()) tab.command({ t: "rematch" });
    },
    toLobby(tab) {
      if (!resultOf(tab.state) || !tab.state.session.slot) return;
      tab.dispatch({ t: "dismiss" });
      tab.command({ t: "lobby" });
    },
    cut(tab) {
      away.add(tab);
      tab.disconnect();
    },
  };

  function perform(name, who, amount) {
    const tab = tabs[who];
    if (away.delete(tab)) tab.connect();
    actions[name](tab, amount);
    // A mode may leave its news to an alarm that is due at once.
    pass(0);
  }

  /** The room answers a player's reload by calling off a countdown, and in a pause by starting their wait anew. */
  const reloadable = () =>
    present().filter((tab) => !tab.state.session.slot || !["countdown", "paused"].includes(room.phase()));
  return { room, perform, reloadable };
}

const action = fc.tuple(
  fc.constantFrom(..."run run run run run run run fiddle fiddle wait drop cut resign again again toLobby".split(" ")),
  fc.nat(2),
  fc.nat(400).map((amount) => 400 - amount),
);

const OWN_STATES = { classic: ["bare stand", "compass"], duel: ["spark", "crown"], expedition: ["device"] };

test.each(Object.keys(OWN_STATES))("whatever the %s match, what lasts of a page's state survives a reload", (mode) => {
  const met = new Set();
  fc.assert(
    fc.property(fc.nat(), fc.array(action, { minLength: 10, maxLength: 14 }), (seed, script) => {
      const { room, perform, reloadable } = party(mode, seed);
      for (const step of script) {
        perform(...step);
        for (const tab of reloadable()) {
          const before = lasting(tab.state, room.clock.now());
          tab.reload();
          expect(lasting(tab.state, room.clock.now())).toEqual(before);

          const { part, scene, standEmpty, bearing } = tab.state.match;
          met.add(`${before.screen} ${room.phase()}`);
          if (standEmpty) met.add("bare stand");
          if (bearing) met.add("compass");
          if (part?.device?.code && isOpen(part)) met.add("device");
          if (scene?.spark) met.add("spark");
          if (scene?.crown) met.add("crown");
        }
      }
    }),
    { seed: 32, numRuns: 12, endOnFailure: true },
  );
  // The property says nothing of states that the matches never reach.
  const wanted = ["running running", "result result", "result lobby", "observer paused", "observer result"];
  expect([...met]).toEqual(expect.arrayContaining([...wanted, ...OWN_STATES[mode]]));
});

test("whatever the evening, a page's place, the queue, the table and an unread result survive a reload", () => {
  const names = ["Аня", "Боря", "Вера", "Гоша", "Даша"];
  const actions = {
    wait: (_, room) => room.clock.pass(8000),
    walk: (tab) => tab.command({ t: "move", dir: tab.state.session.slot === 1 ? "w" : "e" }),
    start: (tab) => tab.command({ t: "start" }),
    resign: (tab) => tab.command({ t: "resign" }),
    onward: (tab) => tab.command({ t: "lobby" }),
    read: (tab) => resultOf(tab.state) && !atResult(tab.state) && tab.dispatch({ t: "dismiss" }),
    leave: (tab) => tab.command({ t: "leave" }),
    join: (tab, _, name) => tab.command({ t: "join", role: "queue", name }),
    lock: (tab) => tab.disconnect(),
  };
  const kept = ({ session, party, waiting, ...state }, now) => ({
    screen: screenOf({ session, ...state }),
    session,
    party,
    result: resultOf(state),
    place: waiting && [waiting.place, waiting.next],
    match: waiting?.match && {
      ...waiting.match,
      elapsed: waiting.match.elapsed + (state.lobby.phase === "running" ? now - waiting.now : 0),
    },
  });
  const name = fc.constantFrom(
    ..."wait wait wait wait walk walk walk start resign onward read leave join lock".split(" "),
  );
  const met = new Set();
  fc.assert(
    fc.property(fc.array(fc.tuple(name, fc.nat(names.length - 1)), { minLength: 40, maxLength: 50 }), (script) => {
      const room = rig();
      const tabs = openParty(room, names);
      for (const [action, who] of script) {
        if (tabs[who].state.connection !== "online") tabs[who].connect();
        actions[action](tabs[who], room, names[who]);
        for (const tab of tabs) {
          const { connection, session } = tab.state;
          if (connection !== "online" || (session.slot && room.phase() === "countdown")) continue;
          const before = kept(tab.state, room.clock.now());
          tab.reload();
          expect(kept(tab.state, room.clock.now())).toEqual(before);
          met.add(`${session.role} ${before.screen} ${room.phase()}`);
        }
      }
    }),
    { seed: 32, numRuns: 15, endOnFailure: true },
  );
  const waits = ["lobby", "countdown", "running", "paused", "result"].map((phase) => `queue queue ${phase}`);
  expect([...met]).toEqual(expect.arrayContaining([...waits, "queue result lobby", "player result result"]));
});
