// Duel's part of the page's reducer. All that lasts is in the scene, which a briefing repeats.
import type { Scene } from "../../modules/duel/wire";
import type { ModeInput } from "../state/state";

export const OUTSET: Scene = { keys: [false, false], near: [false, false], crown: null, spark: false, offers: [] };

export const reduce = (scene = OUTSET, input: ModeInput): Scene =>
  input.t === "scene" ? (input.scene as Scene) : scene;
