// Joins the connection to the reducer, and gives the screens its state as signals.
import { createEffect, createMemo, createRoot, createSignal, getOwner, onCleanup, untrack } from "solid-js";
import type { Intent } from "../../modules/protocol/commands";
import type { ServerMessage } from "../../modules/protocol/messages";
import type { Slot } from "../../modules/protocol/things";
import { CLOSE } from "../../modules/shared/protocol";
import { slotsOf } from "../../modules/shared/slots";
import { showCast, type Cast } from "../art/cast";
import { framesOfHero } from "../art/heroes";
import { reduce, type Context, type Input } from "../state/reduce";
import {
  playersOnShow,
  resultOf,
  savedState,
  screenOf,
  START,
  type ConnectionStatus,
  type State,
} from "../state/state";
import { readStored, writeStored } from "../storage";
import { Connection, SILENCE_MS } from "./connection";
import { Repeats } from "./repeats";

const [state, setState] = createSignal(START);

/** A piece of the state, whose readers run again only when that piece changes. It lives as long as the page. */
export const select = <Piece>(pick: (state: State) => Piece) => createRoot(() => createMemo(() => pick(state())));

export const connection = select((it) => it.connection);
const lostAt = select((it) => it.lostAt);
export const dismissal = select((it) => it.session.dismissal);
export const role = select((it) => it.session.role);
export const slot = select((it) => it.session.slot);
export const lobby = select((it) => it.lobby);
export const party = select((it) => it.party);
export const waiting = select((it) => it.waiting);
export const countdown = select((it) => it.match.countdown);
export const view = select((it) => it.match.view);
export const paused = select((it) => it.match.pause);
export const result = select(resultOf);
export const shownScreen = select(screenOf);

export const phase = () => lobby()?.phase;
/** The slots of the chosen mode, taken or not. */
export const slots = () => slotsOf(lobby()?.players ?? []);
export const seatOf = (who: Slot) => lobby()?.players[who - 1];
/** The player's own slot, for screens that only players see. */
export const me = (): Slot => slot() ?? 1;

type Listener = (message: ServerMessage, before: State, after: State) => void;

const repeats = new Repeats();
const listeners = new Set<Listener>();
let modeOf: Context["modeOf"] = () => undefined;
let socket: Connection | undefined;
let token: string | undefined;
let seq = 0;
let clockOffset = 0;
let heardAt = 0;

const [unsent, setUnsent] = createSignal(0);
/** How many commands could not be sent since the connection went. */
export { unsent };

/** The server's clock, to within the connection's delay. */
export const liveNow = () => performance.now() + clockOffset;

/** The time that screens show. It stands still without a connection, since the page cannot know what has ended. */
export const serverNow = () => lostAt() ?? liveNow();

export function dispatch(input: Input, now = liveNow()): void {
  setState((before) => untrack(() => reduce(before, input, { now, modeOf })));
}

/**
 * For what happens once and does not last: a sound, a toast, an answer. A listener changes no state, so their order
 * does not matter. Inside a component, it ends with the component.
 */
export function onMessage(listener: Listener): void {
  listeners.add(listener);
  if (getOwner()) onCleanup(() => listeners.delete(listener));
}

/**
 * Returns the command's `seq`, which comes back as a view's `ack` or in an error. One that still awaits its answer is
 * not sent again, unless it is `rapid`: meant to be given several times running.
 */
export function send(intent: Intent, rapid = intent.t === "move"): number {
  if (connection() !== "online") setUnsent((count) => count + 1);
  else if (repeats.admit(intent, seq + 1) || rapid) socket?.send({ ...intent, seq: ++seq });
  return seq;
}

/** A sleeping phone notices a loss late, so it is dated by the last message. */
const report = (connection: ConnectionStatus) =>
  dispatch({ t: "connection", connection }, Math.min(liveNow(), heardAt + SILENCE_MS));

function receive(message: ServerMessage): void {
  if ("now" in message) clockOffset = message.now - performance.now();
  heardAt = liveNow();
  if (message.t === "error" && message.code === "replaced") return yieldSession();
  if (message.t === "error" && message.code === "server_full") return backOff(message.retry);
  if (message.t === "welcome") {
    // Commands may have been sent after the one that this answers, so never lower `seq`.
    seq = message.token === token ? Math.max(seq, message.seq) : message.seq;
    token = message.token;
    setUnsent(0);
    writeStored("token", token, "sessionStorage");
  }
  repeats.receive(message);
  const before = state();
  dispatch(message);
  const after = state();
  for (const listener of [...listeners]) listener(message, before, after);
}

/** Handles `server_full`: reconnects in `retry` ms, ±25%. */
function backOff(retry?: number): void {
  // An observer's slot was freed with its connection. Reconnect with a new session, which the server admits ahead of
  // idle guests.
  if (role() === "observer") return connect("");
  // A page with a seat or a queue place retries once at the usual pace before it backs off.
  if (retry && (role() === "guest" || connection() === "full")) socket?.retryAfter(retry);
  report("full");
}

function yieldSession(): void {
  socket?.stop();
  report("replaced");
}

function lose(code?: number): void {
  if (code === CLOSE.replaced) yieldSession();
  else report(code === CLOSE.tryLater ? "full" : "lost");
}

/** Connects as this tab's session, or as the one whose token is given; an empty token starts a new one. */
export function connect(as = token ?? readStored("token", "sessionStorage")): void {
  if (socket && as !== token) dispatch({ t: "switch" });
  token = as || undefined;
  report("connecting");
  socket ??= new Connection({
    opened: () => socket?.send({ t: "hello", token }),
    received: receive,
    lost: lose,
    suspended: () => report("connecting"),
  });
  socket.open();
}

/**
 * Saves the state to session storage whenever the tab may be closed. Restores it after a reload, or when the browser
 * brings an older page back from its cache.
 */
function keepAcrossReloads(): void {
  let own = "";
  const store = (text: string) => writeStored("state", (own = text), "sessionStorage");
  const save = () => store(JSON.stringify(savedState(state(), liveNow())));
  const restore = () => {
    const kept = readStored("state", "sessionStorage");
    if (kept && kept !== own) {
      token = readStored("token", "sessionStorage");
      setState(JSON.parse(kept) as State);
      socket?.open();
    }
    // Delete the copy once it is read, so that a crash or a full storage never leaves a stale one.
    store("");
  };
  restore();
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", () => (document.hidden ? save() : restore()));
}

/** Somebody who leaves in the middle of a match keeps their hero, since their points and their marks stay. */
function followCast(): void {
  const cast = createMemo<Cast>(
    (before) => playersOnShow(state()).map((player, index) => (player ? { hero: player.hero } : before[index])),
    [],
    { equals: (a, b) => JSON.stringify(a) === JSON.stringify(b) },
  );
  showCast(cast);
  // Fetch their pictures before a screen needs them.
  createEffect(() => cast().forEach((player) => framesOfHero(player?.hero ?? 1)));
}

/** Called once. `modes` is an argument because the modes' code imports this store. */
export function start(modes: Context["modeOf"]): void {
  modeOf = modes;
  followCast();
  keepAcrossReloads();
  connect();
}
