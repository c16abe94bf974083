// In a Hunt, red means the Minotaur and gold means keys.
import { REGIONS, type Grounds } from "../art/grounds";

/** The red, gold and pink regions in other colours, so that keys, hoofprints and the warning rim stand out. */
export const GROUNDS: Grounds = {
  2: { ...REGIONS[2], floor: "#101c45", fleck: "#1a2a60", wall: "#6f95ff", face: "#3550b5" },
  4: { ...REGIONS[4], floor: "#1f1a18", fleck: "#2c2522", wall: "#a18a78", face: "#5f4e43" },
  6: { ...REGIONS[6], floor: "#20290e", fleck: "#2b3712", wall: "#8aa653", face: "#4f6426" },
};

/** The maze as the Minotaur sees it. */
export const LAIR: Grounds = Object.fromEntries(
  Object.entries(REGIONS).map(([region, look]) => [
    region,
    { ...look, floor: "#1c060b", fleck: "#2e0a12", wall: "#c9303c", face: "#6b1226" },
  ]),
);
