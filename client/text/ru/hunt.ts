import type { Piece } from "../format";
import { counted } from "./grammar";

const points = (count: number) => counted(count, "очко", "очка", "очков");
const keys = (count: number) => counted(count, "ключ", "ключа", "ключей");

export default {
  card: {
    title: "Охота: как играть",
    keys: { name: "Ключи", use: "Чем больше несёте, тем дороже" },
    door: { name: "Дверь", use: "Меняет ключи на очки" },
    minotaur: { name: "Минотавр", use: "Ловит и забирает ключи" },
    caught: { name: "Поймали?", use: "Теперь Минотавр — вы" },
  },
  sentence: "Несите ключи к двери. Минотавр их отнимает, а пойманный сам становится Минотавром.",
  steer: "Герой бежит сам. Проведите пальцем заранее, и он свернёт в ближайший проход.",

  /** What to do now, then why or how. */
  goals: {
    start: ["Проведите пальцем", "Собирайте ключи и несите к двери"],
    collect: ["Собирайте ключи", "и несите их к любой двери"],
    carry: ["Несите к двери", "или рискните взять ещё"],
    full: ["Скорее к двери!", "Больше ключей не унести"],
    hurry: ["Успейте к двери!", "Ключи в руках очков не дадут"],
    flee: ["Минотавр рядом!", "Не попадайтесь, а то станете им"],
    safe: ["Вас не поймать", "Но это ненадолго. Бегите!"],
    stunned: ["Вы — Минотавр", "Сейчас придёте в себя"],
    minotaur: ["Ловите любого!", "Стрелка ведёт по запаху"],
    raging: ["Ярость! Ловите!", "Вы быстрее всех и видите дальше"],
    asleep: ["Вы задремали", "Проведите пальцем, чтобы проснуться"],
  },
  news: {
    caught: (name: Piece, load: number): [string, Piece] => [
      "Вас поймали!",
      [name, load ? ` забирает ${keys(load)}` : " остаётся без добычи"],
    ],
    catch: (name: Piece, load: number): [string, Piece] => [
      "Есть! Бегите!",
      [name, " теперь Минотавр", load ? `. Вам ${keys(load)}` : ""],
    ],
    delivered: (value: number) => `+${points(value)}`,
    behind: (gap: number) => `До лидера ${points(gap)}`,
    leading: "Вы на первом месте!",
    escaped: ["Уф, пронесло!", "Минотавр остался с носом"],
    missed: ["Чуть-чуть!", "Попробуйте зайти навстречу"],
    rush: ["Очки вдвойне!", "До самого конца раунда"],
    letOff: ["Вы снова бегун", "Минотавром стал другой"],
  },
  nowMinotaur: "Теперь Минотавр — вы",
  toRunAgain: "Поймаете — снова бегун",

  load: {
    label: (load: number, worth: number) => `В руках ${keys(load)}, у двери это ${points(worth)}`,
    worth: (value: Piece) => [value, " у двери"],
    empty: "руки пусты",
    more: (gain: number) => `ключ добавит ${gain}`,
    full: "полные руки",
  },
  place: (place: number) => `${place}-е место`,
  pointsUnit: (count: number) => points(count).replace(`${count} `, ""),
  standing: (place: number, count: number) => `Ваше место: ${place}, у вас ${points(count)}`,
  leader: "Лидер",
  standings: "Очки всех игроков",
  timeLeft: "До конца раунда",
  hints: { door: "Дверь", heard: "Шаги Минотавра", scent: "Запах" },

  leave: {
    button: "Выйти из раунда",
    sure: "Выходите?",
    no: "Бегу дальше",
    yes: "Да, выхожу",
  },
  othersPlayOn: "Остальные доиграют без вас. Вернуться можно, но с нулём очков.",
  roundEnds: "Кроме вас здесь только боты, так что раунд закончится.",
};
