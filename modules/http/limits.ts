// Bounds on connections below the game: HTTP, WebSocket framing and the queues to the network.

export const NET_LIMITS = {
  requestBodyBytes: 1024,
  /** A path, or the value of a header that a route reads. Other headers count only towards the head's size. */
  fieldBytes: 256,
  /** How long a response may go without the client taking any of it. */
  responseStallMs: 10000,
  /** How long a connection that we have finished with may wait for the far end to hang up. */
  lingerMs: 1000,
  /** Frames in one WebSocket message: enough to send the longest one a byte at a time. */
  fragments: 520,
  /** Pings, pongs and further fragments that a WebSocket may send in a second; the game counts only messages. */
  spareFramesPerSecond: 1000,
  /** Unsent bytes at which Node cuts a WebSocket off. The game's own backlog limits act well before. */
  outboxBytes: 24576,
  /** Open connections on Node. A further one displaces the oldest that is not a WebSocket. */
  hostConnections: 128,

  /** Connections that the board serves at once. */
  boardConnections: 16,
  /** Further connections that wait for a place. */
  waitingConnections: 8,
  /** How long a connection keeps its place without finishing a request, while others wait. Halves under a flood. */
  patienceMs: 400,
  leastPatienceMs: 10,
  /** The same for a response that the client is not taking. */
  readerPatienceMs: 1500,
  /** Silence after which a finished connection is closed; input that came later would make that a reset. */
  quietMs: 100,
  /** Unfinished requests and messages of all the board's connections together, in XS. */
  unfinishedBytes: 2048,
  /** Unsent bytes of all the board's connections together, in the system heap. Above this, the longest is cut off. */
  queuedBytes: 49152,
  /** The most that is read or written in one piece: one TCP segment. */
  pieceBytes: 1436,
  /** Unacknowledged writes on one connection. Each can take a segment from lwIP, which has 16 and fails silently. */
  writesInFlight: 6,
} as const;
