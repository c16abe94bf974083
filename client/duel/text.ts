import { catalogue } from "../text/catalogue";
import russian from "../text/ru/duel";

export const text = catalogue(russian, { en: () => import("../text/en/duel") });
