// Keeps pages connected, and their idea of the server's time right, while a test moves the server's clock on.
import type { BrowserContext, Page } from "@playwright/test";
import { PROTOCOL_VERSION } from "../../modules/shared/protocol";
import type { ServerClock } from "./clock";

const KEEP_SOCKET = `{
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text) { send.call((window.lastSocket = this), text); };
}`;

/** The `ping` that the page itself would send. The `pong` tells it the server's time. */
const PING = `new Promise((resolve) => {
  const socket = window.lastSocket;
  if (!socket || socket.readyState !== socket.OPEN) return resolve();
  const listening = new AbortController();
  const finish = () => (listening.abort(), resolve());
  socket.addEventListener("message", ({ data }) => JSON.parse(data).t === "pong" && finish(), listening);
  socket.addEventListener("close", finish, listening);
  socket.send('{"v":${PROTOCOL_VERSION},"t":"ping"}');
})`;

const clocks = new WeakMap<BrowserContext, ServerClock>();

/** The clock of the server that the page was opened at, if a test can move it. */
export const clockOf = (page: Page) => clocks.get(page.context());

// A page that closes or navigates meanwhile has no connection to keep.
const roundTrip = (page: Page) => page.evaluate(PING).catch(() => undefined);

export async function followClock(context: BrowserContext, clock: ServerClock) {
  await context.addInitScript(KEEP_SOCKET);
  clocks.set(context, clock);
  clock.roundTrips.add(() => Promise.all(context.pages().map(roundTrip)));
}
