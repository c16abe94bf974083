import { catalogue } from "../text/catalogue";
import russian from "../text/ru/expedition";

export const text = catalogue(russian, { en: () => import("../text/en/expedition") });

export const spelled = (letters: number[]) => letters.map((letter) => text().alphabet[letter]).join("");
