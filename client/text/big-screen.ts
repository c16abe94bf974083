import { catalogue } from "./catalogue";
import russian from "./ru/big-screen";

export const text = catalogue(russian, { en: () => import("./en/big-screen") });
