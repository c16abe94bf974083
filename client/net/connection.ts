// One WebSocket that keeps itself alive. It knows nothing of the game.
import type { ClientMessage } from "../../modules/protocol/commands";
import type { ServerMessage } from "../../modules/protocol/messages";
import { PROTOCOL_VERSION } from "../../modules/shared/protocol";

const PING_MS = 2000;
/** After a phone unlocks, its socket may look open but be dead. This much silence counts as a lost connection. */
export const SILENCE_MS = 5000;
const WAKE_MS = 1500;
const RETRY_MS = { first: 250, last: 3000 };

/** Adds ±25%, so that pages do not all reconnect at once after the board reboots. */
const jitter = (ms: number) => ms * (0.75 + Math.random() / 2);

export interface ConnectionEvents {
  opened(): void;
  received(message: ServerMessage): void;
  lost(code?: number): void;
  /** The page has been left or frozen. It connects again when it is next seen. */
  suspended?(): void;
}

export class Connection {
  private readonly events: ConnectionEvents;
  private socket: WebSocket | undefined;
  private timer: number | undefined;
  private wait = RETRY_MS.first;
  private stopped = false;
  private retryAt = 0;

  constructor(events: ConnectionEvents) {
    this.events = events;
    document.addEventListener("visibilitychange", () => this.wake());
    addEventListener("online", () => this.wake());
    addEventListener("pageshow", (event) => event.persisted && this.wake());
    // Close the socket of a frozen page. The browser would keep answering pings, and the server would think that the
    // player is there.
    addEventListener("pagehide", () => this.suspend());
    document.addEventListener("freeze", () => this.suspend());
  }

  open(): void {
    this.stop();
    this.stopped = false;
    this.retryAt = 0;
    const socket = (this.socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws`));
    socket.onopen = () => this.events.opened();
    socket.onclose = ({ code }) => this.lose(code);
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data as string) as ServerMessage;
      if (message.t === "welcome") this.wait = RETRY_MS.first;
      this.after(PING_MS, () => this.probe(SILENCE_MS - PING_MS));
      this.events.received(message);
    };
    this.after(SILENCE_MS, () => this.lose());
  }

  /** Closes without retrying. The handlers are removed first, because a dead socket never reports its close. */
  stop(): void {
    const socket = this.socket;
    this.stopped = true;
    this.socket = undefined;
    clearTimeout(this.timer);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  /** Closes, and reconnects after `ms` ±25%. It never reconnects while the page is hidden. */
  retryAfter(ms: number): void {
    this.stop();
    this.stopped = false;
    this.retryAt = Date.now() + jitter(ms);
    this.wake();
  }

  send(message: ClientMessage): void {
    if (this.socket?.readyState === WebSocket.OPEN)
      this.socket.send(JSON.stringify({ v: PROTOCOL_VERSION, ...message }));
  }

  private after(ms: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(action, ms);
  }

  private probe(timeout: number): void {
    this.send({ t: "ping" });
    this.after(timeout, () => this.lose());
  }

  private lose(code?: number): void {
    this.stop();
    this.stopped = false;
    this.after(jitter(this.wait), () => this.open());
    this.wait = Math.min(this.wait * 2, RETRY_MS.last);
    this.events.lost(code);
  }

  private suspend(): void {
    if (this.stopped) return;
    this.stop();
    this.stopped = false;
    this.events.suspended?.();
  }

  private wake(): void {
    if (document.hidden || this.stopped) return;
    const rest = this.retryAt - Date.now();
    if (rest > 0) this.after(rest, () => this.wake());
    else if (!this.socket) this.open();
    else if (this.socket.readyState === WebSocket.OPEN) this.probe(WAKE_MS);
  }
}
