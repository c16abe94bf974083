// Countries by their names, which the browser knows and the board does not.
import { countryCodes, readCountry } from "../../modules/shared/countries";
import { language, type Language } from "../text/catalogue";
import { OFFERS } from "../text/languages";

/** A browser of a television's age has no names, and shows the code. */
export function countryName(code: string, tongue: Language = language()): string {
  const names = code && "DisplayNames" in Intl ? new Intl.DisplayNames([tongue], { type: "region" }) : undefined;
  return names?.of?.(code) ?? code;
}

/** Takes a code, or a name in any of the page's languages. "" for nothing, and undefined for an unknown country. */
export function findCountry(typed: string): string | undefined {
  const isTyped = (name: string) => name.localeCompare(typed.trim(), "en", { sensitivity: "base" }) === 0;
  const tongues = Object.keys(OFFERS) as Language[];
  return readCountry(typed) ?? countryCodes().find((code) => tongues.some((it) => isTyped(countryName(code, it))));
}
