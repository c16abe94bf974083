// The big screen, apart from the match itself.
import type { Piece } from "../format";

export default {
  bigLobby: {
    needOne: "Нужен ещё один смельчак",
    needTwo: "Нужны два смельчака",
    firstStarts: "Первый игрок даёт старт",
    notReady: "Ждём, когда все будут готовы",
    pointCamera: "Наведите камеру телефона",
    observers: (count: number) => `Зрителей: ${count}`,
    history: "История",
    vacant: "Место свободно",
    ready: "В игре",
    gettingReady: "Собирается с духом",
    offline: "Нет связи",
    away: "Скоро вернётся",
    wins: (count: number) => `. Побед: ${count}`,
    qrCode: "Код для входа в игру",
    leave: "Выйти из зрителей",
    settings: (mode: string, map: string) => `${mode}, ${map.toLowerCase()} карта`,
  },
  tooSmall: {
    title: "Нужен большой экран",
    advice: "Весь лабиринт сюда не влезет. Откройте игру на экране от 1024 × 768 или растяните окно.",
    tight: "Экран меньше 1024 × 768, и лабиринт выйдет мелким.",
    fullScreen: "На весь экран",
    anyway: "Всё равно смотреть",
    back: "Назад",
  },
  waiting: {
    connecting: "Подключаемся…",
    full: "Все места для зрителей заняты",
    promise: "Ничего нажимать не нужно: показ начнётся сам.",
  },
  pause: {
    title: "Пауза",
    absent: (name: Piece) => [name, " пропадает со связи. Наверное, провод перегрызли."],
    untilDraw: (seconds: Piece) => ["До ничьей ", seconds, " с"],
  },
  finale: {
    tally: "Итоги",
    routes: "Маршруты",
    replay: "Повтор",
    rematch: (name: Piece) => [name, " требует реванша!"],
  },
  /** Shown one at a time while the lobby waits. */
  tips: [
    "Найдите свой ключ, потом свою дверь. Кто вышел первым, тот и победил.",
    "Игроки видят семь клеток. Зрители видят всё и страдают молча.",
    "Чужой ключ можно унести. Это законно, хотя и некрасиво.",
    "При встрече ключи возвращаются хозяевам. Без обид.",
    "Игрокам сюда смотреть нельзя. Разверните их спиной.",
    "Нет соперника? Позовите бота: он не устаёт и не обижается.",
  ],
};
