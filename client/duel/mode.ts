// Duel's descriptor: all that the rest of the page knows of it.
import type { ModeFor } from "../mode";
import { SPARK } from "./art";

export default { things: { spark: () => SPARK } } satisfies ModeFor<"duel">;
