// A chunk: the lobby's settings, the comments on a player's match, its result, and the waits for a connection
// and for a place.
export { commentate } from "../play/commentary";
export { Result } from "../result/Result";
export { Dismissed } from "./Dismissed";
export { FullRoom } from "./FullRoom";
export { Pause } from "./Pause";
export { Rules } from "./Rules";
export { TimeLeft } from "./TimeLeft";
