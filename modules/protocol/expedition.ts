/** Things that only Expedition puts on the map. */
export type SiteKind = "vault" | "volcano";

/** What a player knows of their own trials. */
export interface Scene {
  fragments: number;
}

/** The id of a line of narration; the page holds its text. */
export type Line = string;
