// A chunk: the comments on a player's match, its result, and the waits for a connection and for a place.
export { commentate } from "../play/commentary";
export { FullRoom } from "./FullRoom";
export { Pause } from "./Pause";
export { Result } from "./Result";
export { TimeLeft } from "./TimeLeft";
