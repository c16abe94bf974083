// The state of the race, and the sounds that repeat while a state lasts.
import { createEffect, createMemo, For, on, onCleanup, Show } from "solid-js";
import type { Slot } from "../../modules/protocol/things";
import { rival } from "../../modules/shared/race";
import { ofSlot, slotsOf } from "../../modules/shared/slots";
import { heroArt } from "../art/heroes";
import { slotClass } from "../art/sprite";
import { CROWN, keyArt } from "../art/things";
import { connection, me, phase, view } from "../net/store";
import { STRIDE_MS, towards } from "../play/cues";
import { play } from "../sound";
import { text as gameText } from "../text/game";
import { Arrow, Sprite } from "../ui/parts";
import { BEAT_MS } from "./effects";
import { explainSpark } from "./news";
import { alarm, atDoor, scene } from "./scene";
import { text } from "./text";
import { DUEL_TUNES } from "./tunes";

function Lane(props: { slot: Slot }) {
  const { slot } = props;
  const theirs = slot === rival(me());
  const hasKey = () => ofSlot(scene().keys, slot);
  const near = () => atDoor(slot);
  const heard = () => (theirs ? scene().heard : undefined);
  const hunts = () => scene().chase === (theirs ? "thief" : "hunter");
  const standing = () => text().race[near() ? "near" : hasKey() ? "hasKey" : hunts() ? "hunts" : "seeks"];
  const inWords = () => {
    const from = heard();
    const facts = [
      standing(),
      scene().crown === slot && text().race.crown,
      from && text().race.heardFrom(gameText().bearings[from]),
    ];
    return `${text().race[theirs ? "rival" : "you"]}: ${facts.filter((it) => it).join(", ")}`;
  };
  return (
    <p
      class={`duel-lane ${slotClass(slot)} ${theirs ? "theirs" : ""}`}
      classList={{ near: near(), heard: !!heard(), hunts: hunts() }}
      role="img"
      aria-label={inWords()}
    >
      <span class="runner">
        <Sprite art={heroArt(slot)} owner={slot} />
        <Show when={scene().crown === slot}>
          <Sprite art={CROWN} class="crown pop" />
        </Show>
      </span>
      <Sprite art={keyArt(slot)} owner={slot} class={hasKey() ? "pop" : "lacking"} />
      <span class="standing">{heard() && !near() ? text().race.heard : standing()}</span>
      <Show when={heard()}>{(from) => <Arrow to={from()} />}</Show>
    </p>
  );
}

/** Sounds again and again while the match runs and `when` holds. */
function repeatWhile(when: () => unknown, everyMs: number, sound: (first: boolean) => void): void {
  const sounding = createMemo(() => !!when() && phase() === "running" && connection() === "online");
  createEffect(
    on(sounding, (now) => {
      if (!now) return;
      sound(true);
      const timer = setInterval(sound, everyMs, false);
      onCleanup(() => clearInterval(timer));
    }),
  );
}

function footstep(first: boolean): void {
  const pan = towards(scene().heard ?? "n").x;
  play({ ...DUEL_TUNES[first ? "footfall" : "footstep"], pan });
}

export function Hud() {
  repeatWhile(() => scene().heard, STRIDE_MS, footstep);
  repeatWhile(alarm, BEAT_MS, () => play(DUEL_TUNES.heartbeat));
  const onSpark = createMemo(() => view()?.things.some(({ kind, dx, dy }) => kind === "spark" && !dx && !dy));
  createEffect(on(onSpark, (stands) => stands && explainSpark(), { defer: true }));
  return (
    <section class="race" aria-label={text().race.title}>
      <For each={slotsOf(scene().keys)}>{(slot) => <Lane slot={slot} />}</For>
    </section>
  );
}
