// The player's own scene, as signals.
import type { Scene } from "../../modules/duel/wire";
import type { Slot } from "../../modules/protocol/things";
import { rival } from "../../modules/shared/race";
import { ofSlot } from "../../modules/shared/slots";
import { me, select } from "../net/store";

const INITIAL: Scene = { keys: [false, false], near: [false, false], crown: null, spark: false, offers: [] };

export const scene = select(
  ({ lobby, match }) => (lobby?.settings.mode === "duel" && (match.scene as Scene | undefined)) || INITIAL,
);

export const crowned = () => scene().crown === me();
export const takesSparks = () => !crowned() && !scene().spark;
/** Whether a player is near their door with their key. One whose key was blown away is still `near`, but no threat. */
export const atDoor = (slot: Slot, { near, keys } = scene()) => ofSlot(near, slot) && ofSlot(keys, slot);
export const alarm = () => atDoor(rival(me()));
