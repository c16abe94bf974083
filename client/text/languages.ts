import type { Language } from "../../modules/protocol/setup";

/** What the switch to each language says. It is in that language, since it is for those who read no other. */
export const OFFERS: Record<Language, { code: string; name: string }> = {
  ru: { code: "RU", name: "По-русски" },
  en: { code: "EN", name: "In English" },
};
