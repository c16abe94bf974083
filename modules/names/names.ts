import { containsAny } from "../bytes/characters";
import { replaceEach } from "../bytes/engine";
import { LIMITS } from "../limits";
import { nameKey } from "./key";
import { COMBINING, FORBIDDEN, INVISIBLE, SPACES } from "./unicode";

/** The name as it will be shown, or undefined if it is not allowed. */
export function tidyName(typed: string): string | undefined {
  let name = replaceEach(typed.trim(), SPACES, " ");
  while (name.includes("  ")) name = name.replaceAll("  ", " ");
  if (containsAny(name, FORBIDDEN) || !containsAny(name, `^${INVISIBLE}${COMBINING}`)) return undefined;
  // Node's `length` counts an emoji twice. No character takes more than four bytes, so this keeps a name within 64.
  return replaceEach(name, "^.", ".").length <= LIMITS.nameCharacters ? name : undefined;
}

/** Finds a tidy name, or another spelling of it: one with the same `nameKey`. */
export function indexOfName(names: readonly string[], name: string, keyOf = nameKey): number {
  // A key is expensive on XS, and most people keep to one spelling.
  if (names.includes(name)) return names.indexOf(name);
  const sought = keyOf(name);
  return names.findIndex((other) => keyOf(other) === sought);
}

/** A `keyOf` for several searches among the same names. It works each key out once. */
export function rememberingKeys(): typeof nameKey {
  const keys = new Map<string, string>();
  return (name) => {
    let key = keys.get(name);
    if (key === undefined) keys.set(name, (key = nameKey(name)));
    return key;
  };
}
