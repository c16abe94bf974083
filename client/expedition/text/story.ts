// Turns a line's id into words.
import type { Item, Line } from "../../../modules/expedition/wire";
import type { GameEvent } from "../../../modules/protocol/messages";
import { ITEM_NAMES, VERSES } from "./names";
import { PUZZLE_LINES } from "./puzzles";
import { SEA } from "./sea";
import { VOLCANO } from "./volcano";
import { entry, type Wording } from "./wording";

const FINDS: Record<Item, string> = {
  sandwich: "Колбасой вверх. Везёт!",
  whistle: "Свистните в море — приплывёт дельфин.",
  matches: "Ежам и гусям не игрушка.",
  newspaper: "Топливо для шара. Горит быстро, как все сенсации.",
  log: "Топливо для шара. Могло стать Буратино.",
  gate_key: "От решётки. Без масла не повернётся.",
  oil: "От скрипа и ржавчины.",
  magnet: "Вас к нему прямо тянет.",
  string: "Длинная, как эта экспедиция.",
  sock: "Так вот куда они пропадают.",
  rod: "Ловит всё железное.",
  boots: "На три размера больше.",
  umbrella: "Почти без дырок.",
  bulb: "В рот не класть.",
};

const WAYS = { sea: "к морю", volcano: "к вулкану", rooms: "к комнатам с загадками" };

export const LINES: Record<Line, Wording> = {
  intro: "Ключ заперт. Добудьте три осколка: море, вулкан, комнаты.|Идите по стрелке.",
  useless: "Здесь это ничего не даст.|Но смотрелось красиво.",
  not_yours: "Это для соперника. У вас есть своё.|Точно такое же, не завидуйте.",
  guide: (trial) => `Теперь стрелка ведёт ${entry(WAYS, trial)}.`,
  found: (item) => `Находка: ${entry(ITEM_NAMES, item)}.|${entry(FINDS, item)}`,
  fragment: (verse) => `Осколок ваш!|На нём надпись: «${entry(VERSES, verse)}».`,
  all_fragments: "Все три осколка собраны. К хранилищу!",
  awake: "Вы снова на ногах.|Никто ничего не видел. Кроме зрителей.",
  key_left: "Ключ остался на суше неподалёку.|Он в этом участвовать отказался.",
  nightfall: "Наступила ночь.|Рыбы легли спать.",
  daybreak: "Рассвело.|Чайки уже орут.",

  "look.maze": "Кругом стены. Стрелка ведёт к цели.|Пахнет приключением и бутербродом.",
  "look.maze_night": "Ночь, стены, звёзды. Стрелка ведёт к цели.|Где-то храпит минотавр.",
  "look.busy": "Сейчас мало что видно. Подождите немного.",
  "look.sea_day": "Солнце, волны, буйки.|Рыбы скачут, чайки комментируют.",
  "look.sea_night": "Чёрная вода и лунная дорожка.|Ходить по ней нельзя, мы пробовали.",
  "look.sea_riding": "Море летит навстречу.|Брызги в лицо, чайки отстают.",
  "look.sea_island": "Совсем рядом остров: на нём можно отдохнуть.|Песок, пальма, никакой связи.",
  "look.sea_shark": "Вы видите в основном акулу.|Не время для пейзажей!",
  "look.shark": "Триста зубов, и все вам рады.|Плывите к суше.",
  "look.no_shark": "Акулы не видно.|Именно так она и любит.",
  "look.island": "Вон он, остров!|Пальма машет вам листом.",
  "look.no_island": "Острова поблизости нет.|То облако не считается.",
  "look.bottom": "Дно кратера. Высоко над вами кружок неба.|Вулкан спит, не топайте.",
  "look.wreck": "Рядом обломки шара.|Кто бы это мог быть?",
  "look.air1": "Первый уровень. Уступов нет, дно близко.|На стене: «Здесь был Икар».",
  "look.air2": "Второй уровень. Рядом узкий уступ с крюком.|Оттуда кто-то смотрит.",
  "look.air3": "Третий уровень. Рядом смотровая площадка без крюка.|Для туристов.",
  "look.air4": "Четвёртый уровень. Рядом широкий уступ с крюком.|Выше только острый край.",
  "look.narrow": "Узкий уступ. Есть крюк.|Стоять можно, толстеть нельзя.",
  "look.viewpoint": "Смотровая площадка. Крюка нет.|Вид на другую стену просто сказочный.",
  "look.wide": "Широкий уступ под самым небом. Есть крюк.|Сюда вы и летели.",

  ...SEA,
  ...VOLCANO,
  ...PUZZLE_LINES,
};

export interface Words {
  fact: string;
  joke?: string;
}

export function wordsOf(line: Line, value: GameEvent["value"] = ""): Words {
  // A replay may hold a line that the game no longer has.
  const wording = (LINES[line] as Wording | undefined) ?? "";
  const [fact = "", joke] = (typeof wording === "string" ? wording : wording(`${value}`)).split("|");
  return { fact, joke };
}

/** Lines that would crowd out the rest of the observers' ticker, while its picture shows them anyway. */
const ROUTINE: Line[] = ["intro", "guide", "balloon.wait", "puzzle.progress", "sea.tired", "gate.picking"];
const TICKER_WIDTH = 80;

/** A line for the observers' ticker, with its joke if there is room. */
export function narrate({ line, value }: GameEvent): string | undefined {
  if (!line || ROUTINE.includes(line)) return undefined;
  const { fact, joke } = wordsOf(line, value);
  return joke && fact.length + joke.length < TICKER_WIDTH ? `${fact} ${joke}` : fact || undefined;
}
