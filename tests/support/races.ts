import { MODE_NAMES, MODES } from "../../modules/modes";

/** The modes for two, which have a queue and end at an exit. */
export const RACES = MODE_NAMES.filter((name) => MODES[name].players.max === 2);
