// Countries by their names, which the browser knows and the board does not.
import type { Language } from "../../modules/protocol/setup";
import { countryCodes, readCountry } from "../../modules/shared/countries";
import { language } from "../text/catalogue";
import { OFFERS } from "../text/languages";
import { OTHER_NAMES } from "../text/countries";

/** A browser of a television's age has no names, and shows the code. */
export function countryName(code: string, locale: Language = language(), style: "long" | "short" = "long"): string {
  const names = code && "DisplayNames" in Intl ? new Intl.DisplayNames([locale], { type: "region", style }) : undefined;
  return names?.of?.(code) ?? code;
}

/** Removes differences of spelling: case, accents, punctuation, "the", "and" or "&", and "St" or "Saint". */
function plain(name: string): string {
  const words = name
    .normalize("NFD")
    .toLowerCase()
    .replace(/[\u0300-\u036f.'’]/g, "")
    .split(/[\s,&()-]+/);
  return words
    .filter((word) => word !== "the" && word !== "and")
    .map((word) => (word === "saint" ? "st" : word))
    .join("");
}

/** Takes a code, or a name in any of the page's languages. "" for nothing, and undefined for an unknown country. */
export function findCountry(typed: string): string | undefined {
  const wanted = plain(typed);
  const locales = Object.keys(OFFERS) as Language[];
  const namesOf = (code: string) => [
    ...(OTHER_NAMES[code] ?? []),
    ...locales.flatMap((locale) => [countryName(code, locale), countryName(code, locale, "short")]),
  ];
  return (
    readCountry(typed.replace(/(\S)\./g, "$1")) ??
    countryCodes().find((code) => namesOf(code).some((name) => plain(name) === wanted))
  );
}
