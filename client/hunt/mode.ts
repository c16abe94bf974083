// Hunt's descriptor: all that the rest of the page knows of it.
import "../art/more-heroes";
import type { ModeFor } from "../mode";
import { addStyles } from "../ui/lazy";
import { DOOR, KEY } from "./art";
import { Briefing, Card } from "./Card";
import { GROUNDS } from "./grounds";
import css from "./hunt.css?inline";
import { notify } from "./news";
import { Running } from "./Running";
import { absentSince } from "./status";
import { AUDIENCE_HOOKS } from "./tv/hooks";

addStyles(css);

export default {
  things: { key: () => KEY, door: () => DOOR },
  grounds: GROUNDS,

  reduce: absentSince,
  onMessage: notify,
  Card,
  Briefing,
  Running,

  ...AUDIENCE_HOOKS,
} satisfies ModeFor<"hunt", number | undefined>;
