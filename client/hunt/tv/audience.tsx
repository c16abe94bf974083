// Hunt on the big screen, and in a replay.
import { createMemo } from "solid-js";
import type { Audience } from "../../observer/coverage";
import { Grid } from "../../observer/grid";
import { createIntake } from "../../observer/intake";
import { REVEAL_MS } from "../../ranking/Ranking";
import { addStyles } from "../../ui/lazy";
import { text as huntText } from "../text";
import boardCss from "./board.css?inline";
import { pictureOf } from "./picture";
import { Round } from "./round";
import { Stadium } from "./Stadium";
import css from "./stadium.css?inline";
import { Summary } from "./Summary";
import { text } from "./text";

addStyles(css, boardCss);

export default {
  replaySpeed: 1,
  lesson: () => ({ sentence: huntText().sentence, tips: text().tips }),
  cover(map, lineupAt) {
    const grid = new Grid(map);
    const feed = createIntake(map, (first) => new Round(first, grid, lineupAt));
    return {
      feed,
      keepsSecrets: true,
      Summary,
      suspenseMs: REVEAL_MS,
      View(props) {
        const picture = createMemo(() => pictureOf(feed.current(), !!props.hidden));
        return <Stadium {...props} grid={grid} picture={picture()} />;
      },
    };
  },
} satisfies Audience;
