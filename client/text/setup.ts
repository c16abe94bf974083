import { catalogue } from "./catalogue";
import russian from "./ru/setup";

export const text = catalogue(russian, { en: () => import("./en/setup") });
