import type { Mode } from "../mode";
import { withText } from "../text/catalogue";
import { watchingForUpdate } from "../update";
import { Arena } from "./Arena";
import type { Audience } from "./coverage";
import { createFeed } from "./feed";
import { Tally } from "./Tally";

const raceAudience = (mode: Mode): Audience => ({
  replaySpeed: 2,
  cover(map) {
    const feed = createFeed(map, mode);
    return {
      feed,
      View: (props) => <Arena {...props} feed={feed} />,
      Summary: (props) => <Tally {...props} feed={feed} />,
    };
  },
});

/** The mode's own view for the audience, or else that of a race. */
export const loadAudience = async (mode: Mode): Promise<Audience> =>
  mode.audience ? (await watchingForUpdate(withText(mode.audience()))).default : raceAudience(mode);
