// What a player is told as it happens: words in the panel over the maze, a tune with its buzz, and sparks.
import { createEffect, createMemo, createSignal, on, onCleanup, type JSX } from "solid-js";
import type { ServerMessage, View } from "../../modules/protocol/messages";
import type { Slot } from "../../modules/protocol/things";
import { isMinotaur } from "../../modules/shared/hunt";
import { me, seatOf } from "../net/store";
import { towards } from "../play/cues";
import { play, TUNES, type Tune } from "../sound";
import { nameOf } from "../text/game";
import { BEAT_TICKS, seesMinotaur, startEffect, type Effect } from "./effects";
import { asleep, form, heard, LAST_SECONDS, leading, load, pointsBehind, rush, secondsToGo, tick } from "./status";
import { text } from "./text";
import { deliveryTune, HUNT_TUNES, keyTune } from "./tunes";

export interface Catch {
  catcher: Slot;
  victim: Slot;
}

interface News {
  /** The headline, and the line under it. */
  words(): readonly JSX.Element[];
  /** For how long it shows. */
  ms: number;
  tone?: "good" | "bad";
  catch?: Catch;
  delivery?: true;
  lasting?: true;
}

const BRIEF_MS = 1500;
const LONG_MS = 3000;

const [news, setNews] = createSignal<News>();
export { news };
let timer: number | undefined;

/** What came while a catch was on show, and is still true after it. */
let postponed: News | undefined;

function show(next = postponed): void {
  if (next === postponed) postponed = undefined;
  setNews(next);
  clearTimeout(timer);
  if (next) timer = window.setTimeout(() => show(), next.ms);
}

function tell(next: News, tune: Tune, effect?: Effect): void {
  // Only another catch takes the place of a catch.
  if (next.catch || !news()?.catch) show(next);
  else if (next.lasting) postponed = next;
  play(tune);
  if (effect) startEffect(effect);
}

const nameIn = (slot: Slot) => <bdi class="name">{nameOf(seatOf(slot))}</bdi>;

function tellOfCatch(catcher: Slot, victim: Slot, keys: number): void {
  const both = { catcher, victim };
  if (victim === me()) {
    const words = () => text().news.caught(nameIn(catcher), keys);
    tell({ words, ms: 2000, tone: "bad", catch: both }, HUNT_TUNES.caught, { tint: "r", blow: true });
  } else {
    const words = () => text().news.catch(nameIn(victim), keys);
    tell({ words, ms: LONG_MS, tone: "good", catch: both }, HUNT_TUNES.catch, { tint: "g", blow: true });
  }
}

export function notify(message: ServerMessage): void {
  if (message.t !== "event") return;
  const { kind, slot = me(), owner = me() } = message;
  const value = Number(message.value ?? 0);
  if (kind === "caught") tellOfCatch(owner, slot, value);
  if (kind === "appointed") play(HUNT_TUNES.appointed);
  if (kind === "delivered") {
    const words = () => [
      text().news.delivered(value),
      pointsBehind() ? text().news.behind(pointsBehind()) : text().news.leading,
    ];
    tell({ words, ms: BRIEF_MS, tone: "good", delivery: true }, deliveryTune(value), { tint: "y", label: `+${value}` });
  }
  // A delivery that saves its runner comes with a near miss, and its points are the bigger news.
  if (kind === "near_miss" && slot === me() && news()?.delivery) play(HUNT_TUNES.nearMiss);
  else if (kind === "near_miss" && slot === me())
    tell({ words: () => text().news.escaped, ms: BRIEF_MS, tone: "good" }, HUNT_TUNES.nearMiss, { tint: "c" });
  else if (kind === "near_miss") tell({ words: () => text().news.missed, ms: BRIEF_MS }, HUNT_TUNES.snort);
}

/** Calls `react` whenever the value changes, for as long as the calling component lives. */
function onChange<Value>(value: () => Value, react: (now: Value, before: Value) => unknown): void {
  let before = value();
  createEffect(
    on(createMemo(value), (now) => {
      if (now !== before) react(now, before);
      before = now;
    }),
  );
}

/** The Minotaur's hooves, in the ear of their side, and a heartbeat once he is in sight. */
function soundDanger(view: View): void {
  const from = heard();
  if (!from || form() !== "runner") return;
  if (tick() % BEAT_TICKS) play({ ...HUNT_TUNES.hoof, pan: towards(from).x });
  else play(seesMinotaur(view) ? HUNT_TUNES.heartbeat : { ...HUNT_TUNES.heartbeat, volume: 0.5, buzz: 0 });
}

/** Tells what no event does, for as long as the calling component lives. */
export function followStatus(view: () => View): void {
  onCleanup(() => show((postponed = undefined)));
  if (!view().ack) play(TUNES.go);

  onChange(tick, () => soundDanger(view()));
  onChange(load, (now, before) => now > before && play(keyTune(now)));
  onChange(asleep, (now) => now && play(HUNT_TUNES.snore));
  onChange(leading, (now) => now && play(HUNT_TUNES.lead));
  onChange(secondsToGo, (now) => now <= LAST_SECONDS && play(HUNT_TUNES.second));
  onChange(form, (now, before) => {
    if (now === "safe" && isMinotaur(before) && !news()?.catch)
      tell({ words: () => text().news.letOff, ms: LONG_MS, tone: "good" }, TUNES.open, { tint: "w" });
    if (now === "minotaur") play(HUNT_TUNES.unleashed);
    if (now !== "raging") return;
    play(HUNT_TUNES.rage);
    startEffect({ tint: "o", blow: true });
  });
  onChange(rush, (now) => {
    if (now)
      tell({ words: () => text().news.rush, ms: LONG_MS, tone: "good", lasting: true }, HUNT_TUNES.rush, {
        tint: "y",
        label: "×2",
      });
  });
}
