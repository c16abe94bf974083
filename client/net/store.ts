// What the server last said, as signals, and the way to answer it.
import { batch, createSignal, getOwner, onCleanup } from "solid-js";
import type { Intent } from "../../modules/protocol/commands";
import type { Countdown, Lobby, Paused, Result, Role, ServerMessage, View } from "../../modules/protocol/messages";
import type { Slot } from "../../modules/protocol/things";
import { recall, remember } from "../storage";
import { Link } from "./link";

export type Connection = "connecting" | "online" | "lost" | "full" | "replaced";

/** A result with the seats as they were, since it stays on screen after somebody leaves. */
export interface Ending extends Result {
  slot: Slot | null;
  players?: Lobby["players"];
}

const [connection, setConnection] = createSignal<Connection>("connecting");
const [role, setRole] = createSignal<Role>("guest");
const [slot, setSlot] = createSignal<Slot | null>(null);
const [lobby, setLobby] = createSignal<Lobby>();
const [countdown, setCountdown] = createSignal<Countdown>();
const [view, setView] = createSignal<View>();
const [paused, setPaused] = createSignal<Paused>();
const [result, setResult] = createSignal<Ending>();
export { connection, countdown, lobby, paused, result, role, slot, view };

export const phase = () => lobby()?.phase;
export const seatOf = (who: Slot) => lobby()?.players[who - 1];
export const other = (who: Slot): Slot => (who === 1 ? 2 : 1);
/** The player's own slot, for screens that only players see. */
export const me = (): Slot => slot() ?? 1;

const listeners = new Set<(message: ServerMessage) => void>();
const held: ServerMessage[] = [];
let holds = 0;
let link: Link | undefined;
let token: string | undefined;
let seq = 0;
let clockOffset = 0;

/** The server's clock, to within the link's delay. */
export const serverNow = () => performance.now() + clockOffset;

/** Hears every message, after the signals have taken it in. Inside a component, it ends with the component. */
export function onMessage(listener: (message: ServerMessage) => void): void {
  listeners.add(listener);
  if (getOwner()) onCleanup(() => listeners.delete(listener));
}

/** Returns the command's `seq`, which comes back as a view's `ack` or in an error. */
export function send(intent: Intent): number {
  seq++;
  if (connection() === "online") link?.send({ ...intent, seq });
  return seq;
}

/** Keeps messages back until `loading` ends, so that code which is on its way misses none of them. */
export function holdMessages(loading: Promise<unknown>): void {
  holds++;
  void Promise.allSettled([loading]).then(() => {
    holds--;
    deliver();
  });
}

function deliver(): void {
  while (holds === 0) {
    const message = held.shift();
    if (!message) return;
    batch(() => apply(message));
    for (const listener of [...listeners]) listener(message);
  }
}

/** A result is kept, even back in the lobby, until this or the next countdown. */
export function forgetMatch(): void {
  for (const clear of [setCountdown, setView, setPaused, setResult]) (clear as () => void)();
}

function apply(message: ServerMessage): void {
  switch (message.t) {
    case "welcome":
      if (message.token !== token || message.role !== role()) forgetMatch();
      // Commands sent since the one that this answers have used up numbers too.
      seq = message.token === token ? Math.max(seq, message.seq) : message.seq;
      token = message.token;
      remember("token", token, "sessionStorage");
      setRole(message.role);
      setSlot(message.slot);
      setConnection("online");
      break;
    case "lobby":
      if (message.phase !== "paused") setPaused();
      if (message.phase !== "result" && message.phase !== "lobby") setResult();
      setLobby(message);
      break;
    case "countdown":
      forgetMatch();
      setCountdown(message);
      break;
    case "view":
      setView(message);
      break;
    case "paused":
      setPaused(message);
      break;
    case "resumed":
      setPaused();
      break;
    case "result":
      setPaused();
      if (result()?.seed !== message.seed) setResult({ ...message, slot: slot(), players: lobby()?.players });
  }
}

function receive(message: ServerMessage): void {
  if ("now" in message) clockOffset = message.now - performance.now();
  if (message.t === "error" && message.code === "replaced") yieldSession();
  else if (message.t === "error" && message.code === "server_full") setConnection("full");
  else {
    held.push(message);
    deliver();
  }
}

function yieldSession(): void {
  link?.stop();
  setConnection("replaced");
}

function lose(code?: number): void {
  if (code === 4001) yieldSession();
  else if (code === 1013) setConnection("full");
  else if (connection() !== "full") setConnection("lost");
}

/** Connects as this tab's session, or as the one whose token is given; an empty token starts a new one. */
export function connect(as = token ?? recall("token", "sessionStorage")): void {
  token = as || undefined;
  setConnection("connecting");
  link ??= new Link({ opened: () => link?.send({ t: "hello", token }), received: receive, lost: lose });
  link.open();
}
