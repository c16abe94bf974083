import { catalogue } from "./catalogue";
import russian from "./ru/help";

export const text = catalogue(russian, { en: () => import("./en/help") });
