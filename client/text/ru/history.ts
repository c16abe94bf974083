// The list of matches, and the map under a player's result.
import type { Outcome } from "../../../modules/protocol/messages";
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
    number: (id: number) => `№${id}`,
    endings: {
      exit: "",
      tie: "ничья",
      timeout: "ничья без связи",
      forfeit: "сдача",
      network: "прерван",
    } satisfies Record<Outcome["reason"], string>,
  },
  standings: {
    title: "Таблица побед",
    player: "Игрок",
    person: "человек",
    wins: "Побед",
    games: "Игр",
    record: "Рекорд",
  },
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
