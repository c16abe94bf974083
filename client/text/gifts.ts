import type { Item } from "../../modules/expedition/wire";
import { capital } from "./format";
import { entry } from "./wording";

/** The lines with which a character refuses a gift, with a joke for each item. */
export const refusals =
  (names: Record<Item, string>) =>
  (fact: string, usual: string, opinions: Partial<Record<Item, string>>) =>
  (item: string) =>
    `${capital(entry(names, item))}? ${fact}|${entry(opinions, item) || usual}`;
