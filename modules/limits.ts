// Every bound on a buffer, queue, table or wait. Sizes are bytes and times are milliseconds.
import { ACCESS_POINT_DEVICES } from "./shared/access-point";
import { frozen } from "./shared/frozen";
import { ABSENCE_MS, BREAK_MS, MATCH_ABSENCE_MS, OBSERVER_SLOTS, PEOPLE, QUEUE_PLACES } from "./shared/protocol";

export const LIMITS = frozen({
  smallestMap: { width: 16, height: 12 },
  largestMap: { width: 128, height: 64 },

  observers: OBSERVER_SLOTS,
  people: PEOPLE,
  queue: QUEUE_PLACES,
  /** Players of one match who are remembered after their slots have gone to newcomers. */
  formerPlayers: 6,
  /** Names on the leaderboard. */
  leaderboardRows: 16,
  /** WebSockets that have said hello: the players, the observers, the queue, and two to spare. */
  webSockets: 16,
  /** WebSockets that have not said hello yet. On the board, its table of connections is the tighter bound. */
  namelessWebSockets: 64,
  /** How long a page is told to wait after `server_full`. */
  retryMs: 20000,
  /** Sessions remembered without a seat or a connection. */
  idleSessions: 8,

  messageBytes: 512,
  messagesPerSecond: 40,
  /** Above one second's worth, because a network delivers evenly sent messages in bunches. */
  messageBurst: 60,
  /** Messages over the rate that are refused one by one before the connection is closed. */
  floodMessages: 40,
  nameCharacters: 16,

  /** Above this backlog an observer is sent nothing more; once it has drained, it gets a snapshot. */
  observerBacklog: 12288,
  /** The same for anyone else. It holds the end of a round of ten: a `view`, the longest `lobby` and the `result`. */
  playerBacklog: 6144,
  /** Above this backlog a player's views are skipped, in a mode that sends one on every tick. */
  viewBacklog: 1024,
  /** How long a connection may stay behind before it is dropped. */
  behindMs: 8000,
  /** Clients that are sent the `party` in one turn of the event loop. It is the longest message but for a map. */
  partyMessagesPerTurn: 4,
  /** Players who are sent a view in one turn of the event loop, when all of them are due one. */
  viewsPerTurn: 5,
  /** An observer with a longer backlog than this is taken to have a map on its way. */
  mapBacklog: 3072,
  /** How long a map waits for room. The observer with the most unsent bytes is then dropped. */
  mapWaitMs: 4000,

  /** How long a new WebSocket has to say hello. */
  helloMs: 5000,
  /** The same while there are more WebSockets than `webSockets`. */
  crowdedHelloMs: 1000,
  /** How often connections are checked for all these waits. */
  sweepMs: 500,
  /** Silence after which a connection is pinged. */
  pingMs: 2000,
  /** Silence after which a connection counts as lost. */
  silenceMs: 7000,
  /** An absence shorter than this is taken for a reload of the page, and starts no time limit anew. */
  reloadMs: 10000,
  /** How long a seat, or a paused match, waits for its player. After it, a newcomer may have a place in the queue too. */
  absenceMs: ABSENCE_MS,
  /** How long a match waits for one player, all their absences together. */
  matchAbsenceMs: MATCH_ABSENCE_MS,
  /** What `absenceMs` is for a person who is on another of the server's pages. */
  awayMs: 600000,
  /** A server that has not run for longer than this was stopped, and that time counts against nobody. */
  stallMs: 4000,

  /** While somebody waits: from when the players sit down until their countdown. */
  breakMs: BREAK_MS,
  /** Wins in a row after which the winner goes too. */
  streak: 3,
  /** Silence in a match after which a player is asked; the same while they are `thinking`; and the time to answer. */
  idleMs: 45000,
  thinkingIdleMs: 120000,
  idleAnswerMs: 15000,
  /** How long the same players may keep the queue waiting. Their match then ends in a draw. */
  turnMs: 1800000,
  /** How long a place in the queue is kept for a disconnected person, if nobody else needs it. */
  queueAwayMs: 1800000,
  /** How often the queue's waits are estimated anew during a match. */
  estimateMs: 30000,

  requestHeadBytes: 16384,
  requestHeadMs: 5000,
} as const);

