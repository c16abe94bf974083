// The commentator's lines. Most follow a player's name, and stay in the present tense, which has no gender.
import type { Line } from "../../modules/protocol/expedition";
import type { TUNES } from "../sound";

export interface Topic {
  fact: string;
  jokes: readonly string[];
  /** Shouted across the map. */
  shout?: string;
  tune?: keyof typeof TUNES;
}

export const TOPICS = {
  start: {
    fact: "Гонка началась!",
    jokes: ["Вы видите всё, они — семь клеток.", "Подсказывать нельзя. Хихикать можно.", "Делайте ваши ставки."],
  },
  key: {
    fact: "берёт свой ключ!",
    jokes: ["Осталось вспомнить, где дверь.", "Как всегда, лежал в последнем месте.", "Полдела сделано."],
    shout: "Есть ключ!",
    tune: "pickup",
  },
  theft: {
    fact: "уносит чужой ключ!",
    jokes: ["Правилами не запрещено. Совестью — да.", "Дружба была хорошая.", "Он просто плохо лежал."],
    shout: "Кража!",
    tune: "theft",
  },
  dropOwn: {
    fact: "бросает свой ключ.",
    jokes: ["Смелая тактика. Непонятная, но смелая.", "Тяжёлый, наверное.", "Тренер закрывает лицо руками."],
    tune: "drop",
  },
  dropStolen: {
    fact: "прячет чужой ключ.",
    jokes: ["И уходит, насвистывая.", "Мы ничего не видели.", "Улика сброшена."],
    tune: "drop",
  },
  returned: {
    fact: "может выдохнуть: ключ снова на подставке.",
    jokes: ["Бюро находок работает.", "Уборщица всё вернула на место."],
    tune: "compass",
  },
  meeting: {
    fact: "врезается в соперника!",
    jokes: ["Столько клеток, а им тесно.", "Оба делают вид, что знают дорогу.", "Неловкое молчание."],
    shout: "Встреча!",
    tune: "meeting",
  },
  vision: {
    fact: "видит вдвое дальше.",
    jokes: ["Теперь вдвое больше стен.", "Третий глаз открылся.", "Морковка подействовала."],
    tune: "vision",
  },
  compass: {
    fact: "сверяется с компасом.",
    jokes: ["Стены с компасом не согласны.", "Кивает с умным видом.", "Направление есть, дороги нет."],
    tune: "compass",
  },
  locked: {
    fact: "дёргает свою дверь без ключа.",
    jokes: ["На себя тоже не открывается.", "Закрыто на учёт.", "Под ковриком пусто."],
    tune: "refusal",
  },
  open: {
    fact: "открывает дверь!",
    jokes: ["Остался один шаг.", "Пахнет свободой."],
    shout: "Дверь открыта!",
    tune: "open",
  },
  spotsKey: { fact: "видит свой ключ!", jokes: ["Но между ними стены.", "Близок локоть…", "Зал затаил дыхание."] },
  spotsExit: { fact: "видит свою дверь!", jokes: ["Только не сворачивайте!", "Финишная кривая."] },
  misses: {
    fact: "проходит мимо цели.",
    jokes: ["Зал стонет.", "Холодно. Ещё холоднее.", "А счастье было так возможно.", "Уверенно, красиво, не туда."],
  },
  robbed: { fact: "находит пустую подставку.", jokes: ["Кто бы это мог быть?", "Тут только что лежало!"] },
  circles: {
    fact: "ходит кругами.",
    jokes: ["Эта стена уже здоровается.", "Тропинка протоптана.", "Стабильность — признак мастерства."],
  },
  deadEnds: {
    fact: "собирает коллекцию тупиков.",
    jokes: ["Этот особенно уютный.", "Отрицательный результат — тоже результат.", "Стена опять победила."],
  },
  ponders: { fact: "долго думает.", jokes: ["Или пьёт чай.", "Ждёт, что стены разойдутся.", "Мы тоже подождём."] },
  near: { fact: "Соперники видят друг друга!", jokes: ["Слышно сопение.", "Прячьте ключи."] },
  leads: {
    fact: "выходит вперёд!",
    jokes: ["И даже не подозревает.", "Скорее всего, случайно.", "Букмекеры в панике."],
  },
  wanders: {
    fact: "осваивает новые края:",
    jokes: ["Сувениры брать будете?", "Местные насторожились.", "Виды хорошие, стены те же.", "Туризм — тоже спорт."],
  },
} satisfies Record<string, Topic>;

/** The turns of a mode's story that the whole room should look up for. */
export const HEADLINES: Partial<Record<Line, Pick<Topic, "shout" | "tune">>> = {
  fragment: { shout: "Осколок!", tune: "pickup" },
  "dolphin.mount": { shout: "Верхом на дельфине!", tune: "vision" },
  "whale.surfaces": { shout: "Кит!", tune: "meeting" },
  "shark.chases": { shout: "Акула!", tune: "theft" },
  "shark.bites": { shout: "Кусь!", tune: "defeat" },
  "sea.drowned": { shout: "Буль-буль!", tune: "defeat" },
  "ride.rim": { shout: "Бабах!", tune: "defeat" },
  "ride.wrecked": { shout: "Жёсткая посадка!", tune: "defeat" },
};

/** Shown one at a time while the lobby waits. */
export const TIPS = [
  "Найдите свой ключ, потом свою дверь. Кто вышел первым, тот и победил.",
  "Игроки видят семь клеток. Зрители видят всё и страдают молча.",
  "Чужой ключ можно унести. Это законно, хотя и некрасиво.",
  "При встрече ключи возвращаются хозяевам. Без обид.",
  "Игрокам сюда смотреть нельзя. Разверните их спиной.",
  "Нет соперника? Позовите бота: он не устаёт и не обижается.",
];

const PLURALS = new Intl.PluralRules("ru");

/** A number with the form of the noun that goes with it: шаг, шага, шагов. */
export function counted(count: number, one: string, few: string, many: string): string {
  const form = PLURALS.select(count);
  return `${count} ${form === "one" ? one : form === "few" ? few : many}`;
}

export const stepsText = (count: number) => counted(count, "шаг", "шага", "шагов");
