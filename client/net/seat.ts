// Returns a person to their seat or queue place from a new tab. A reload does not need this, since the tab keeps its
// token.
import type { LobbyPlayer } from "../../modules/protocol/messages";
import { readStored, writeStored } from "../storage";
import { connect, lobby, onMessage, party } from "./store";
import { setWantsToWatch, watching } from "./watching";

/** A seat or queue place that a tab of this browser last held. */
interface OwnSeat {
  key: string;
  token: string;
  name: string;
}

/** One storage key for each of ten seats, and one for the queue. */
const KEYS = [...Array.from({ length: 10 }, (_, index) => `seat${index + 1}`), "queued"];

function ownSeats(): OwnSeat[] {
  return KEYS.flatMap((key) => {
    const [token, name] = readStored(key)?.split("\n") ?? [];
    return token && name ? { key, token, name } : [];
  });
}

function forget(token: string | undefined): void {
  for (const own of ownSeats()) if (own.token === token) writeStored(own.key, "");
}

function hold(key: string, token: string | undefined, name = ""): void {
  setWantsToWatch(false);
  writeStored(key, `${token}\n${name}`);
  writeStored("name", name);
}

const inRoom = ({ name }: OwnSeat): Pick<LobbyPlayer, "connected" | "away"> | undefined =>
  lobby()?.players.find((seat) => seat?.name === name && !seat.bot) ?? party()?.queue.find((it) => it.name === name);

/**
 * The seats that a guest may return to. Disconnected seats are preferred, since the others are in use in another tab.
 */
export function seatsToReturnTo(): OwnSeat[] {
  const held = ownSeats().filter(inRoom);
  const empty = held.filter((own) => !inRoom(own)?.connected);
  return empty.length > 0 ? empty : held;
}

export function returnTo({ token }: OwnSeat): void {
  forget(token);
  connect(token);
}

export function keepSeat(): void {
  let newTab = !readStored("token", "sessionStorage") && !watching();
  onMessage((message, before, { session }) => {
    if (message.t === "welcome") forget(before.session.token);
    if (message.t === "lobby" && session.slot)
      hold(`seat${session.slot}`, session.token, message.players[session.slot - 1]?.name);
    if (message.t === "waiting") hold("queued", session.token, party()?.queue[message.place - 1]?.name);
    if (message.t !== "party") return;

    // A player who closed the tab and scanned the code again takes their empty seat, or learns how they lost it.
    const seats = newTab ? ownSeats() : [];
    newTab = false;
    const left = seats.find((own) => inRoom(own)?.connected === false && !inRoom(own)?.away);
    const own = left ?? seats.find((lost) => !inRoom(lost));
    if (own) returnTo(own);
  });
}

/** This tab's token, if it last held a seat or a place in the queue. */
export function tokenOfOwnSeat(): string | undefined {
  const token = readStored("token", "sessionStorage");
  return ownSeats().find((own) => own.token === token)?.token;
}
