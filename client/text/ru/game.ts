// A player's first load: what every screen calls things, then the screens in the order that a player meets them.
import type { BotLevel, MapName, ModeName } from "../../../modules/protocol/commands";
import type { CalledOff, ErrorCode, NetworkChange } from "../../../modules/protocol/messages";
import type { Bearing, CommonKind, Region } from "../../../modules/protocol/things";
import { SIGHT } from "../../../modules/shared/sight";
import type { Piece } from "../format";
import { counted } from "./grammar";
import html from "./html";

const CONFUSED = "Сервер нас не понял. Обновите страницу.";

export default {
  title: html.title,
  modes: { classic: "Классика", expedition: "Экспедиция" } satisfies Record<ModeName, string>,
  maps: { short: "Малая", medium: "Средняя", full: "Большая" } satisfies Record<MapName, string>,
  bots: { easy: "Растяпа", normal: "Бывалый", hard: "Минотавр" } satisfies Record<BotLevel, string>,
  botName: (bot: string) => `Бот ${bot}`,
  regions: {
    0: "Чаща",
    1: "Ледник",
    2: "Пекло",
    3: "Склеп",
    4: "Дюны",
    5: "Завод",
    6: "Зефир",
    7: "Болото",
  } satisfies Record<Region, string>,
  bearings: {
    n: "север",
    ne: "северо-восток",
    e: "восток",
    se: "юго-восток",
    s: "юг",
    sw: "юго-запад",
    w: "запад",
    nw: "северо-запад",
  } satisfies Record<Bearing, string>,
  /** The lobby's lesson. A null needs no explaining. */
  things: {
    key: { name: "Ключ", use: "Свой ищите, чужой прячьте" },
    exit: { name: "Выход", use: "Добегите с ключом первым" },
    compass: { name: "Компас", use: "Покажет, где ваш выход" },
    vision: { name: "Око", use: `${counted(SIGHT.visionMoves, "ход", "хода", "ходов")} видно дальше` },
    stand: null,
    landmark: null,
  } satisfies Record<CommonKind, { name: string; use: string } | null>,

  welcome: {
    history: "История матчей",
    motto: "Найдите ключ. Сбегите первым.",
    setup: "Настройка сети",
    logo: "Лабиринт",
    name: "Ваше имя",
    otherName: "Другое имя",
    play: "Играть",
    watch: "Смотреть",
    ownSeat: "На своё место",
    waiting: (name: Piece) => [name, " уже ждёт соперника"],
    absent: (name: Piece) => [name, " держит место, но сейчас не в игре"],
    full: (first: Piece, second: Piece) => ["Места заняты: играют ", first, " и ", second],
    /** A name takes a word from each. All are masculine, so that any two agree, and any two fit in 16 characters. */
    nameWords: [
      "Хитрый Сонный Шустрый Грозный Мокрый Тайный Дикий Важный Бодрый Учёный Наглый Мятный Лихой Робкий",
      "Пельмень Кабачок Сырник Тапок Бублик Хомяк Валенок Огурец Чебурек Кисель Енот Утюг Барсук Пряник",
    ],
  },
  lobby: {
    vacant: "Ждём соперника",
    invite: "Позвать",
    pointCamera: "Наведите камеру",
    sameNetwork: "Друг должен быть в той же сети.",
    close: "Закрыть",
    offline: "нет связи",
    away: "скоро вернётся",
    ready: "на старте",
    notReady: "собирается",
    you: "вы: ",
    howToPlay: "Как играть",
    rules: "Правила матча",
    bot: "Бот",
    noBot: "Нет",
    mode: "Режим",
    map: "Карта",
    hints: "Чутьё",
    hintsOn: "Подскажет путь",
    hintsOff: "Молчит",
    leave: "Освободить место",
    observers: (count: number) => `Зрителей: ${count}. Адрес:`,
    thisComputerOnly: "Только этот компьютер",
    inviteFriend: "Позовите друга:",
    getUnready: "Погодите",
    getReady: "Я на старте",
    firstStarts: "Старт даёт первый игрок",
    start: "Старт",
    calledOff: {
      disconnect: (name: Piece) => ["Старт отменён: у игрока ", name, " пропала связь."],
      leave: (name: Piece) => ["Старт отменён: ", name, " больше не играет."],
      network: (_name: Piece) => ["Старт отменён: на плате меняли настройки сети."],
    } satisfies Record<CalledOff["reason"], unknown>,
  },
  countdown: {
    timer: (seconds: number) => `До старта: ${seconds}`,
    steer: "Стрелки или свайп.",
    hold: "Держите, чтобы бежать.",
    youAre: { 1: "Вы — Ёж", 2: "Вы — Гусь" },
  },
  pause: {
    title: "Пауза",
    untilDraw: (seconds: number) => `До ничьей: ${seconds} с`,
    absent: (name: Piece) => [name, " ловит сеть"],
  },
  giveUp: {
    button: "Сдаться",
    title: "Сдаётесь?",
    warning: "Победа достанется сопернику. А выход, может, за углом.",
    no: "Бегу дальше",
    yes: "Да, сдаюсь",
  },
  running: {
    maze: (ways: string) => `Лабиринт. Проходы: ${ways}`,
    drop: "Бросить ключ",
    dropKey: "пробел",
    towards: (bearing: string) => `На ${bearing}`,
  },
  quest: {
    chart: (place: string) => `Схема. Вы здесь: ${place}`,
    stepOut: (bearing: string) => `Шаг на ${bearing}!`,
    findExit: "Ищите свой выход",
    findKey: "Ищите свой ключ",
    underfoot: "Ваш ключ под вами",
    swap: "Бросьте чужой — возьмёте свой",
    stepBack: "Сойдите с него и вернитесь",
    exitOnEdge: "Выход с краю",
    here: (place: Piece) => ["Вы: ", place],
    keyIn: (place: Piece) => ["Ключ: ", place],
    standIn: (place: Piece) => ["Ключ был: ", place],
  },
  badges: {
    vision: (moves: number) => `Ходов: ${moves}`,
    exit: "Выход",
    goal: "Цель",
    hunch: "Чутьё",
  },
  hand: {
    empty: "Лапы пусты",
    own: "Свой ключ",
    stolen: "Чужой ключ",
  },
  connection: {
    replaced: "Игра открыта в другом окне",
    playHere: "Играть здесь",
    startAnew: "Войти заново",
    noSocket: "Нужен настоящий браузер",
    openElsewhere: "В этом окне игра не работает. Откройте в обычном браузере адрес",
    lost: "Нет связи. Переподключаемся…",
    full: "Сервер переполнен. Ждём свободного места…",
    changes: {
      join: "Плата пробует другую сеть. Пропадёт связь — ищите плату там.",
      password: "У сети платы новый пароль. Подключитесь к ней заново.",
      reset: "Настройки платы сброшены. Подключитесь к её собственной сети.",
    } satisfies Record<NetworkChange, string>,
    seatFreed: "Ваше место освободилось",
    unseated: { absence: "Вас не было слишком долго.", restart: "Сервер перезапустился и забыл, кто играл." },
  },
  loading: {
    failed: "Не удалось загрузить. Проверьте связь.",
    again: "Ещё раз",
    wait: "Загрузка…",
  },
  sound: {
    unmute: "Включить звук",
    mute: "Выключить звук",
  },

  /** A null is a refusal that a player need not read about. */
  errors: {
    malformed: CONFUSED,
    too_large: CONFUSED,
    version: CONFUSED,
    stale: CONFUSED,
    forbidden: "Так нельзя: это решает первый игрок.",
    name_invalid: "Нужно имя от 1 до 16 видимых знаков.",
    name_taken: "Это имя уже занято. Бросьте кубик!",
    slots_full: "Все места заняты.",
    not_ready: "Ещё не все готовы.",
    empty_handed: "Бросать нечего: лапы пусты.",
    rate_limited: "Слишком быстро! Переведите дух.",
    generation_failed: "Лабиринт не построился. Попробуйте ещё раз.",
    // A player's last moves often land just after a pause or the result, and that is no news.
    wrong_phase: null,
    cooldown: null,
    blocked: null,
    busy: null,
    aloft: null,
    // These two are states of the connection.
    replaced: null,
    server_full: null,
  } satisfies Record<ErrorCode, string | null>,
};
