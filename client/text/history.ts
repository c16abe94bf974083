import { catalogue } from "./catalogue";
import russian from "./ru/history";

export const text = catalogue(russian, { en: () => import("./en/history") });
