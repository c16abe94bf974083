// Duel for observers. It reads only its arguments, so it serves replays too.
import { Show } from "solid-js";
import type { Scene } from "../../modules/duel/wire";
import type { Slot } from "../../modules/protocol/things";
import { rival } from "../../modules/shared/race";
import { CROWN } from "../art/things";
import type { SharedHooks } from "../mode";
import type { Tune } from "../sound";
import { text as gameText } from "../text/game";
import { Arrow, Sprite } from "../ui/parts";
import { printArt, SPARK } from "./art";
import { text } from "./text";
import { DUEL_TUNES } from "./tunes";

function Badges(props: { slot: Slot; scene: Scene }) {
  const other = rival(props.slot);
  return (
    <>
      <Show when={props.scene.crown === props.slot}>
        <span class="held pop" role="img" aria-label={text().race.crown}>
          <Sprite art={CROWN} />
        </span>
      </Show>
      <Show when={props.scene.spark}>
        <span class="held pop" role="img" aria-label={text().race.spark}>
          <Sprite art={SPARK} />
        </span>
      </Show>
      <Show when={props.scene.heard}>
        {(from) => (
          <span class="held wide-only" role="img" aria-label={text().race.heardFrom(gameText().bearings[from()])}>
            <Sprite art={printArt(other)} owner={other} />
            <Arrow to={from()} />
          </span>
        )}
      </Show>
    </>
  );
}

type Remarked = keyof ReturnType<typeof text>["remarks"];

/** When one action sends an event to each player, observers are told of only one of the two. */
const TUNES: Record<Remarked, Tune> = {
  rival_door: DUEL_TUNES.siren,
  spark: DUEL_TUNES.spark,
  rocket: DUEL_TUNES.rocket,
  gust: DUEL_TUNES.gust,
  stand_bare: DUEL_TUNES.chase,
};

const isRemarked = (kind: string): kind is Remarked => kind in TUNES;

const MILESTONES: readonly string[] = ["rocket", "gust", "stand_bare"] satisfies Remarked[];

export const audience = {
  Badges,
  describe({ kind, slot, owner }, previous) {
    // Duel has its own events for these: `stand_bare` and `gusted`.
    if (kind === "robbed" || ((kind === "drop" || kind === "dropStolen") && previous?.kind === "gusted")) return {};
    if (!isRemarked(kind)) return undefined;
    return {
      words: () => text().remarks[kind],
      slot: kind === "rival_door" ? owner : slot,
      tune: TUNES[kind],
      milestone: MILESTONES.includes(kind),
    };
  },
  figures: [{ title: () => text().spent, value: (count) => `${count("rocket")} / ${count("gust")}` }],
} satisfies SharedHooks<Scene>;
