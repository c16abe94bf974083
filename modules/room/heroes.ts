// Who has which hero. A person keeps theirs for as long as their session lasts, unless they leave and somebody takes it.
import type { ErrorCode } from "../protocol/messages";
import type { Hero } from "../protocol/things";
import type { Session } from "./session";
import type { RoomState } from "./state";

/** For somebody who has just been given a seat or a place in the queue. */
export function dealHero({ seating }: RoomState, session: Session, wish = session.hero): void {
  session.setHero(0);
  session.setHero(seating.freeHero(wish));
}

/** The `hero` command. A bot that is not playing gives its hero up. */
export function chooseHero({ seating, playing }: RoomState, session: Session, hero: Hero): ErrorCode | undefined {
  if (session.name === undefined) return "forbidden";
  if (session.seat && playing) return "wrong_phase";
  const bot = seating.players.find((seat) => seat.bot && seat.hero === hero);
  if ((bot && playing) || seating.named().some((other) => other !== session && other.hero === hero))
    return "hero_taken";
  if (bot) bot.hero = session.hero;
  session.setHero(hero);
  seating.queueChanged ||= !session.seat;
  return undefined;
}
