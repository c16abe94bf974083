// What the page says and plays when something happens to the player. The fact comes first, then the joke.
import type { GameEvent, View } from "../../modules/protocol/messages";
import type { Slot } from "../../modules/protocol/things";
import { PALETTE } from "../art/sprite";
import { me, onMessage, view } from "../net/store";
import { play, TUNES, type Tune } from "../sound";
import { anyOf } from "../text";
import { say } from "../ui/toast";

type Comment = [fact: string, jokes: string[], tune: Tune, tone?: "good" | "bad"];

const COMMENTS = {
  ownKey: ["Ключ ваш!", ["Осталась мелочь: выход.", "Теперь бы вспомнить, от чего он."], TUNES.pickup, "good"],
  theft: ["Вы стащили чужой ключ!", ["Совесть? Не слышали.", "Спрячьте его подальше.", "Плохо лежал."], TUNES.theft],
  robbed: ["Ваш ключ украли!", ["Поймайте вора. Брошенный ключ вернётся сюда сам."], TUNES.refusal, "bad"],
  drop: ["Ключ брошен", ["Вы ничего не видели.", "Само упало."], TUNES.drop],
  meeting: [
    "Встреча!",
    ["Вы тоже заблудились?", "Неловкое молчание.", "Лабиринт тесен.", "Кто крайний к выходу?"],
    TUNES.meeting,
  ],
  returned: ["Вам вернули ключ!", ["Говорят, просто подержали.", "Даже не извинились."], TUNES.pickup, "good"],
  caught: ["Попались! Ключ отобрали", ["А так хорошо шли.", "«Это не моё», — не сработало."], TUNES.meeting, "bad"],
  vision: [
    "Всевидящее око!",
    ["Видно вдвое дальше. Не моргайте.", "Морковка всё-таки работает."],
    TUNES.vision,
    "good",
  ],
  locked: [
    "Заперто: нужен ваш ключ",
    ["Лбом не открывается.", "«Сезам» не помог.", "Под ковриком тоже нет."],
    TUNES.refusal,
    "bad",
  ],
  open: ["Выход открыт!", ["Ещё шаг — и свобода."], TUNES.open, "good"],
} satisfies Record<string, Comment>;

type Topic = keyof typeof COMMENTS;

function topicOf({ kind, owner }: GameEvent, slot: Slot): Topic | undefined {
  if (kind === "pickup") return owner === slot ? "ownKey" : "theft";
  if (kind === "exit_locked") return "locked";
  if (kind === "exit_open") return "open";
  return kind === "drop" || kind === "vision" ? kind : undefined;
}

/** The player's stand is in sight, and their key is not. */
const seesTheft = ({ things }: View, slot: Slot) =>
  things.some((it) => it.kind === "stand" && it.owner === slot) &&
  !things.some((it) => it.kind === "key" && it.owner === slot);

/** Comments on the match for as long as the calling component lives. */
export function commentate(burst: (colour: string) => void): void {
  const slot = me();
  /** The hand before a meeting: only the view that follows tells what the meeting did. */
  let meeting: { hand: Slot | null } | undefined;
  let knowsStandIsBare = view()?.carrying === slot;

  const comment = (topic: Topic) => {
    const [text, jokes, tune, tone]: Comment = COMMENTS[topic];
    say({ text, aside: anyOf(jokes), tone });
    play(tune);
    if (topic !== "drop") burst(PALETTE[tone === "bad" ? "r" : "y"] ?? "");
  };

  onMessage((message) => {
    if (message.t === "event") {
      const topic = topicOf(message, slot);
      if (topic) comment(topic);
      if (message.kind === "compass") play(TUNES.compass);
      if (message.kind === "meeting") meeting = { hand: view()?.carrying ?? null };
    } else if (message.t === "view") {
      const { carrying } = message;
      if (meeting) comment(carrying === meeting.hand ? "meeting" : carrying === slot ? "returned" : "caught");
      meeting = undefined;
      if (carrying === slot) knowsStandIsBare = true;
      if (knowsStandIsBare || !seesTheft(message, slot)) return;
      knowsStandIsBare = true;
      comment("robbed");
    }
  });
}
