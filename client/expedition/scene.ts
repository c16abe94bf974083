// Reading a scene.
import type { Scene, Trial } from "../../modules/expedition/wire";

export const TRIALS: readonly Trial[] = ["sea", "volcano", "rooms"];

export const solved = ({ marks }: Scene) => !!marks?.includes("solved");
export const hasPanel = ({ at }: Scene) => at === "volcano" || at === "room" || at === "vault";
/** In the basket or on a ledge, from where there is no walking away. */
export const aloft = ({ at, standing }: Scene) => at === "volcano" && standing !== "bottom";

/** A place that has nothing to give just now does not stop a player who runs through it. */
export function opensOnArrival(place: Scene): boolean {
  if (place.at === "volcano") return aloft(place) || !place.fragments.includes("volcano");
  return place.at === "vault" ? place.fragments.length === TRIALS.length : !solved(place);
}
