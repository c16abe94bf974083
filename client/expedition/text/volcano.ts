import type { Scene } from "../../../modules/expedition/wire";
import { ITEM_NAMES } from "./names";
import { entry, type Chapter } from "./wording";

export const VOLCANO = {
  "volcano.arrive":
    "Осколок на верхнем уступе. Шар движется каждый третий ход: с огнём и открытой крышкой — вверх, иначе — вниз.",

  "balloon.wait": "Вы ждёте.|Получается отлично.",
  "balloon.board": "Вы в корзине.|Раньше в ней носили бельё.",
  "balloon.aboard_already": "Вы уже в корзине.|Глубже не залезть.",
  "balloon.leave": "Вы вылезли из корзины.|Колени ещё летят.",
  "balloon.not_aboard": "Сначала сядьте в корзину.|Снаружи шар вас не слушает.",
  "balloon.tie_first": "Сначала привяжите шар к крюку.|Шпагат над пропастью — не ваш номер.",
  "balloon.long_drop": "Выходить можно только внизу или на уступе.|Тут первая ступенька высоковата.",
  "balloon.out_of_reach": "До шара не дотянуться.|Даже на цыпочках.",
  "balloon.no_steering": "Руля нет: шар ходит только вверх и вниз.|Но лицо у вас было капитанское.",
  "balloon.new": "Внизу ждёт новый шар.|Прокат просит быть аккуратнее.",

  "lid.opened": "Крышка горелки открыта.|Брови лучше держать подальше.",
  "lid.closed": "Крышка горелки закрыта.|Тяги нет, зато тихо.",
  "lid.already": "Крышка уже так и стоит.|Проверили — и молодцы.",
  "lid.in_the_way": "Сначала откройте крышку.|Сквозь неё неудобно.",

  "fuel.loaded": (item) =>
    `В горелке ${entry(ITEM_NAMES, item)}.|${item === "log" ? "Хватит на 40 ходов." : "Хватит на 20 ходов. Новости жгут."}`,
  "fuel.unloaded": (item) => `Снова у вас: ${entry(ITEM_NAMES, item)}.|Горелка обиделась.`,
  "fuel.none": "Топлива нет. Оно лежит возле вулкана.|Бутерброд не горит, мы проверяли.",
  "fuel.no_room": "Горелка занята.|Она одноместная.",
  "fuel.burner_empty": "В горелке пусто.|Пустота горит плохо.",
  "fuel.too_hot": "Горящее не вынуть.|Ай. Ай-ай-ай.",
  "fuel.no_matches": "Нужны спички. Они возле вулкана.|Горящего взгляда мало.",
  "fuel.lit": "Горит! Шар надулся.|От гордости тоже.",
  "fuel.burning_already": "Уже горит.|Дважды не поджечь.",
  "fuel.ash": "Там одна зола. Нужно новое топливо.|Феникса не завезли.",
  "fuel.low": "Огня осталось на 5 ходов!|Горелка покашливает.",
  "fuel.out": "Огонь погас, шар обмяк.|Как и ваш оптимизм.",

  "land.docked": "Шар у уступа.|Без верёвки он тут не задержится.",
  "land.no_ledge": "На этой высоте уступа нет.|Причалить к воздуху не вышло.",
  "land.already": "Вы уже причалили.|Ближе только в стену.",
  "rope.tied": "Шар привязан и никуда не денется.|Узел морской, с бантиком.",
  "rope.untied": "Шар отвязан: через три хода тронется.|С вами или без вас.",
  "rope.no_hook": "Здесь нет крюка.|К пейзажу не привяжешься. Разве что душой.",
  "rope.tied_already": "Уже привязано.|Второй бантик — это перебор.",
  "rope.not_tied": "Шар и так не привязан.|Он вообще ни к кому не привязан.",

  "ride.lifts_off": "Взлетаем!|Желудок догонит позже.",
  "ride.rises": "Шар поднялся выше.|Вниз лучше не смотреть.",
  "ride.sinks": "Шар опустился ниже.|Уши заложило.",
  "ride.drifts": "Шар отнесло от уступа.|Уступ скучать не будет.",
  "ride.lands": "Мягкая посадка.|Пассажир аплодирует пилоту.",
  "ride.wrecked": "Без огня шар разбился о дно.|Посадка была. Мягкой не была.",
  "ride.rim": "Шар врезался в край кратера! Очнётесь внизу.|Выше четвёртого уровня только неприятности.",
  "watch.lifts_off": "Шар взлетел без вас.|Даже не обернулся.",
  "watch.rises": "Пустой шар поднимается.|Без вас ему легче.",
  "watch.sinks": "Пустой шар опускается.|Вид у него виноватый.",
  "watch.drifts": "Шар уплыл от уступа без вас.|Можете помахать.",
  "watch.lands": "Пустой шар сел на дно.|Аккуратнее, чем с вами.",
  "watch.wrecked": "Пустой шар разбился о дно.|Хорошо смотреть со стороны.",
  "watch.rim": "Пустой шар лопнул о край кратера.|Салют в вашу честь.",

  "ledge.artifact": "Вы взяли всевидящее око.|Оно вам подмигнуло.",
  "ledge.nothing": "Брать здесь нечего.|Вулкан к полу прибит.",
  "ledge.climb": "Вы лезете вниз по скале.|Медленно и без достоинства.",
  "ledge.no_climb": "Лезть по скале незачем.|Поберегите маникюр.",
  "ledge.climbed": "Вы внизу.|Земля, родная!",
} satisfies Chapter<"volcano" | "balloon" | "lid" | "fuel" | "land" | "rope" | "ride" | "watch" | "ledge">;

