// Checks on a whole string, in place of regular expressions: XS compiles a pattern anew each time that it meets one, and
// its compiler would take 23 KB of the app. A set is written as for `replaceEach`.
import { replaceEach } from "./engine";

export const DIGITS = "0-9";
export const HEX_DIGITS = "0-9a-fA-F";
/** ASCII that shows, which the space does not. */
export const VISIBLE = "!-~";

/** Whether the text has at least one character, and all are in the set. */
export function consistsOf(text: string, set: string): boolean {
  return text !== "" && replaceEach(text, set, "") === "";
}

export function containsAny(text: string, set: string): boolean {
  return replaceEach(text, set, "") !== text;
}

/** Whether the text has the form of an IPv4 address. */
export function isDottedQuad(text: string): boolean {
  if (text.length > 15 || !consistsOf(text, "0-9.")) return false;
  const parts = text.split(".");
  return parts.length === 4 && parts.every((part) => part !== "" && part.length <= 3);
}
