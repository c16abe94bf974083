// A room whose people all came by the queue.
import { LIMITS } from "../../../modules/limits";
import { TUNING } from "../../../modules/tuning";
import { rig } from "./rig";

export const FRIENDS = ["Аня", "Боря", "Вера", "Гоша", "Даша", "Егор", "Женя", "Зоя", "Илья", "Катя"];
export const RESULT_MS = 15_000;

/** The first `count` friends, by name in `guests`, and a large screen. */
export function evening(count, dependencies = {}) {
  const room = rig(dependencies);
  const screen = room.observer();
  const guests = Object.fromEntries(FRIENDS.slice(0, count).map((name) => [name, room.queued(name)]));
  const lobby = () => screen.last("lobby");
  const seats = () => lobby().players.map((player) => player?.name);
  const at = (slot) => guests[seats()[slot - 1]];

  /** Waits for the match that starts by itself. */
  const begin = () => room.clock.pass(lobby().deadline - room.clock.now() + TUNING.countdownMs);

  /** These slots run for their exits at the same instant. */
  function finish(...slots) {
    for (const slot of slots) at(slot).walk(slot === 1 ? "www" : "eee");
    room.clock.pass(TUNING.drawWindowMs + 1);
  }

  return {
    ...room,
    screen,
    guests,
    lobby,
    seats,
    at,
    begin,
    finish,
    line: () => screen.last("party").queue.map(({ name }) => name),
    table: () => screen.last("party").table.map(({ name, wins, played }) => `${name} ${wins}/${played}`),
    /** A whole turn, from one lobby to the next. */
    turn(...winners) {
      begin();
      finish(...winners);
      room.clock.pass(RESULT_MS);
    },
    comeBack: (name) => (guests[name] = room.hello(guests[name].token)),
    /** Lets time pass while both players keep answering. */
    linger(ms) {
      for (let left = ms; left > 0; left -= LIMITS.idleMs - 1) {
        for (const slot of [1, 2]) at(slot)?.command({ t: "here" });
        room.clock.pass(Math.min(left, LIMITS.idleMs - 1));
      }
    },
  };
}
