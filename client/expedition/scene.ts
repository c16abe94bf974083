// Reading a scene.
import type { PanelAction, Pattern, Scene, Trial } from "../../modules/expedition/wire";

export const TRIALS: readonly Trial[] = ["sea", "volcano", "rooms"];

/** A lock and a branch are played with plain buttons alone. */
export const DEVICE_ACTIONS = {
  examine: "examine",
  lock: undefined,
  combine: "combine",
  password: "enter",
  sequence: "press",
  branch: undefined,
  timed: "press",
  cipher: "decode",
  mirrors: "turn",
  resources: "strike",
  jugs: "pour",
  tower: "shift",
  slide: "step",
  path: "step",
  meta: "arrange",
} satisfies Record<Pattern, PanelAction | undefined>;

export const solved = ({ marks }: Scene) => !!marks?.includes("solved");
/** Solved, with no other puzzle behind it. */
export const finished = (scene: Scene) => solved(scene) && scene.stage === scene.stages;
export const hasPanel = ({ at }: Scene) => at === "volcano" || at === "room" || at === "vault";
/** In the basket or on a ledge, from where there is no walking away. */
export const aloft = ({ at, standing }: Scene) => at === "volcano" && standing !== "bottom";

/** A place's panel opens by itself only if there is something to do there. */
export function opensOnArrival(place: Scene): boolean {
  if (place.at === "volcano") return aloft(place) || !place.fragments.includes("volcano");
  return place.at === "vault" ? place.fragments.length === TRIALS.length : !finished(place);
}
