import { catalogue } from "./catalogue";
import russian from "./ru/away";

export const text = catalogue(russian, { en: () => import("./en/away") });
