import type { Ending, NamedPlayer } from "../../modules/protocol/messages";
import type { Hero } from "../../modules/protocol/things";
import { isCrowd } from "../art/cast";
import { catalogue } from "./catalogue";
import russian from "./ru/game";

export const text = catalogue(russian, { en: () => import("./en/game") });

export const heroName = (hero: Hero = 1): string => text().heroes[hero - 1] ?? "";

/** A bot's name on the wire is English; the page has its own. In a crowd bots share a level, so each goes by its hero. */
export const nameAmong = (player: NamedPlayer | null | undefined, crowd: boolean): string =>
  player?.bot ? text().botName(crowd ? heroName(player.hero) : text().bots[player.bot]) : (player?.name ?? "");

/** The name of a player of the match on show. */
export const nameOf = (player?: NamedPlayer | null): string => nameAmong(player, isCrowd());

/** For a name inside a string. The marks keep a right-to-left name from reordering the sentence. */
export const isolated = (name = ""): string => `\u2068${name}\u2069`;

/** Says who walked out of a match, if anybody did. */
export const whoLeft = ({ left }: Ending, names: readonly string[]): string | undefined =>
  left && text().left(left.map((slot) => isolated(names[slot - 1])).join(", "));
