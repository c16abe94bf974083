// The list of matches, and the map under a player's result.
import type { Ending } from "../../../modules/protocol/messages";
import { counted } from "./grammar";

export default {
  page: {
    rewinding: "Перематываем плёнку…",
    toList: "К списку",
    toGame: "К игре",
    title: "История",
    loading: "Листаем летопись…",
    again: "Ещё раз",
    empty: "Здесь пока пусто.",
    emptyJoke: "Сыграйте матч и войдите в историю.",
    tabs: "Раздел",
    matches: "Матчи",
    wins: "Победы",
    damaged: (count: number) => `Повреждённых записей: ${count}`,
  },
  matches: {
    winner: "победа",
    damaged: "запись повреждена",
    others: (count: number) => `и ещё ${count}`,
    number: (id: number) => `№${id}`,
    endings: {
      exit: "",
      time: "",
      tie: "ничья",
      timeout: "ничья без связи",
      forfeit: "сдача",
      network: "прерван",
      idle: "ничья, игрок не отвечал",
      overtime: "ничья по времени",
      owner: "прерван",
    } satisfies Record<Ending["reason"] | NonNullable<Ending["cause"]>, string>,
    tally: [
      (count: number) => counted(count, "встреча", "встречи", "встреч"),
      (count: number) => counted(count, "кража", "кражи", "краж"),
      (count: number) => counted(count, "трюк", "трюка", "трюков"),
    ],
  },
  standings: {
    title: "Таблица побед",
    withBots: "Против ботов",
    player: "Игрок",
    person: "человек",
    wins: "Побед",
    games: "Игр",
  },
  records: "Рекорды",
  highScores: (mode: string) => `${mode}: очки`,
  lengths: {
    title: "Сколько длится матч",
    kind: "До выхода",
    shortest: "От",
    median: "Обычно",
    longest: "До",
    withBot: "с ботом",
    count: (count: number) => counted(count, "матч", "матча", "матчей"),
  },
  reveal: {
    loading: "Разворачиваем карту…",
    closestCall: "Лучший момент",
    you: "Вы",
    replay: "Смотреть повтор",
  },
};
