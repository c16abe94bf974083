import { catalogue } from "./catalogue";
import russian from "./ru/ranking";

export const text = catalogue(russian, { en: () => import("./en/ranking") });