function adviceOnFoot({ balloon, standing, fragments, artifact }: Scene): string {
  const won = fragments.includes("volcano");
  if ((standing === "wide" && !won) || (standing === "narrow" && artifact)) return "Заберите находку.";
  if (standing !== "bottom") return balloon === standing ? "Садитесь в корзину." : "Шара нет. Слезайте по скале.";
  if (won) return "Осколок у вас. Можно уходить.";
  return balloon === "bottom" ? "Садитесь в корзину." : "Ждите шар.";
}

const hasFuel = ({ burner, items }: Scene) =>
  burner === "fuel" || burner === "burning" || items.includes("log") || items.includes("newspaper");

function adviceOnTheWayUp(scene: Scene): string {
  const { balloon, tied, lidOpen, burner, artifact } = scene;
  if (balloon === "wide") return tied ? "Вылезайте за осколком." : "Привяжите шар к крюку.";
  if (balloon === "air4") return "Скорее причаливайте!";
  if (tied) return artifact ? "Отвяжите шар или вылезайте за оком." : "Отвяжите шар.";
  if (!hasFuel(scene)) return "Ждите: шар снижается.";
  if (!lidOpen) return "Откройте крышку горелки.";
  if (burner === "burning") return "Ждите: шар поднимается.";
  return burner === "fuel" ? "Подожгите топливо." : "Заложите топливо.";
}

function adviceOnTheWayDown({ balloon, tied, lidOpen, burner }: Scene): string {
  if (balloon === "bottom") return "Приехали. Вылезайте.";
  if (lidOpen && burner === "burning") return "Закройте крышку: пора вниз.";
  return tied ? "Отвяжите шар." : "Ждите: шар снижается.";
}

/** The next step of a plain flight up and down, for one who has never flown. */
export function flightAdvice(scene: Scene): string {
  const { balloon, standing, fragments, items } = scene;
  const won = fragments.includes("volcano");
  const lack = !hasFuel(scene) ? "за топливом" : !items.includes("matches") && "за спичками";
  if (!won && lack && (standing ?? balloon) === "bottom") return `${standing ? "Сходите" : "Вылезайте"} ${lack}.`;
  if (standing) return adviceOnFoot(scene);
  return won ? adviceOnTheWayDown(scene) : adviceOnTheWayUp(scene);
}
