// What the player should do now, or what has just happened to them.
import { createMemo, Show } from "solid-js";
import type { View } from "../../modules/protocol/messages";
import { ROUND } from "../../modules/shared/hunt";
import { heroOf } from "../art/cast";
import { heroArt } from "../art/heroes";
import { slotClass } from "../art/sprite";
import { me, seatOf } from "../net/store";
import { text as gameText, heroName, nameOf } from "../text/game";
import { Sprite } from "../ui/parts";
import { minotaurArt, playerArt } from "./art";
import { seesMinotaur } from "./effects";
import { news, type Catch } from "./news";
import { asleep, form, hunting, LAST_SECONDS, load, secondsToGo, started, tick } from "./status";
import { text } from "./text";

/** A first view later than this is of a round that began without the player. */
const LATE_TICKS = 10;

function goalOf(view: View): keyof ReturnType<typeof text>["goals"] {
  const now = form();
  if (asleep()) return "asleep";
  if (now !== "runner" && now !== "safe") return now;
  if (!started()) return "start";
  if (seesMinotaur(view)) return now === "safe" ? "safe" : "flee";
  if (load() && secondsToGo() <= LAST_SECONDS) return "hurry";
  return load() === ROUND.fullLoad ? "full" : load() ? "carry" : "collect";
}

/** The Minotaur pounces, and his victim is knocked over. */
function Pounce(props: Catch) {
  return (
    <div class="row pounce">
      <Sprite art={minotaurArt("raging", 1)} owner={props.catcher} class="catcher" />
      <Sprite art={heroArt(props.victim, 1)} owner={props.victim} class="victim" />
    </div>
  );
}

export function Goal(props: { view: View }) {
  const goal = createMemo(() => goalOf(props.view));
  const words = createMemo(() => news()?.words() ?? text().goals[goal()]);
  return (
    <section class={`panel row quest ${news()?.tone ?? (goal() === "flee" ? "bad" : "")}`} role="status">
      <Show when={news()?.catch} keyed fallback={<Sprite art={playerArt(me(), form())} owner={me()} />}>
        {(both) => <Pounce catcher={both.catcher} victim={both.victim} />}
      </Show>
      <div class="grow">
        <h1>{words()[0]}</h1>
        <p class="small">{words()[1]}</p>
      </div>
    </section>
  );
}

/** Lies over the maze while the player cannot move: as a new Minotaur, or asleep. */
export function Interlude() {
  const catcher = createMemo(() => (news()?.catch?.victim === me() ? news()?.catch?.catcher : undefined));
  return (
    <Show when={asleep() || form() === "stunned"}>
      <div class="panel column centre interlude">
        <Show
          when={catcher()}
          keyed
          fallback={<Sprite art={minotaurArt(asleep() ? "stunned" : "minotaur")} owner={me()} />}
        >
          {(slot) => (
            <>
              <Pounce catcher={slot} victim={me()} />
              <p class={`name own ${slotClass(slot)}`}>{nameOf(seatOf(slot))}</p>
            </>
          )}
        </Show>
        <h2>{asleep() ? text().goals.asleep[1] : text().nowMinotaur}</h2>
      </div>
    </Show>
  );
}

/** A newcomer to a running round has seen no countdown, so this says the same until their first swipe. */
export function Greeting(props: { view: View }) {
  const late = !props.view.ack && tick() > LATE_TICKS;
  const wanted = createMemo((before) => before && !started() && !hunting() && !asleep(), late);
  return (
    <Show when={wanted()}>
      <div class="panel column centre interlude greeting">
        <h2 class="own">{gameText().countdown.youAre(heroName(heroOf(me())))}</h2>
        <p class="small">{text().sentence}</p>
      </div>
    </Show>
  );
}