/** Bounds on connections below the game: HTTP, WebSocket framing and the queues to the network. */
export const NET_LIMITS = frozen({
  requestBodyBytes: 1024,
  /** A path, or the value of a header that a route reads. Other headers count only towards the head's size. */
  fieldBytes: 256,
  /** How far a head with too many cookies is read, to learn whether its refusal should be a page. */
  refusedHeadBytes: 65536,
  /** How long a response may go without the client taking any of it. */
  responseStallMs: 10000,
  /** How long a connection that we have finished with may wait for the far end to hang up. */
  lingerMs: 1000,
  /** Frames in one WebSocket message: enough to send the longest one a byte at a time. */
  fragments: 520,
  /** Pings, pongs and further fragments that a WebSocket may send in a second; the game counts only messages. */
  extraFramesPerSecond: 1000,
  /** Unsent bytes at which Node cuts a WebSocket off. The game's own backlog limits act well before. */
  outboxBytes: 24576,
  /** Open connections on Node. A further one displaces the oldest that is not a WebSocket. */
  hostConnections: 128,

  /** Connections that the board serves at once: every WebSocket, and four for requests and returning players. */
  boardConnections: 20,
  /** Further connections that wait for a place. */
  waitingConnections: 8,
  /** How long a connection keeps its place without finishing a request, while others wait. Halves under a flood. */
  graceMs: 400,
  leastGraceMs: 10,
  /** The same for a response that the client is not taking. */
  readerGraceMs: 1500,
  /** Silence after which a finished connection is closed; input that came later would make that a reset. */
  quietMs: 100,
  /** Unfinished requests and messages of all the board's connections together. */
  unfinishedBytes: 2048,
  /**
   * Unsent bytes of all the board's connections together, in the system heap. Above this, the longest is cut off. A
   * message that waits for several counts once. It holds two maps, or a stalled round of ten, and no more: the radio
   * needs the rest of the heap.
   */
  queuedBytes: 44032,
  /** The most that is read or written in one piece: one TCP segment. */
  pieceBytes: 1436,
  /** The longest message that the SDK's class frames. A longer one, such as a map, goes straight to the outbox. */
  framedBytes: 2048,
  /** Unacknowledged writes on one connection. Each can take a segment from lwIP, which has 16 and fails silently. */
  writesInFlight: 6,
} as const);

/** The recorder and the stored matches. */
export const HISTORY_LIMITS = frozen({
  /** Matches kept; the oldest makes way. */
  matches: 50,
  /** The most that is sent of a stored file. One that the recorder wrote is far shorter. */
  fileBytes: 65536,
  /** The recorder's buffer: about 12,000 steps of Classic, 15 minutes of Expedition, or a round of Hunt for ten. */
  tapeBytes: 12800,
  /**
   * Strings named by a byte, at 16 bytes each on XS. An Expedition has about 180. Further ones are spelled out each
   * time.
   */
  words: 192,
  /** A match that outgrows the tape keeps its beginning, and between one and two segments of its end. */
  segmentBytes: 768,
  /** Things that may differ from the first map when a segment begins. */
  changedThings: 80,
} as const);

