import type { LobbyPlayer } from "../../modules/protocol/messages";
import { catalogue } from "./catalogue";
import russian from "./ru/game";

export const text = catalogue(russian, { en: () => import("./en/game") });

/** A bot's name on the wire is English; the page has its own. */
export const nameOf = (seat?: Pick<LobbyPlayer, "name" | "bot"> | null): string =>
  seat?.bot ? text().botName(text().bots[seat.bot]) : (seat?.name ?? "");
