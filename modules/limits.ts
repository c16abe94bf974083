// Every bound on a buffer, queue, table or wait. Sizes are bytes and times are milliseconds.

export const LIMITS = {
  observers: 4,
  /** Connections that have not joined. A further one displaces the oldest, or is turned away. */
  visitors: 4,
  /** Sessions remembered without a seat or a connection. */
  idleSessions: 8,

  messageBytes: 512,
  messagesPerSecond: 40,
  /** Above one second's worth, because a network delivers evenly sent messages in bunches. */
  messageBurst: 60,
  /** Messages over the rate that are refused one by one before the connection is closed. */
  floodMessages: 40,
  nameCharacters: 16,
  nameBytes: 64,

  /** A backlog above this stops an observer's patches until it can be sent a fresh map. */
  observerBacklog: 12288,
  /** A backlog above this closes any other connection. */
  playerBacklog: 4096,
  /** How long an observer may stay behind before it is dropped. */
  behindMs: 8000,

  helloMs: 5000,
  /** Silence after which a link is pinged. */
  pingMs: 2000,
  /** Silence after which a link counts as lost. */
  silenceMs: 7000,
  /** How long a seat, or a paused match, waits for its player. */
  absenceMs: 60000,

  requestHeadBytes: 4096,
  requestHeadMs: 5000,
} as const;
