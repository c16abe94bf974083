// Duel's descriptor: all that the rest of the page knows of it.
import { keyArt } from "../art/things";
import type { ModeFor } from "../mode";
import { me } from "../net/store";
import { addStyles } from "../ui/lazy";
import { Actions } from "./Actions";
import { SPARK } from "./art";
import { audience } from "./audience";
import { Card } from "./Card";
import css from "./duel.css?inline";
import { paint } from "./effects";
import { Hud } from "./Hud";
import { notify } from "./news";
import { scene } from "./scene";
import { text } from "./text";

addStyles(css);

export default {
  things: { spark: () => SPARK },

  onMessage: (message, before) => notify(message, before.scene),
  Card,
  Hud,
  Actions,
  goal: () => (scene().lead ? { text: text().goal, art: keyArt(me()) } : {}),
  paint,

  ...audience,
} satisfies ModeFor<"duel">;
