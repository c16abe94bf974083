// Returns a person to their seat or queue place from a new tab. A reload does not need this, since the tab keeps its
// token.
import type { LobbyPlayer } from "../../modules/protocol/messages";
import type { Hero } from "../../modules/protocol/things";
import { HEROES } from "../../modules/shared/protocol";
import { ownEntry, type State } from "../state/state";
import { readStored, writeStored } from "../storage";
import { connect, lobby, onMessage, party, send } from "./store";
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

function hold(key: string, state: State): void {
  const { name = "", hero = "" } = ownEntry(state) ?? {};
  setWantsToWatch(false);
  writeStored(key, `${state.session.token}\n${name}`);
  writeStored("name", name);
  writeStored("hero", `${hero}`);
}

/** The hero that this browser had last, which it asks for when it joins. */
export function wishedHero(): Hero | undefined {
  const hero = Number(readStored("hero"));
  return Number.isInteger(hero) && hero > 0 && hero <= HEROES ? hero : undefined;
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

export const askToPlay = (name: string) => send({ t: "join", role: "queue", name, hero: wishedHero() });

export function returnTo({ token }: OwnSeat): void {
  forget(token);
  connect(token);
}

export function keepSeat(): void {
  let newTab = !readStored("token", "sessionStorage") && !watching();
  onMessage((message, before, state) => {
    const { slot } = state.session;
    if (message.t === "welcome") forget(before.session.token);
    if (message.t === "lobby" && slot) hold(`seat${slot}`, state);
    if (message.t === "waiting") hold("queued", state);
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
