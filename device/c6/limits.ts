// The bounds of the chip's ports. Times are milliseconds.

export const CHIP = {
  /** DNS and mDNS datagrams that wait for the event loop. Further ones are dropped. */
  waitingDatagrams: 4,
  /** The pause after leaving a network, in which the driver's last events about it arrive and are ignored. */
  settleMs: 300,
  /** The wait before asking again for an access point that the driver refused. */
  accessPointRetryMs: 1000,
  /** How long the access point still counts a station that has gone silent. */
  silentGuestMs: 60000,
} as const;
