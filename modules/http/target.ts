import { consistsOf, HEX_DIGITS } from "../bytes/characters";

/**
 * Reads a request's target, less its query: a path, a whole URL as a proxy is sent, or the `*` of OPTIONS. Undefined if
 * it is none of these.
 */
export function readTarget(target: string): { path: string; authority?: string } | undefined {
  if (target.startsWith("/")) return { path: plainPath(target) };
  if (target === "*") return { path: "/" };
  const [scheme = "", gap, authority] = target.split("/", 3);
  if (!["http:", "https:"].includes(scheme.toLowerCase()) || gap !== "" || !authority) return undefined;
  return { path: plainPath(target.slice(scheme.length + 2 + authority.length)), authority };
}

/** The one spelling that routes know: no doubled or final slash, and no escape of a character that needs none. */
function plainPath(path: string): string {
  let plain = path.includes("%") ? withoutNeedlessEscapes(path) : path;
  while (plain.includes("//")) plain = plain.replaceAll("//", "/");
  return (plain.endsWith("/") ? plain.slice(0, -1) : plain) || "/";
}

function withoutNeedlessEscapes(path: string): string {
  let plain = "";
  let copied = 0;
  for (let at = path.indexOf("%"); at >= 0; at = path.indexOf("%", at + 1)) {
    const meant = unreserved(path.slice(at + 1, at + 3));
    if (!meant) continue;
    plain += path.slice(copied, at) + meant;
    copied = at + 3;
  }
  return plain + path.slice(copied);
}

/** The character that these two hex digits stand for, if it is one that a URL need never escape. */
function unreserved(digits: string): string {
  const character = consistsOf(digits, HEX_DIGITS) ? String.fromCharCode(parseInt(digits, 16)) : "";
  return consistsOf(character, "A-Za-z0-9_.~-") ? character : "";
}
