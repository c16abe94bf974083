// Wording that more than one screen needs.
import type { BotLevel, MapName, ModeName } from "../modules/protocol/commands";
import type { ErrorCode, Seat } from "../modules/protocol/messages";
import type { Bearing } from "../modules/protocol/things";

export const TITLE = "Лабиринт 32";

export const MODE_NAMES: Record<ModeName, string> = { classic: "Классика", expedition: "Экспедиция" };
export const MAP_NAMES: Record<MapName, string> = { short: "Малая", medium: "Средняя", full: "Большая" };
export const BOT_NAMES: Record<BotLevel, string> = { easy: "Растяпа", normal: "Бывалый", hard: "Минотавр" };

export const BEARING_NAMES: Record<Bearing, string> = {
  n: "север",
  ne: "северо-восток",
  e: "восток",
  se: "юго-восток",
  s: "юг",
  sw: "юго-запад",
  w: "запад",
  nw: "северо-запад",
};

const CONFUSED = "Сервер нас не понял. Обновите страницу.";

/** Refusals that a player need not read about (a wall, the cooldown) have no line. */
export const ERRORS: Partial<Record<ErrorCode, string>> = {
  malformed: CONFUSED,
  too_large: CONFUSED,
  version: CONFUSED,
  stale: CONFUSED,
  forbidden: "Так нельзя: это решает первый игрок.",
  wrong_phase: "Сейчас так нельзя.",
  name_invalid: "Нужно имя от 1 до 16 видимых знаков.",
  name_taken: "Это имя уже занято. Бросьте кубик!",
  slots_full: "Все места заняты.",
  not_ready: "Ещё не все готовы.",
  empty_handed: "Бросать нечего: лапы пусты.",
  rate_limited: "Слишком быстро! Переведите дух.",
  generation_failed: "Лабиринт не построился. Попробуйте ещё раз.",
};

/** A bot's name on the wire is English; the page has its own. */
export const nameOf = (seat?: Pick<Seat, "name" | "bot"> | null): string =>
  seat?.bot ? `Бот ${BOT_NAMES[seat.bot]}` : (seat?.name ?? "");

export const anyOf = (lines: readonly string[]): string => lines[Math.floor(Math.random() * lines.length)] ?? "";

/** Milliseconds as `4:07`. */
export function clock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

const PLURALS = new Intl.PluralRules("ru");

/** A number with the form of the noun that goes with it: шаг, шага, шагов. */
export function counted(count: number, one: string, few: string, many: string): string {
  const form = PLURALS.select(count);
  return `${count} ${form === "one" ? one : form === "few" ? few : many}`;
}
