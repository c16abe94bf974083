import { catalogue } from "./catalogue";
import russian from "./ru/observer";

export const text = catalogue(russian, { en: () => import("./en/observer") });
