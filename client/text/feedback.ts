import { catalogue } from "./catalogue";
import russian from "./ru/feedback";

export const text = catalogue(russian, { en: () => import("./en/feedback") });
