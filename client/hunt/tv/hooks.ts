// The part of Hunt's descriptor that serves the audience. Everything else in this folder loads on demand.
import type { SharedHooks } from "../../mode";

/** The timeline marks a delivery from this many points. */
const NOTABLE_POINTS = 15;

export const AUDIENCE_HOOKS = {
  audience: () => import("./audience"),
  describe: ({ kind, value }) => ({
    milestone: kind === "caught" || (kind === "delivered" && Number(value) >= NOTABLE_POINTS),
  }),
} satisfies SharedHooks;
