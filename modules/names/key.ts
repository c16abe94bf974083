// When two names are one person's. The lobby and the page's history both ask here.
import { containsAny } from "../bytes/characters";
import { replaceEach } from "../bytes/engine";
import { compose, COMPOSING, INVISIBLE } from "./unicode";

/** Equal for tidy names that differ only in case, spacing, ё and е, or composed and decomposed characters. */
export function nameKey(name: string): string {
  // Going through upper case joins letters that have two lower-case forms. Only σ gets its other form back, at an end.
  const lower = replaceEach(replaceEach(name, INVISIBLE, "").toUpperCase().toLowerCase(), "ς", "σ");
  return replaceEach(containsAny(lower, COMPOSING) ? composed(lower) : lower, "ё", "е");
}

function composed(text: string): string {
  let done = "";
  let last = "";
  for (const character of text) {
    const joined = compose(last, character);
    if (!joined) done += last;
    last = joined ?? character;
  }
  return done + last;
}
