import { classic } from "../classic/mode";
import type { ModeDescriptor } from "../match/mode";
import type {} from "./wire";

export const duel: ModeDescriptor = { ...classic, defaults: { map: "medium", hints: true } };
