import { containsAny } from "../bytes/characters";
import { replaceEach } from "../bytes/engine";
import { LIMITS } from "../limits";
import { COMBINING, compose, FORBIDDEN, INVISIBLE, SPACES } from "./unicode";

/** The name as it will be shown, or undefined if it is not allowed. */
export function tidyName(typed: string): string | undefined {
  let name = replaceEach(typed.trim(), SPACES, " ");
  while (name.includes("  ")) name = name.replaceAll("  ", " ");
  if (containsAny(name, FORBIDDEN) || !containsAny(name, `^${INVISIBLE}${COMBINING}`)) return undefined;
  // Node's `length` counts an emoji twice. No character takes more than four bytes, so this keeps a name within 64.
  return replaceEach(name, "^.", ".").length <= LIMITS.nameCharacters ? name : undefined;
}

/** Finds a tidy name, or one that differs from it only in case, spacing, ё and е, or how accents are encoded. */
export function indexOfName(names: readonly string[], name: string): number {
  // A skeleton is dear on XS, and most people keep to one spelling.
  if (names.includes(name)) return names.indexOf(name);
  const sought = skeleton(name);
  return names.findIndex((other) => skeleton(other) === sought);
}

function skeleton(name: string): string {
  // Going through upper case joins letters that have two lower-case forms. Only σ gets its other form back, at an end.
  const lower = replaceEach(replaceEach(name, INVISIBLE, "").toUpperCase().toLowerCase(), "ς", "σ");
  return replaceEach(containsAny(lower, COMBINING) ? composed(lower) : lower, "ё", "е");
}

function composed(text: string): string {
  const letters: string[] = [];
  for (const character of text) {
    const accented = containsAny(character, COMBINING) && compose(letters.at(-1) ?? "", character);
    if (accented) letters.pop();
    letters.push(accented || character);
  }
  return letters.join("");
}
