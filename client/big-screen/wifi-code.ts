const escaped = (field: string) => field.replace(/[\\;,:"]/g, "\\$&");

/** What a phone's camera reads as an offer to join a network. Without a password, the phone asks for it. */
export const wifiCode = (ssid: string, password: string | null) =>
  `WIFI:T:WPA;S:${escaped(ssid)};${password === null ? "" : `P:${escaped(password)};`};`;
