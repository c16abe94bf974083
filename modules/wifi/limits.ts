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
} as const;