/** The bounds of the network manager. */
export const WIFI = frozen({
  /** Stations that the access point admits. */
  stations: ACCESS_POINT_DEVICES,
  /** Devices that the captive portal remembers: as many as the DHCP server does (sdkconfig.defaults). */
  leases: 20,
  /** Networks kept from one scan. */
  scanResults: 16,
  /** The largest DNS or mDNS datagram that is read: one frame's worth, which a phone's mDNS queries can fill. */
  datagramBytes: 1472,
  /** The largest body of a setup request. */
  formBytes: 768,

  /** Tries in one attempt to join. A weak signal can fail a single handshake just as a wrong password does. */
  tries: 3,
  /** Below this many dBm, a failed handshake is put down to the signal as well as to the password. */
  weakSignal: -80,
  /** One attempt to join, with all its tries and DHCP. */
  attemptMs: 25000,
  /** Between attempts to find the saved network, with nobody on the access point. */
  retryMs: 10000,
  /** The same with somebody on it, whose link stalls while the radio searches other channels. */
  occupiedRetryMs: 60000,
  /** How long the access point outlives its last user, once the board is on a network. */
  lingerMs: 120000,
  /** The manager's tick while the access point is open, and the time that a reply gets before the radio changes. */
  tickMs: 1000,

  /** One scan. */
  scanMs: 10000,
  /** From the end of one scan to the start of the next. */
  scanIntervalMs: 3000,
  /** How long a scan's result is kept. */
  scanKeptMs: 60000,

  /** Between multicast mDNS answers on one interface (RFC 6762, section 6). */
  multicastMs: 1000,
} as const);

/** The PIN, and the ways back in for an owner who holds the board. */
export const ACCESS = frozen({
  /** The wait after a wrong PIN. It doubles with each further one. */
  pinWaitMs: 1000,
  /** The longest wait after a wrong PIN. */
  pinWaitMaxMs: 600000,
  /** How long a visit's key outlives its last use. */
  visitMs: 600000,

  /** From a request for a new PIN to the power cycle that grants it. */
  unplugMs: 60000,
  /** From that power-on to the first use of the new PIN. The owner's phone must find the board again meanwhile. */
  confirmMs: 300000,
  /** Such requests in one run. */
  claims: 3,

  /** Power-ons in a row, with short runs between them, that start a rescue. */
  powerCycles: 3,
  /** A run that is cut before this is a short one. */
  shortRunMs: 5000,
  /** How long the access point then takes the default password. */
  rescueMs: 600000,
} as const);

/** The log that the status page shows. */
export const OWNER_LIMITS = frozen({
  /** The end of the log that is kept. */
  logBytes: 4096,
  /** The start of a line that is kept. */
  lineBytes: 240,
  /** After a line that says that something waits or was cut off, the same is not said again for this long. */
  repeatMs: 10000,
} as const);

/** The bounds of the chip's ports. */
export const CHIP = frozen({
  /** The most that the radio's buffers take from the system heap: 24 in and 32 out, of 1,600 bytes. */
  reserveBytes: 90000,
  /** The most that a full house takes from it, with one map on its way. Only heap beyond both allows a second map. */
  fullHouseBytes: 80000,
  /**
   * The most unsent bytes that a further map may join. Two maps and a `party` then fit in `queuedBytes`.
   */
  mapRoomBytes: 8192,
  /** With this much of the starting heap free, or less, each connection has one segment in flight. */
  floorPercent: 70,
  /** Each such share of the starting heap that is free above the floor allows every connection one more segment. */
  sharePercent: 8,
  /** Below this much free heap, downloads are refused, which turns new visitors away. */
  downloadBytes: 32000,
  /** Below this much, the heap is about to run out, which would restart the chip. Queues are cut off, longest first. */
  lastBytes: 12000,
  /** The longest that the event loop sleeps. It feeds the watchdog each time that it wakes. */
  wakeMs: 1000,
  /** Connections that the chip holds: those served, those in line, and some that the event loop has yet to see. */
  sockets: 34,
  /** DNS and mDNS datagrams that wait for the event loop. Further ones are dropped. */
  waitingDatagrams: 32,
  /** Their bytes together. A phone that has just joined asks for a dozen names at once, each in under 100 bytes. */
  waitingDatagramBytes: 6144,
  /** The pause after leaving a network, in which the driver's last events about it arrive and are ignored. */
  leaveMs: 300,
  /** The wait before asking again for an access point that the driver refused. */
  accessPointRetryMs: 1000,
  /**
   * How long the access point keeps a station that has gone silent: ESP-IDF's default. One that has left holds its
   * place as long.
   */
  silentStationMs: 300000,
  /** The pause between two steps of a wipe. A step overwrites at most one 4 KiB block. */
  wipePauseMs: 5,
} as const);
