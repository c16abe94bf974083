// Getting people back to where they were. A reload needs none of this: the tab's own token does it.
import type { Lobby } from "../../modules/protocol/messages";
import { SLOTS } from "../../modules/shared/geometry";
import { recall, remember } from "../storage";
import { Connection } from "./connection";
import { connect, onMessage } from "./store";
import { watching, wishToWatch } from "./watching";

/** A seat that a tab of this browser held when it last heard from the room. There may be one for each slot. */
interface OwnSeat {
  key: string;
  token: string;
  name: string;
}

function ownSeats(): OwnSeat[] {
  return SLOTS.flatMap((slot) => {
    const key = `seat${slot}`;
    const [token, name] = recall(key)?.split("\n") ?? [];
    return token && name ? { key, token, name } : [];
  });
}

function forget(token: string | undefined): void {
  for (const own of ownSeats()) if (own.token === token) remember(own.key, "");
}

const inRoom = ({ name }: OwnSeat, room?: Lobby) => room?.players.find((seat) => seat?.name === name && !seat.bot);

/** The seats that a guest may go back to. One that stands empty is likelier theirs than one in use in another tab. */
export function seatsToReturnTo(room?: Lobby): OwnSeat[] {
  const held = ownSeats().filter((own) => inRoom(own, room));
  const empty = held.filter((own) => !inRoom(own, room)?.connected);
  return empty.length > 0 ? empty : held;
}

export function returnTo({ token }: OwnSeat): void {
  forget(token);
  connect(token);
}

export function keepSeat(): void {
  let newTab = !recall("token", "sessionStorage") && !watching();
  onMessage((message, before, { session }) => {
    if (message.t === "welcome") forget(before.session.token);
    if (message.t !== "lobby") return;

    if (session.slot) {
      wishToWatch(false);
      const name = message.players[session.slot - 1]?.name ?? "";
      remember(`seat${session.slot}`, `${session.token}\n${name}`);
      remember("name", name);
    }
    // A player who closed the tab and scanned the code again takes their empty seat, or learns how they lost it.
    const seats = newTab ? ownSeats() : [];
    newTab = false;
    const left = seats.find((own) => inRoom(own, message)?.connected === false && !inRoom(own, message)?.away);
    const own = left ?? seats.find((lost) => !inRoom(lost, message));
    if (own) returnTo(own);
  });
}

/** For the pages that are not the game: a player who has come to one from their seat does not lose it. */
export function keepSeatWhileAway(): void {
  const token = recall("token", "sessionStorage");
  if (!ownSeats().some((own) => own.token === token)) return;
  const socket: Connection = new Connection({
    opened: () => socket.send({ t: "hello", token, away: true }),
    received: (message) => message.t === "error" && message.code !== "server_full" && socket.stop(),
    lost: () => undefined,
  });
  socket.open();
}
