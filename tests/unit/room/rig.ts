// The whole room on a fake clock, with fake sockets.
import { MODES } from "../../../modules/modes";
import { GameServer } from "../../../modules/room/game-server";
import { drawnMaze } from "../match/rig";

function fakeClock() {
  let time = 0;
  const soon = [];
  const timers = [];
  function fireNext(by) {
    const [next] = timers.toSorted((a, b) => a.at - b.at);
    if (!next || next.at > by) return false;
    time = Math.max(time, next.at);
    next.clear();
    next.callback();
    for (const task of soon.splice(0)) task();
    return true;
  }
  return {
    now: () => time,
    /** Runs a task once the timer that is firing has returned. */
    soon: (task) => soon.push(task),
    timer(callback) {
      const timer = {
        at: Infinity,
        callback,
        set: (delay) => (timer.at = time + delay),
        clear: () => timer.set(Infinity),
      };
      timers.push(timer);
      return timer;
    },
    /** One turn of the event loop: fires the first timer that is due. */
    turn: () => fireNext(time),
    /** Moves on, firing each timer at its own time. */
    pass(ms) {
      const end = time + ms;
      while (fireNext(end));
      time = end;
    },
    /** Moves on with no timer firing, as when the machine is busy. */
    jump: (ms) => (time += ms),
  };
}

/** Player 1 wins with "www", and Player 2 with "eee". */
const corridor = () => drawnMaze("Aa1v...2bB", "..........");

/** Every mode as the bare race, which a drawn maze can hold, and with this bot. */
export function bareModes(brain = { due: Infinity, hear() {}, refused() {}, think() {} }) {
  return Object.fromEntries(
    Object.entries(MODES).map(([name, mode]) => [name, { ...mode, rules: MODES.classic.rules, bot: () => brain }]),
  );
}

/** Follows each call into the game with the turns that its news and maps take, as an idle event loop would. */
function takeTurnsAtOnce(game, clock) {
  function follow(target, methods) {
    for (const method of methods) {
      const call = target[method].bind(target);
      target[method] = (...args) => {
        const answer = call(...args);
        while (game.room.state.sendPending && clock.turn());
        return answer;
      };
    }
    return target;
  }
  const connect = game.connect.bind(game);
  game.connect = (peer) => follow(connect(peer), ["receive", "drained", "closed"]);
  follow(game, ["free", "forget", "interrupt", "setDefaultMode"]);
}

/** With `turnByTurn`, news and maps wait until the test calls `clock.turn` or `clock.pass`. */
export function rig({ turnByTurn = false, ...dependencies } = {}) {
  const clock = fakeClock();
  const log = [];
  let chance = 0;
  const game = new GameServer(clock, {
    options: { cooldown: 0 },
    random: () => Math.imul(++chance, 2654435761) >>> 0,
    log: (line) => log.push(line),
    makeMaze: corridor,
    modes: bareModes(),
    historyWriter: { begin() {}, note() {}, noteMove() {}, finish: () => 7 },
    getAddress: () => ({ address: "http://192.0.2.1" }),
    ...dependencies,
  });
  if (!turnByTurn) takeTurnsAtOnce(game, clock);

  function open(device = undefined) {
    const client = {
      texts: [],
      /** Those of `texts` that the shell was told it may frame once. */
      shared: [],
      inbox: [],
      seq: 0,
      token: undefined,
      closeCode: undefined,
      silent: false,
      backlog: 0,
      mapRoom: undefined,
      listener: undefined,
      /** Each of these returns what the client was sent in answer. */
      sendText(text) {
        const from = client.inbox.length;
        client.listener.receive(text, Buffer.byteLength(text));
        return client.inbox.slice(from);
      },
      send: (message) => client.sendText(JSON.stringify({ v: 1, ...message })),
      command: (intent) => client.send({ seq: ++client.seq, ...intent }),
      /** The error code for a command, or undefined if it was not refused. */
      refusal: (intent) => client.command(intent).find((message) => message.t === "error")?.code,
      walk: (route) => [...route].flatMap((dir) => client.command({ t: "move", dir })),
      all: (type) => client.inbox.filter((message) => message.t === type),
      last: (type) => client.inbox.findLast((message) => message.t === type),
      close: () => client.listener.closed(),
    };
    client.listener = game.connect({
      device,
      get backlog() {
        return client.backlog;
      },
      send(text, shared) {
        if (shared) client.shared.push(text);
        const message = JSON.parse(text);
        if (message.t === "welcome") [client.token, client.seq] = [message.token, message.seq];
        client.texts.push(text);
        client.inbox.push(message);
      },
      get mapRoom() {
        return client.mapRoom;
      },
      ping: () => client.silent || clock.soon(() => client.listener.heard()),
      close: (code) => (client.closeCode = code),
    });
    return client;
  }

  function hello(token = undefined, device = undefined) {
    const client = open(device);
    client.send({ t: "hello", token });
    return client;
  }

  function join(fields) {
    const client = hello();
    client.command({ t: "join", ...fields });
    return client;
  }

  const player = (name) => join({ role: "player", name });
  const observer = () => join({ role: "observer" });
  const queued = (name) => join({ role: "queue", name });
  return { game, clock, log, open, hello, player, observer, queued, phase: () => game.health().phase };
}

/** Two players and an observer in the lobby. */
export function seated(dependencies = {}) {
  const room = rig(dependencies);
  return { ...room, first: room.player("Аня"), second: room.player("Боря"), screen: room.observer() };
}

/** The same, at the instant that play begins. */
export function racing(dependencies = {}, settings = undefined, mode = undefined) {
  const room = seated(dependencies);
  if (settings) room.first.command({ t: "configure", ...settings });
  room.first.command({ t: "start", mode });
  room.clock.pass(3000);
  return room;
}

/** The same, after Player 1 has won. */
export function finished() {
  const room = racing();
  room.first.walk("www");
  room.clock.pass(201);
  return room;
}
