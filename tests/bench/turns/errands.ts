// What people ask of the board besides playing. A new route or command joins the benchmark by a line in one of these
// tables: the kind of turn, and a function that causes it. Each is given the `Evening`.
import { dnsQuery, get, post } from "./requests";

export const PIN = "4711";
const AS_OWNER = { "X-Pin": PIN };
const LONGEST_JOIN = { ssid: "Ж".repeat(16), password: "ж".repeat(31), pin: PIN };
/** What a phone asks of its neighbours, and then of the board. */
const MDNS_NAMES = [...Array.from({ length: 12 }, (_, n) => `_service${n}._tcp.local`), "maze32.local"];

/** Asked again and again while a match runs. */
export const IN_A_MATCH = {
  "The page": ({ firmware }) => get(firmware, "/"),
  "The page, cached": ({ firmware, etag }) => get(firmware, "/", { "If-None-Match": etag }, 304),
  "A script of the page": ({ firmware, script }) => get(firmware, script),
  "A page that is not there": ({ firmware }) => get(firmware, "/favicon.ico", {}, 404),
  "`/health`": ({ firmware }) => get(firmware, "/health"),
  "The history's list": ({ firmware }) => get(firmware, "/history/cards"),
  "A stored match": ({ firmware, replay }) => get(firmware, `/history/${replay}`),
  "The invitation": ({ firmware }) => get(firmware, "/api/invitation"),
  "The owner's state": ({ firmware }) => get(firmware, "/api/owner", AS_OWNER),
  "The owner's report": ({ firmware }) => get(firmware, "/api/owner/report"),
  "The owner's log": ({ firmware }) => get(firmware, "/api/owner/log", AS_OWNER),
  "Saving a default": ({ firmware }) => post(firmware, "/api/owner/defaults", { pin: PIN, language: "ru" }),
  "The longest Wi-Fi form": ({ firmware }) => post(firmware, "/api/wifi/join", LONGEST_JOIN, 409),
  "A phone's probe": ({ firmware }) => get(firmware, "/generate_204", { Host: "probe.example" }),
  "A DNS query, over HTTP": ({ firmware }) => post(firmware, "/api/simulation/dns", dnsQuery(["probe.example"])),
  "An mDNS query, over HTTP": ({ firmware }) => post(firmware, "/api/simulation/mdns", dnsQuery(MDNS_NAMES)),
  "A `ping`": ({ house }) => house.clients[0].settle(),
  "A refused command": ({ house }) => house.withRole("observer")[0].refusal({ t: "resign" }),
};

/** Asked before each match. */
export const IN_THE_LOBBY = {
  "A lobby command": ({ house }) => house.clients[0].command({ t: "configure", hints: true }),
  "A Wi-Fi scan": async ({ firmware }) => (await post(firmware, "/api/wifi/scan", { pin: PIN })) && firmware.step(2000),
  "The Wi-Fi status": ({ firmware }) => get(firmware, "/api/wifi", AS_OWNER),
};

/** Asked once, in the last match. */
export const AT_THE_END = {
  "The portal's button": ({ firmware }) => get(firmware, "/stay"),
  "Asking for a new PIN": ({ firmware }) => post(firmware, "/api/wifi/pin", { newPin: "2580" }, 202),
  "Forgetting the network": ({ firmware }) => post(firmware, "/api/wifi/forget", { pin: PIN }),
  "Erasing a match": ({ firmware, replay }) => post(firmware, "/api/owner/erase-match", { pin: PIN, id: replay }),
  "Erasing the history": ({ firmware }) => post(firmware, "/api/owner/erase-history", { pin: PIN }),
};
