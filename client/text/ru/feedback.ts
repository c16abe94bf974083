// The toasts for a player's own events, and the texts of the waits and of the result.
import type { Dismissal } from "../../../modules/protocol/messages";
import type { Piece } from "../format";
import type { CommonEvent, Topic } from "../wording";

export default {
  /** Each kind of event has a toast or a null. The rest are turns that the page works out for itself. */
  events: {
    pickup: { fact: "Ключ ваш!", jokes: ["Осталась мелочь: выход.", "Теперь бы вспомнить, от чего он."] },
    theft: {
      fact: "Вы стащили чужой ключ!",
      jokes: ["Совесть? Не слышали.", "Спрячьте его подальше.", "Плохо лежал."],
    },
    robbed: { fact: "Ваш ключ украли!", jokes: ["Поймайте вора. Брошенный ключ вернётся сюда сам."] },
    drop: { fact: "Ключ брошен", jokes: ["Вы ничего не видели.", "Само упало."] },
    meeting: {
      fact: "Встреча!",
      jokes: ["Вы тоже заблудились?", "Неловкое молчание.", "Лабиринт тесен.", "Кто крайний к выходу?"],
    },
    returned: { fact: "Вам вернули ключ!", jokes: ["Говорят, просто подержали.", "Даже не извинились."] },
    caught: { fact: "Попались! Ключ отобрали", jokes: ["А так хорошо шли.", "«Это не моё», — не сработало."] },
    vision: { fact: "Всевидящее око!", jokes: ["Видно вдвое дальше. Не моргайте.", "Морковка всё-таки работает."] },
    exit_locked: {
      fact: "Заперто: нужен ваш ключ",
      jokes: ["Лбом не открывается.", "«Сезам» не помог.", "Под ковриком тоже нет."],
    },
    exit_open: { fact: "Выход открыт!", jokes: ["Ещё шаг — и свобода."] },
    compass: null,
    key_returned: null,
    carried: null,
    story: null,
  } satisfies Record<CommonEvent | "theft" | "robbed" | "returned" | "caught", Topic | null>,

  /** What is at stake while the connection is down, and what is said once its time is up. */
  offline: {
    stuck: "Без связи нельзя ни ходить, ни сдаться.",
    playsOn: "Раунд идёт без вас",
    pointsStay: "Очки останутся за вами. Появится связь — побежите дальше.",
    crowd: { left: (seconds: number) => `Место за вами ещё ${seconds} с`, over: "Ваше место могут занять." },
    match: { left: (seconds: number) => `До ничьей: ${seconds} с`, over: "Матч, скорее всего, уже окончен." },
    seat: { left: (seconds: number) => `Место за вами ещё до ${seconds} с`, over: "Место, скорее всего, уже не ваше." },
    place: {
      left: (seconds: number) => `Место в очереди за вами ещё ${seconds} с`,
      over: "Место в очереди могут занять.",
    },
  },
  pause: {
    title: "Пауза",
    untilDraw: (seconds: number) => `До ничьей: ${seconds} с`,
    absent: (name: Piece) => [name, " ловит сеть"],
  },
  dismissal: {
    away: "Вас не было слишком долго.",
    idle: "Вы не отвечали, а очередь ждала.",
    turn: "Пришла очередь других.",
    owner: "Так решил хозяин игры.",
    own_match: "На этом устройстве шла игра.",
    restart: "Сервер перезапустился и забыл, кто играл.",
  } satisfies Record<Dismissal | "restart", string>,
  fullRoom: {
    title: "Мест нет",
    promise: "Вы войдёте сами, как только освободится место. Не закрывайте страницу.",
    stop: "Не ждать",
  },

  result: {
    time: (clock: string) => `Время: ${clock}`,
    rival: {
      eager: "Соперник требует реванша!",
      inLobby: "Соперник ждёт в лобби",
      away: "Соперник скоро вернётся",
      offline: "У соперника нет связи",
      gone: "Соперник вышел из игры",
    },
    toLobby: "В лобби",
    close: "Закрыть",
    queued: "Вы снова в очереди",
    toQueue: "К очереди",
    asked: "Ждём ответа",
    rematch: "Реванш",
    victory: {
      title: "Победа!",
      exit: (_winner: string) => "Вы на свободе.",
      forfeit: "Соперник сдался.",
      freed: "Хозяин игры освободил место соперника.",
      jokes: ["Минотавр аплодирует стоя.", "Свобода! И никаких стен.", "Ариадна просит автограф."],
    },
    defeat: {
      title: "Поражение",
      exit: (winner: string) => `${winner} уже на свободе.`,
      forfeit: "Вы сдались.",
      freed: "Хозяин игры освободил ваше место.",
      jokes: ["Зато вы осмотрели все тупики.", "Стены будут по вам скучать.", "Это была разведка."],
    },
    walkout: { stayed: "Вам этот матч не в счёт.", left: "В таблице он идёт как поражение.", own: "Вас не дождались." },
    draws: {
      tie: { title: "Ничья", fact: "Вы вышли одновременно!", joke: "Так и застряли в дверях." },
      timeout: { title: "Ничья", fact: "Связь не вернулась вовремя.", joke: "Победил роутер." },
      idle: { title: "Ничья", fact: "Игрок не отвечал, а очередь ждала.", joke: "Лабиринт убаюкивает." },
      overtime: { title: "Ничья", fact: "Время вышло: очередь заждалась.", joke: "Победил лабиринт." },
      owner: { title: "Матч прерван", fact: "Так решил хозяин игры.", joke: "Зато никто не проиграл." },
      network: {
        title: "Матч прерван",
        fact: "На плате меняли настройки сети.",
        joke: "Зато никто не проиграл.",
      },
    },
  },
};
