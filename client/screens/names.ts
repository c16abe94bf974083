import { anyOf } from "../text";

// All masculine, so that any two agree, and short enough for any two to fit in 16 characters.
const KINDS = "Хитрый Сонный Шустрый Грозный Мокрый Тайный Дикий Важный Бодрый Учёный Наглый Мятный Лихой Робкий".split(
  " ",
);
const THINGS = "Пельмень Кабачок Сырник Тапок Бублик Хомяк Валенок Огурец Чебурек Кисель Енот Утюг Барсук Пряник".split(
  " ",
);

/** A funny name that is not `previous`. */
export function suggestName(previous?: string): string {
  const name = `${anyOf(KINDS)} ${anyOf(THINGS)}`;
  return name === previous ? suggestName(previous) : name;
}
