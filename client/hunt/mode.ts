// Hunt's descriptor: all that the rest of the page knows of it.
import type { ModeFor } from "../mode";
import { DOOR, KEY } from "./art";

export default {
  things: { key: () => KEY, door: () => DOOR },

  onMessage: () => undefined,

  describe: () => undefined,
} satisfies ModeFor<"hunt">;
