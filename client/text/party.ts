import { catalogue } from "./catalogue";
import russian from "./ru/party";

export const text = catalogue(russian, { en: () => import("./en/party") });
