// The player's own scene, as signals.
import type { Scene } from "../../modules/duel/wire";
import { ofSlot, rival } from "../../modules/shared/geometry";
import { me, select } from "../net/store";
import { OUTSET } from "./reduce";

export const scene = select(
  ({ lobby, match }) => (lobby?.settings.mode === "duel" && (match.part as Scene | undefined)) || OUTSET,
);

export const crowned = () => scene().crown === me();
export const takesSparks = () => !crowned() && !scene().spark;
/** The rival has brought their key near their door. */
export const alarm = () => ofSlot(scene().near, rival(me()));
