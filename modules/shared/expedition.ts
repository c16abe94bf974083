/** The argument of an Expedition's `wait` that lasts until something happens. */
export const UNTIL_EVENT = "event";
