// The bounds of the network manager. Sizes are bytes and times are milliseconds.

export const WIFI = {
  /** Stations that the access point admits. */
  stations: 10,
  /** Networks kept from one scan. */
  sightings: 16,
  /** The largest DNS or mDNS datagram that is read. */
  datagramBytes: 512,
  /** The largest body of a setup request. */
  formBytes: 768,

  /** Tries in one attempt to join. A weak signal can fail a single handshake just as a wrong password does. */
  tries: 3,
  /** One attempt to join, with all its tries and DHCP. */
  attemptMs: 25000,
  /** Between attempts to find the saved network, with nobody on the access point. */
  retryMs: 10000,
  /** The same with somebody on it, whose link stalls while the radio searches other channels. */
  politeRetryMs: 60000,
  /** How long the access point outlives its last user, once the board is on a network. */
  lingerMs: 120000,
  /** The manager's pulse while the access point is open, and the time that a reply gets before the radio changes. */
  tickMs: 1000,

  /** One scan. */
  scanMs: 10000,
  /** From the end of one scan to the start of the next. */
  scanRestMs: 3000,
  /** How long a scan's result is kept. */
  scanKeptMs: 60000,

  /** The wait after a wrong PIN. It doubles with each further one. */
  pinWaitMs: 1000,
  /** The longest wait after a wrong PIN. */
  pinWaitMaxMs: 600000,
  /** Short runs in a row that reset the settings. */
  powerCycles: 3,
  /** A run that is cut before this is a short one. */
  shortRunMs: 5000,
  /** Between multicast mDNS answers on one interface (RFC 6762, section 6). */
  multicastMs: 1000,
} as const;
