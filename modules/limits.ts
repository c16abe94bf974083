// Every bound on a buffer, queue, table or wait. Sizes are bytes and times are milliseconds.

export const LIMITS = {
  smallestMap: { width: 16, height: 12 },
  largestMap: { width: 128, height: 64 },

  observers: 4,
  /** WebSockets at once. A further one displaces a visitor who has not joined. */
  links: 10,
  /** Sessions remembered without a seat or a connection. */
  idleSessions: 8,

  messageBytes: 512,
  messagesPerSecond: 40,
  /** Above one second's worth, because a network delivers evenly sent messages in bunches. */
  messageBurst: 60,
  /** Messages over the rate that are refused one by one before the connection is closed. */
  floodMessages: 40,
  nameCharacters: 16,

  /** Above this backlog an observer is sent nothing more; once it has drained, it gets the whole state afresh. */
  observerBacklog: 12288,
  /** The same for a player or a guest. */
  playerBacklog: 2048,
  /** How long a link may stay behind before it is dropped. */
  behindMs: 8000,

  helloMs: 5000,
  /** How often links are checked for all these waits. */
  sweepMs: 500,
  /** Silence after which a link is pinged. */
  pingMs: 2000,
  /** Silence after which a link counts as lost. */
  silenceMs: 7000,
  /** How long a seat, or a paused match, waits for its player. */
  absenceMs: 60000,

  requestHeadBytes: 4096,
  requestHeadMs: 5000,
} as const;
