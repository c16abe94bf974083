/**
 * Reads a request's target, less its query: a path, a whole URL as a proxy is sent, or the `*` of OPTIONS. Undefined if
 * it is none of these.
 */
export function readTarget(target: string): { path: string; authority?: string } | undefined {
  if (target.startsWith("/")) return { path: plainPath(target) };
  if (target === "*") return { path: "/" };
  const [scheme = "", gap, authority] = target.split("/", 3);
  if (!/^https?:$/i.test(scheme) || gap !== "" || !authority) return undefined;
  return { path: plainPath(target.slice(scheme.length + 2 + authority.length)), authority };
}

/** The one spelling that routes know: no doubled or final slash, and no escape of a character that needs none. */
function plainPath(path: string): string {
  let plain = "";
  for (let at = 0; at < path.length; at++) {
    let character = path.charAt(at);
    const meant = character === "%" ? unreserved(path.slice(at + 1, at + 3)) : "";
    if (meant) [character, at] = [meant, at + 2];
    if (character !== "/" || (at + 1 < path.length && path.charAt(at + 1) !== "/")) plain += character;
  }
  return plain || "/";
}

/** The character that these two hex digits stand for, if it is one that a URL need never escape. */
function unreserved(digits: string): string {
  const character = /^[2-7][\da-f]$/i.test(digits) ? String.fromCharCode(parseInt(digits, 16)) : "";
  return /[\w.~-]/.test(character) ? character : "";
}
