// What the oldest browser that the page serves can do, by MDN's compatibility data.
import { createRequire } from "node:module";
import type { CompatData, Identifier } from "@mdn/browser-compat-data";

/** Televisions keep the browser that they were sold with. */
export const OLDEST_CHROME = 76;

/** A feature that some file uses, and that Chrome lacks. */
export interface Excess {
  file: string;
  line: number;
  feature: string;
}

export const compatibility = (): CompatData => createRequire(import.meta.url)("@mdn/browser-compat-data") as CompatData;

/** A vendor's prefix counts, because the bundler adds those. What the data does not list is taken to be old. */
export function isTooNew(feature: Identifier | undefined, { prefixed = false } = {}): boolean {
  const support = feature?.__compat?.support.chrome;
  if (!support) return false;
  return ![support].flat().some(({ version_added, flags, prefix, alternative_name }) => {
    if (flags || (!prefixed && (prefix ?? alternative_name))) return false;
    return parseFloat(String(version_added).replace("≤", "")) <= OLDEST_CHROME;
  });
}
