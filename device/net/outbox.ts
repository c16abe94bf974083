// What one connection has yet to send. It is in C, since every message to every client passes it: outbox.h describes it.

export interface Wire {
  /** Returns the room left. If the connection has failed, it returns undefined or throws. */
  write(bytes: ArrayBuffer): number | undefined;
}

/** Must be called once, before the first outbox is made. */
export const prepareOutboxes = native<(pieceBytes: number, writesInFlight: number) => void>("xs_outboxes_prepare");

/** The backlogs of all connections together. A long message that waits for several of them counts once. */
export const queuedBytes = native<() => number>("xs_outboxes_queued");

export class Outbox extends Native("xs_outbox_destructor") {
  /** Read by the C code. */
  readonly socket: Wire;

  constructor(socket: Wire) {
    super();
    this.socket = socket;
    this.open();
  }

  /** The bytes that may be written now. */
  get room(): number {
    return native("xs_outbox_room").call(this);
  }

  /** Queued bytes. */
  get backlog(): number {
    return native("xs_outbox_backlog").call(this);
  }

  /** True once a write has failed; nothing more is sent. */
  get broken(): boolean {
    return native("xs_outbox_broken").call(this);
  }

  /** Whether the far end has acknowledged everything. */
  get delivered(): boolean {
    return native("xs_outbox_delivered").call(this);
  }

  /** Returns false if the bytes went through the queue, or the connection has failed. */
  send(bytes: Uint8Array): boolean {
    return native("xs_outbox_send").call(this, bytes);
  }

  /** The same for a string, which goes as one WebSocket frame, with no copy in the XS heap. */
  sendText(text: string): boolean {
    return native("xs_outbox_send_text").call(this, text);
  }

  /** Takes the socket's report of its room. Returns true if anything was waiting for it. */
  writable(room: number): boolean {
    return native("xs_outbox_writable").call(this, room);
  }

  /** Frees all that is unsent. */
  abandon(): void {
    return native("xs_outbox_abandon").call(this);
  }

  private open(): void {
    return native("xs_outbox_open").call(this);
  }
}
