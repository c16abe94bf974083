// A match as the audience sees it, live or replayed.
import type { Outcome, Result } from "../../../modules/protocol/messages";
import type { Piece } from "../format";
import { TOPICS } from "./commentator";
import { counted } from "./grammar";

export const stepsText = (count: number) => counted(count, "шаг", "шага", "шагов");

export default {
  topics: TOPICS,
  arena: {
    score: (score: string) => `Счёт ${score}`,
    ticker: "События",
    zoomOut: "Отдалить",
    zoomIn: "Приблизить",
    steer: "Двигать карту стрелками",
    steering: "Стрелки двигают карту. ОК — готово",
    wholeMap: "Вся карта",
    follow: (name: string) => `Следить: ${name}`,
    map: "Карта лабиринта",
    fullScreen: "На весь экран",
  },
  player: {
    atExit: "На пороге!",
    ownKey: "свой",
    stolenKey: "чужой",
    toKey: (count: number) => `До ключа ${stepsText(count)}`,
    toExit: (count: number) => `До двери ${stepsText(count)}`,
  },
  tally: {
    free: "На свободе!",
    atExit: "На самом пороге",
    closestCall: "Лучший момент",
    keyFound: "Ключ найден",
    steps: "Шаги",
    deadEnds: "Тупики",
    explored: "Разведано",
    thefts: "Кражи",
    draw: "Ничья",
    never: "нет",
    atLeast: (figure: string | number) => `от ${figure}`,
    noLater: (time: string) => `до ${time}`,
    fromExit: (count: number) => `${stepsText(count)} до двери`,
    fromKey: (count: number) => `${stepsText(count)} до ключа`,
    wins: (name: Piece) => ["Побеждает ", name],
    reasons: {
      exit: "Свобода! Соперника поищем позже.",
      tie: "Вышли разом. Фотофиниш бессилен.",
      time: "Время вышло.",
      timeout: "Игрок пропал и не вернулся. Лабиринт никого не выдаёт.",
      forfeit: "Соперник сдаётся. Лабиринт оказался сильнее.",
      network: "Матч остановлен: на плате меняли настройки сети.",
      idle: "Игрок задремал, а очередь ждать не стала.",
      overtime: "Время вышло: очередь заждалась.",
      owner: "Матч остановил хозяин игры.",
    } satisfies Record<Outcome["reason"] | NonNullable<Result["cause"]>, string>,
  },
  replay: {
    close: "Закрыть повтор",
    gap: (from: string, to: string) => `Матч не влез в плёнку: с ${from} до ${to} записи нет.`,
    routes: "Маршруты",
    maze: "Лабиринт",
    tally: "Итоги",
    pause: "Пауза",
    restart: "Сначала",
    resume: "Продолжить",
    timeline: "Время матча",
    speed: (times: number) => `Скорость ×${times}`,
    title: "Повтор матча",
    missing: "Такого матча в истории нет.",
    damaged: "Запись этого матча повреждена.",
    fault: "Сервер на связи, но не смог выдать историю.",
  },
};
