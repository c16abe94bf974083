import { catalogue } from "../../text/catalogue";
import russian from "../../text/ru/hunt-tv";

export const text = catalogue(russian, { en: () => import("../../text/en/hunt-tv") });
