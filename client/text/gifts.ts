import type { Item } from "../../modules/expedition/wire";
import { capital } from "./format";
import { entry } from "./wording";

/** Nobody takes a gift, but everyone has an opinion of it. */
export const refusals =
  (names: Record<Item, string>) =>
  (fact: string, usual: string, opinions: Partial<Record<Item, string>>) =>
  (item: string) =>
    `${capital(entry(names, item))}? ${fact}|${entry(opinions, item) || usual}`;
