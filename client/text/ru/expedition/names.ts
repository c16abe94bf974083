// What things, places and actions are called.
import type { Action, Item, Scene, Trial, Verse } from "../../../../modules/expedition/wire";

export const ITEM_NAMES: Record<Item, string> = {
  sandwich: "бутерброд",
  whistle: "свисток",
  matches: "спички",
  newspaper: "газета",
  log: "полено",
  rope: "верёвка",
  gate_key: "ржавый ключ",
  oil: "маслёнка",
  magnet: "магнит",
  string: "бечёвка",
  sock: "носок",
  rod: "удочка",
  boots: "сапоги",
  umbrella: "зонт",
  bulb: "лампочка",
};

export const TRIAL_NAMES: Record<Trial, string> = { sea: "Море", volcano: "Вулкан", rooms: "Комнаты" };

export const VERSES: Record<Verse, string> = {
  dawn: "Петух орёт, солнце только встаёт",
  noon: "Солнце в зените, тень под пятками",
  dusk: "Солнце село, зажглись фонари",
  egg: "Лежу в скорлупе и строю планы",
  chick: "Я жёлт, пушист и говорю «пи»",
  hen: "Кудахчу и вспоминаю молодость",
  soup: "Обед начинают с меня и с ложки",
  cutlet: "Ложку долой! Несите меня с пюре",
  compote: "Мной запивают всё, что съели",
  acorn: "Я мал, в шляпке и боюсь кабанов",
  oak: "Я могуч, на мне цепь и учёный кот",
  stump: "Отшумел я. Теперь на мне сидят",
};

export const GOALS: Record<NonNullable<Scene["goal"]>, string> = {
  vault: "Откройте хранилище",
  landing: "Идите к причалу",
  whistle: "Найдите свисток",
  chest: "Курс на сундук",
  island: "Плывите к острову",
  shark: "Акула! К суше!",
  volcano: "Идите к вулкану",
  fuel: "Найдите полено",
  matches: "Найдите спички",
  rope: "Найдите верёвку",
  room: "Идите в комнату",
  cache: "Обыщите тайник",
};

/** The same goals, as observers read them. */
export const DESTINATIONS: typeof GOALS = {
  vault: "К хранилищу",
  landing: "К причалу",
  whistle: "За свистком",
  chest: "К сундуку",
  island: "К острову",
  shark: "От акулы",
  volcano: "К вулкану",
  fuel: "За топливом",
  matches: "За спичками",
  rope: "За верёвкой",
  room: "К загадке",
  cache: "К тайнику",
};

export const BUSY: Record<NonNullable<Scene["busy"]>, string> = {
  drowned: "Вас откачивают…",
  bitten: "Вас штопают…",
  crashed: "Вас собирают…",
  whale: "Кит везёт вас…",
  climbing: "Лезете вниз…",
  working: "Пыхтите…",
};

/** Short enough for a third of a small phone's width, in two lines. */
export const ACTION_NAMES: Record<Action, string> = {
  look: "Осмотреться",
  guide: "Сменить цель",
  hint: "Подсказка",

  look_shark: "Где акула?",
  look_island: "Где остров?",
  whistle: "Свистнуть",
  mount: "Оседлать",
  dismount: "Слезть",
  look_dolphin: "Разглядеть дельфина",
  pet: "Погладить",
  talk: "Поболтать",
  kiss: "Чмокнуть",
  offer_dolphin: "Угостить дельфина",
  offer_fish: "Угостить рыб",
  offer_gulls: "Угостить чаек",

  wait: "Ждать",
  stop_waiting: "Хватит ждать",
  board: "Сесть в корзину",
  leave: "Вылезти",
  open_lid: "Открыть крышку",
  close_lid: "Закрыть крышку",
  load: "Заложить топливо",
  unload: "Вынуть топливо",
  light: "Поджечь",
  land: "Причалить",
  tie: "Привязать",
  untie: "Отвязать",
  steer: "Рулить",
  take: "Забрать",
  climb_down: "Лезть вниз",

  examine: "Осмотреть",
  combine: "Соединить",
  enter: "Ввести",
  press: "Нажать",
  decode: "Прочесть вслух",
  turn: "Повернуть",
  strike: "Ударить",
  arrange: "Открыть",
  pour: "Перелить",
  shift: "Переложить",
  step: "Шагнуть",
  restart: "Заново",
  push_button: "Нажать кнопку",
  unlock: "Отпереть",
  pick: "Ковырять замок",
  fish: "Выудить ручку",
  listen: "Послушать",
  take_boots: "Сапоги и в подвал",
  take_umbrella: "Зонт и на крышу",
  go_on: "Дальше",
  pull_lever: "Дёрнуть рычаг",
  slam_hatch: "Задраить люк",
  fit_bulb: "Вкрутить лампочку",
};

/** The cipher's letters: there is no Ё. */
export const ALPHABET = [..."АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"];

export const STUDY_NAMES = ["ковёр", "кактус", "портрет", "часы", "аквариум", "медведь"];
export const SHAPE_NAMES = ["круг", "треугольник", "квадрат", "крест"];
export const WAY_NAMES = ["вверх", "вправо", "вниз", "влево"];
export const BUCKET_NAMES = ["малое ведро", "большое ведро"];
export const BUCKET_ACTIONS = ["Набрать", "Вылить", "Перелить"];
export const TOOL_NAMES = ["молоток", "дрель", "таран"];
