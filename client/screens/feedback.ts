// A chunk: the comments on a player's match, and its result.
export { commentate } from "../play/commentary";
export { Result } from "./Result";
