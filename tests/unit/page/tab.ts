// A browser tab with no browser: the page's real reducer, on a connection to the real room.
import { reduce as expedition } from "../../../client/expedition/reduce";
import { reduce } from "../../../client/state/reduce";
import { savedState, START } from "../../../client/state/state";

const MODES = { classic: {}, duel: {}, hunt: {}, expedition: { reduce: expedition } };

export function openTab({ game, clock }, hear = (_message) => undefined) {
  let link;
  let seq = 0;
  let hasCode = true;
  const send = (message) => {
    const text = JSON.stringify({ v: 1, ...message });
    if (!link.dead) link.listener.receive(text, Buffer.byteLength(text));
  };
  const receive = (message) => {
    tab.dispatch(message);
    hear(message);
  };

  const tab = {
    state: START,
    dispatch(input) {
      const modeOf = (name) => (hasCode ? MODES[name] : undefined);
      tab.state = reduce(tab.state, input, { now: clock.now(), modeOf });
    },
    command: (intent) => send({ ...intent, seq: ++seq }),
    connect() {
      const own = (link = { dead: false, listener: undefined });
      own.listener = game.connect({
        backlog: 0,
        send: (text) => own.dead || receive(JSON.parse(text)),
        ping: () => own.dead || clock.soon(() => own.listener.heard()),
        close: () => undefined,
      });
      send({ t: "hello", token: tab.state.session.token });
    },
    /** The link carries nothing more either way, and the server is left to find that out. */
    cut() {
      link.dead = true;
      tab.dispatch({ t: "connection", connection: "lost" });
    },
    disconnect() {
      if (!link.dead) link.listener.closed();
      tab.cut();
    },
    /** The whole snapshot comes before the mode's code does, which is the harder order. */
    reload() {
      tab.disconnect();
      tab.state = JSON.parse(JSON.stringify(savedState(tab.state)));
      hasCode = false;
      tab.connect();
      hasCode = true;
      tab.dispatch({ t: "mode_loaded" });
    },
  };
  tab.connect();
  return tab;
}

/** Two players' tabs and an observer's, in the lobby of a rig's room. */
export function openTabs(room, hear = (_slot, _message) => undefined) {
  const tabs = [1, 2, null].map((slot) => openTab(room, (message) => hear(slot, message)));
  const [first, second, screen] = tabs;
  first.command({ t: "join", role: "player", name: "Аня" });
  second.command({ t: "join", role: "player", name: "Боря" });
  screen.command({ t: "join", role: "observer" });
  return { tabs, first, second, screen, pass: room.clock.pass };
}

/** Tabs that have each pressed the one button, in this order. */
export const openParty = (room, names: string[]) =>
  names.map((name) => {
    const tab = openTab(room);
    tab.command({ t: "join", role: "queue", name });
    return tab;
  });
