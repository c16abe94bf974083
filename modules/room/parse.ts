import { parseFlatObject } from "../bytes/engine";
import { LIMITS } from "../limits";
import { MODE_NAMES } from "../modes";
import type { BotLevel, ClientMessage, MapName } from "../protocol/commands";
import type { FieldOf, Spelled } from "../protocol/fields";
import type { ErrorCode, Refusal } from "../protocol/messages";
import type { Hero } from "../protocol/things";
import { frozen } from "../shared/frozen";
import { HEROES, PROTOCOL_VERSION } from "../shared/protocol";
import { BOT_TUNING, TUNING } from "../tuning";

type Field = FieldOf<ClientMessage> | "v";
type Fields = Partial<Record<Field, unknown>>;

// A record first, so that the compiler notices a field that the protocol has and this list lacks.
// prettier-ignore
const FIELDS = frozen(Object.keys({
  v: 0, t: 0, seq: 0, dir: 0, hold: 0, token: 0, away: 0, role: 0, name: 0, ready: 0, mode: 0, map: 0, hints: 0,
  level: 0, hero: 0, action: 0, arg: 0,
} satisfies Record<Field, 0>) as readonly Field[]);

const MAPS = frozen(Object.keys(TUNING.maps) as readonly MapName[]);
const LEVELS = frozen(Object.keys(BOT_TUNING.levels) as readonly BotLevel[]);

/** Turns a client's text into a message whose every field has been checked, or into the refusal to send back. */
export function parse(text: string, bytes: number): ClientMessage | Refusal {
  if (bytes > LIMITS.messageBytes) return { t: "error", code: "too_large" };
  const fields = parseFlatObject(text, FIELDS);
  if (!fields) return { t: "error", code: "malformed" };
  const seq = Number.isSafeInteger(fields.seq) ? (fields.seq as number) : undefined;
  if (fields.v !== PROTOCOL_VERSION) return refusal(fields.v === undefined ? "malformed" : "version", seq);
  return message(fields, seq) ?? refusal("malformed", seq);
}

export function refusal(code: ErrorCode, seq: number | undefined): Refusal {
  return seq === undefined ? { t: "error", code } : { t: "error", code, seq };
}

function message(fields: Fields, seq: number | undefined): Spelled<ClientMessage> | undefined {
  // Any other value falls through to the default.
  const t = fields.t as ClientMessage["t"];
  if (t === "ping") return { t };
  if (t === "hello") {
    // A page with nothing stored may well send the null that storage gave it.
    const token = fields.token ?? undefined;
    return token === undefined || typeof token === "string" ? { t, token, away: fields.away === true } : undefined;
  }
  if (seq === undefined) return undefined;

  switch (t) {
    case "move": {
      const { dir, hold } = fields;
      const valid = dir === "n" || dir === "e" || dir === "s" || dir === "w";
      return valid ? { t, seq, dir, hold: hold === true } : undefined;
    }
    case "act": {
      const { action, arg } = fields;
      const plain = arg === undefined || typeof arg === "string" || Number.isSafeInteger(arg);
      return typeof action === "string" && plain ? { t, seq, action, arg: arg as string | number } : undefined;
    }
    case "join": {
      const { role, name, hero } = fields;
      if (role === "observer") return { t, seq, role };
      const valid =
        (role === "player" || role === "queue") && typeof name === "string" && (hero === undefined || isHero(hero));
      return valid ? { t, seq, role, name, hero } : undefined;
    }
    case "hero":
      return isHero(fields.hero) ? { t, seq, hero: fields.hero } : undefined;
    case "ready":
      return typeof fields.ready === "boolean" ? { t, seq, ready: fields.ready } : undefined;
    case "configure": {
      const { mode, map, hints } = fields;
      const valid = absentOr(mode, MODE_NAMES) && absentOr(map, MAPS) && absentOr(hints, [true, false]);
      return valid ? { t, seq, mode, map, hints } : undefined;
    }
    case "bot": {
      const { level } = fields;
      return level === null || isOneOf(level, LEVELS) ? { t, seq, level } : undefined;
    }
    case "start": {
      const { mode } = fields;
      return absentOr(mode, MODE_NAMES) ? { t, seq, mode } : undefined;
    }
    case "drop":
    case "resign":
    case "rematch":
    case "lobby":
    case "here":
    case "clear_table":
    case "leave":
      return { t, seq };
    default:
      return void (t satisfies never);
  }
}

function isHero(value: unknown): value is Hero {
  return Number.isInteger(value) && (value as number) >= 1 && (value as number) <= HEROES;
}

function isOneOf<T>(value: unknown, choices: readonly T[]): value is T {
  return choices.includes(value as T);
}

function absentOr<T>(value: unknown, choices: readonly T[]): value is T | undefined {
  return value === undefined || isOneOf(value, choices);
}
