import { catalogue } from "./catalogue";
import russian from "./ru/verdicts";

export const text = catalogue(russian, { en: () => import("./en/verdicts") });
