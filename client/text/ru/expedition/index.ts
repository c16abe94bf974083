// Expedition's screens, and with them the names and the narration from the files beside this one.
import type { Berth, Line, PuzzleId } from "../../../../modules/expedition/wire";
import type { ModePart } from "../../../../modules/protocol/modes";
import { counted } from "../grammar";
import * as names from "./names";
import { LINES } from "./story";

export default {
  items: names.ITEM_NAMES,
  trials: names.TRIAL_NAMES,
  verses: names.VERSES,
  goals: names.GOALS,
  destinations: names.DESTINATIONS,
  busy: names.BUSY,
  actions: names.ACTION_NAMES,
  alphabet: names.ALPHABET,
  /** The ciphered word in this language, from the one on the wire. */
  scroll: (letters: number[]) => letters,
  curios: names.STUDY_NAMES,
  shapes: names.SHAPE_NAMES,
  tools: names.TOOL_NAMES,
  lines: LINES,

  grounds: { w: "Мелководье", d: "Глубина", i: "Остров" } satisfies Record<ModePart<"ground", "expedition">, string>,
  /** A task is the goal in a few words, always in sight. */
  rooms: {
    study: { title: "Кабинет", task: "Найдите потайную кнопку" },
    gate: { title: "Решётка", task: "Отоприте или взломайте" },
    well: { title: "Колодец", task: "Достаньте дверную ручку" },
    safe: { title: "Сейф", task: "Наберите код" },
    organ: { title: "Орган", task: "Повторите мелодию" },
    cloakroom: { title: "Гардероб", task: "Выберите путь" },
    boiler: { title: "Котельная", task: "Успейте до сирены" },
    scroll: { title: "Свиток", task: "Расшифруйте слово" },
    gallery: { title: "Галерея", task: "Приведите луч в мишень" },
    robot: { title: "Робот", task: "Выбейте дверь без перебора" },
    cellar: { title: "Подвал", task: "Отмерьте воду" },
    roof: { title: "Крыша", task: "Доскользите до люка" },
    pantry: { title: "Кладовая", task: "Переложите сыры" },
    ballroom: { title: "Зал", task: "Натрите весь пол" },
    shelf: { title: "Полка", task: "Найдите батарейку" },
    bolts: { title: "Засовы", task: "Уложитесь в заряд" },
    motto: { title: "Пароль", task: "Подберите сдвиг" },
    chimes: { title: "Куранты", task: "Повторите вовремя" },
    vault: { title: "Хранилище", task: "Расставьте три осколка" },
  } satisfies Record<PuzzleId, { title: string; task: string }>,
  /** Shouted across the observers' map. */
  headlines: {
    fragment: "Осколок!",
    "dolphin.mount": "Верхом на дельфине!",
    "whale.surfaces": "Кит!",
    "shark.chases": "Акула!",
    "shark.bites": "Кусь!",
    "sea.drowned": "Буль-буль!",
    "ride.rim": "Бабах!",
    "ride.wrecked": "Жёсткая посадка!",
  } satisfies Partial<Record<Line, string>>,

  card: {
    sea: "Переплыть море",
    volcano: "Взлететь в вулкане",
    rooms: "Пройти три комнаты",
    guide: "к цели",
    compass: "к выходу",
    title: "Как играть",
    prize: "Три осколка откроют хранилище. С ключом бегите к выходу!",
  },
  gauges: {
    rooms: (solved: number) => `Комнаты ${solved}/3`,
    share: (label: string, value: number, total: number) => `${label}: ${value} из ${total}`,
    strength: "Силы",
    items: (names: string) => `В рюкзаке: ${names}`,
    fragments: (won: number) => `Осколки: ${won} из 3`,
  },
  buttons: {
    close: "Закрыть",
    whatToOffer: "Чем угостим?",
    whatToDo: "Что сделать?",
    enter: "Войти",
    riding: "Вы верхом",
    more: "Ещё дела",
  },
  backpack: {
    title: "Рюкзак",
    verse: (verse: string) => `«${verse}»`,
  },
  panel: {
    locked: "Нужны три осколка",
    leave: "Уйти",
    solved: "Решено!",
    volcano: "Вулкан",
    progress: "Сделано",
    onward: "В путь!",
  },
  /** The goals that are no site. */
  legs: { key: "Идите за ключом", ashore: "Плывите к берегу", arrived: "Вы на месте" },
  /** The third hint, where it is not a device's answer. */
  advice: {
    press: (button: string) => `Нажмите «${button}».`,
    walk: "Нажмите «Уйти» и идите по стрелке.",
    pause: "Пока ничего не нажимайте.",
  },
  errands: {
    cache: "Рядом тайник для этой комнаты. Стрелка ведёт к нему.",
    matches: "Нет спичек. Стрелка ведёт к ним.",
    rope: "Нет верёвки. Стрелка ведёт к ней.",
    fuel: "Топлива не хватит, чтобы слетать туда и обратно. Стрелка ведёт к поленьям.",
  },
  costs: {
    miss: (seconds: number) => `Промах отнимает ${seconds} с.`,
    jam: (seconds: number) => `Три промаха запирают кнопки на ${seconds} с.`,
    pick: (taps: number, seconds: number) => `${counted(taps, "раз", "раза", "раз")}, ${seconds} с`,
    relisten: "набранное сбросится",
  },
  clues: {
    title: "Записи пилота",
    plate: "На горелке: «Полено горит 40 ходов, газета — 20. Шар движется каждый третий ход. Ход — любое дело».",
    diary: "В дневнике: «Открыл крышку над огнём — понесло. Закрыл — отпустило. Садился без огня, пишу из лазарета».",
    wall: "На стене: «Кто не привязался, тот не вышел. Выше четвёртого уровня дважды не летают».",
  },
  buckets: {
    names: names.BUCKET_NAMES,
    operations: names.BUCKET_ACTIONS,
    wanted: (litres: number) => `Нужно ровно ${litres} л`,
  },
  trays: {
    tray: (number: number, sizes: string) => `Поднос ${number}: ${sizes ? `сыры ${sizes}` : "пусто"}`,
    last: "3: сюда",
  },
  tiles: {
    ways: names.WAY_NAMES,
    board: (side: number, trail: string, hatch: string, solid: string) =>
      `Поле ${side} на ${side}, ряд и столбец. Вы: ${trail}. Люк: ${hatch}. Преграды: ${solid}`,
  },
  pictures: {
    sea: "Море",
    corridor: "Коридор",
    shaft: "Жерло вулкана",
  },
  flight: {
    tasks: { up: "Достаньте осколок", down: "Вернитесь на дно", done: "Осколок у вас" },
    fire: (turns: number) => `Огонь: ${turns}`,
    unlit: "Не зажжено",
    ash: "Зола",
    emptyBurner: "Горелка пуста",
    noBalloon: "Шара нет",
    balloonAt: (berth: string) => `Шар: ${berth.toLowerCase()}`,
    tied: "Привязан",
    berths: {
      bottom: "На дне",
      air1: "Уровень 1",
      air2: "Уровень 2",
      air3: "Уровень 3",
      air4: "Уровень 4",
      narrow: "Узкий уступ",
      viewpoint: "Площадка",
      wide: "Широкий уступ",
    } satisfies Record<Berth, string>,
    headings: { up: "Вверх", down: "Вниз", drift: "Отнесёт", crash: "Удар" },
    course: (heading: string, turns: number) => `${heading} через ${counted(turns, "ход", "хода", "ходов")}`,
  },
  keypad: {
    code: "Набранный код",
    jammed: "Заперто",
    erase: "Стереть",
  },
  cipher: {
    wheel: (word: string, shift: number) => `Колесо шифра. На свитке ${word}, сдвиг ${shift}`,
    shift: (shift: number) => `сдвиг ${shift}`,
    reading: "Выходит слово",
    back: "Крутить назад",
    forward: "Крутить вперёд",
  },
  mirrors: {
    target: (place: string) => `Мишень: ${place}`,
    place: (row: number, column: number, lit: boolean) => `ряд ${row}, столбец ${column}${lit ? ", в луче" : ""}`,
    mirror: (place: string, leansRight: boolean) => `Зеркало: ${place}, наклон ${leansRight ? "вправо" : "влево"}`,
  },
  sequence: {
    alarm: "Осталось",
    seconds: (seconds: number) => `${seconds} с`,
    progress: (done: number, total: number) => `Верно: ${done} из ${total}`,
    valve: (number: number) => `вентиль ${number}`,
  },
  toolbox: {
    target: (bolts: boolean): string => (bolts ? "Засовы" : "Дверь"),
    charge: "Заряд",
    force: (target: string, force: number) => `${target.toLowerCase()} −${force}`,
    cost: (cost: number) => `заряд −${cost}`,
  },
  watch: {
    robot: (target: string, strength: number, charge: number) => `${target} ${strength}, заряд ${charge}`,
    alarm: (seconds: number) => `Ещё ${seconds} с`,
    hint: (level: number) => `Подсказка ${level}`,
    ashore: "К берегу",
    vaultOpen: "Хранилище открыто",
  },
};
