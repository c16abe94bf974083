import { UNTIL_EVENT } from "../shared/expedition";
import { frozen } from "../shared/frozen";
import type { Action } from "./wire";

export type Argument = string | number | undefined;

// A record first, so that the compiler notices an action that the protocol has and this list lacks.
// prettier-ignore
export const ACTIONS = frozen(Object.keys({
  look: 0, guide: 0, hint: 0,

  look_shark: 0, look_island: 0, whistle: 0, mount: 0, dismount: 0, look_dolphin: 0, pet: 0, talk: 0, kiss: 0,
  offer_dolphin: 0, offer_fish: 0, offer_gulls: 0,

  wait: 0, board: 0, leave: 0, open_lid: 0, close_lid: 0, load: 0, unload: 0, light: 0, land: 0, tie: 0, untie: 0,
  steer: 0, take: 0, climb_down: 0, stop_waiting: 0,

  examine: 0, combine: 0, enter: 0, press: 0, decode: 0, turn: 0, strike: 0, arrange: 0, push_button: 0, unlock: 0,
  pick: 0, fish: 0, listen: 0, take_boots: 0, take_umbrella: 0, go_on: 0, pull_lever: 0, slam_hatch: 0,
  fit_bulb: 0, pour: 0, shift: 0, step: 0, restart: 0,
} satisfies Record<Action, 0>) as readonly Action[]);

/** Searches a list, because XS would keep an unknown property name for ever. */
export function isAction(name: string): name is Action {
  return ACTIONS.includes(name as Action);
}

/** A hint takes no turn, or its advice would be out of date on arrival. A long wait counts its own turns. */
export function takesTurn(action: Action, arg: Argument): boolean {
  return action !== "hint" && action !== "stop_waiting" && !(action === "wait" && arg === UNTIL_EVENT);
}
