import { LIMITS } from "../limits";
import { COMBINING, compose, FORBIDDEN, INVISIBLE, isIn } from "./unicode";

/** The name as it will be shown, or undefined if it is not allowed. */
export function tidyName(typed: string): string | undefined {
  let name = "";
  let length = 0;
  let visible = false;
  for (const character of typed.trim()) {
    if (isIn(FORBIDDEN, character)) return undefined;
    const space = character.trim() === "";
    if (space && name.endsWith(" ")) continue;
    // No character takes more than four bytes, so this also keeps a name within 64.
    if (++length > LIMITS.nameCharacters) return undefined;
    name += space ? " " : character;
    visible ||= !space && !isIn(INVISIBLE, character) && !isIn(COMBINING, character);
  }
  return visible ? name : undefined;
}

/** Finds a tidy name, or one that differs from it only in case, spacing, ё and е, or how accents are encoded. */
export function indexOfName(names: readonly string[], name: string): number {
  // A skeleton is dear on XS, and most people keep to one spelling.
  if (names.includes(name)) return names.indexOf(name);
  const sought = skeleton(name);
  return names.findIndex((other) => skeleton(other) === sought);
}

function skeleton(name: string): string {
  const letters: string[] = [];
  for (const typed of name) {
    if (isIn(INVISIBLE, typed)) continue;
    // Going through upper case also joins letters with two lower-case forms, such as σ and ς.
    for (const character of typed.toUpperCase().toLowerCase()) {
      const composed = compose(letters.at(-1) ?? "", character);
      if (composed) letters.pop();
      letters.push(composed ?? character);
    }
  }
  return letters.join("").replaceAll("ё", "е");
}
