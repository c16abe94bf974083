import { frozen } from "./frozen";

/** The `v` of every message. */
export const PROTOCOL_VERSION = 1;

/** The codes with which the game closes a WebSocket. */
export const CLOSE = frozen({ policy: 1008, tryLater: 1013, replaced: 4001 } as const);

/** The big screen waits while this many others are watching. */
export const OBSERVER_SLOTS = 4;

/** How many people the room holds, in its seats and its queue together. */
export const PEOPLE = 10;

/** There is a hero for each of them. */
export const HEROES = PEOPLE;

/** How many of them can wait for a seat. */
export const QUEUE_PLACES = 8;

/** How long a seat, a place in the queue or a paused match is safe while its person is disconnected. */
export const ABSENCE_MS = 60000;

/** While somebody waits, the usual time from when the players sit down until their countdown. */
export const BREAK_MS = 20000;

/** The share of a break for which a result is shown. A player who is called, or who has just disconnected, has as long. */
export const NOTICE_SHARE = 0.75;

/** How long a match waits for one player, all their absences together. */
export const MATCH_ABSENCE_MS = 120000;
