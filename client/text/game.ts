import type { Ending, LobbyPlayer } from "../../modules/protocol/messages";
import { catalogue } from "./catalogue";
import russian from "./ru/game";

export const text = catalogue(russian, { en: () => import("./en/game") });

/** A bot's name on the wire is English; the page has its own. */
export const nameOf = (seat?: Pick<LobbyPlayer, "name" | "bot"> | null): string =>
  seat?.bot ? text().botName(text().bots[seat.bot]) : (seat?.name ?? "");

/** For a name inside a string. The marks keep a right-to-left name from reordering the sentence. */
export const isolated = (name = ""): string => `\u2068${name}\u2069`;

/** Says who walked out of a match, if anybody did. */
export const whoLeft = ({ left }: Ending, names: readonly string[]): string | undefined =>
  left && text().left(left.map((slot) => isolated(names[slot - 1])).join(", "));
