// The setup API under /api/wifi. Requests are URL-encoded forms and replies are JSON. A network's name is
// percent-encoded in replies too, because it is bytes and need not be UTF-8.

/** `joining`: on its way to the saved network. `both`: on a network, with the access point still open. */
export type WifiMode = "joining" | "station" | "access_point" | "both";

/** `unsupported` is WEP or an enterprise login. */
export type Security = "open" | "password" | "unsupported";

/** Why a station is not connected: no such network, a failed handshake, no common security, or anything else. */
export type Trouble = "absent" | "password" | "security" | "other";

/** `timeout`: no address in time. `storage`: the network worked, but could not be saved. */
export type Failure = Trouble | "timeout" | "storage";

export interface Nearby {
  ssid: string;
  /** dBm. */
  rssi: number;
  security: Security;
}

/** The latest try of a network since boot. */
export interface JoinAttempt {
  /** Differs from one attempt to the next, and from one boot to the next. */
  id: number;
  ssid: string;
  state: "trying" | "joined" | "failed";
  failure?: Failure;
}

/** The reply to `GET /api/wifi`, and to every request that is accepted. */
export interface SetupStatus {
  mode: WifiMode;
  /** The saved network. */
  ssid: string | null;
  /** The board's address on the saved network, while it is connected. */
  address: string | null;
  accessPoint: { ssid: string; address: string | null; defaultPassword: boolean };
  hasPin: boolean;
  playing: boolean;
  scanning: boolean;
  /** Strongest first. Null when there has been no recent scan. */
  networks: Nearby[] | null;
  trial: JoinAttempt | null;
}

export type SetupError =
  | "malformed"
  | "ssid_invalid"
  | "password_invalid"
  | "pin_invalid"
  | "pin_wrong"
  /** Too soon after a wrong PIN; this one was not looked at. */
  | "pin_wait"
  /** A match is on. A change may be sent again with `confirm=1`. */
  | "playing"
  /** Another change is under way. */
  | "busy"
  | "storage";

export interface SetupRefusal {
  error: SetupError;
  /** Milliseconds until the next PIN will be looked at. */
  wait?: number;
}

/** The reply to `GET /api/invitation`: what a big screen needs to bring guests onto the board's own network. */
export interface Invitation {
  /** Null while that network is closed. So is its password, unless it is the default or the owner lets it be shown. */
  network: { ssid: string; password: string | null } | null;
}
