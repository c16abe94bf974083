import { encodeUtf8 } from "../bytes/engine";
import { HISTORY_LIMITS } from "../limits";
import { FORMAT } from "../shared/history";

const TAG = FORMAT.tag;
/** Deeper members are left out, which bounds the stack. */
const DEPTH = 6;

type Members = Readonly<Record<string, unknown>>;

/** A fixed buffer of values. Writing past its end only grows `length`; the caller checks that and rewinds. */
export class Tape {
  /** XS takes a shared buffer from the system heap, so that its collector need neither hold nor move it. */
  readonly bytes = new Uint8Array(new SharedArrayBuffer(HISTORY_LIMITS.tapeBytes));
  readonly words: string[] = [];
  length = 0;
  /** The words' numbers in sorted order, for a binary search. It has room for the kinds and forms past the limit. */
  readonly #sorted = new Uint8Array(new SharedArrayBuffer(256));

  clear(): void {
    this.length = 0;
    this.words.length = 0;
  }

  byte(value: number): void {
    this.bytes[this.length++] = value;
  }

  /** A whole number from zero, seven bits to a byte, lowest first. */
  varint(value: number): void {
    const { bytes } = this;
    let { length } = this;
    // Shifts are much cheaper than division on a chip with no floating point, but they keep only 32 bits.
    while (value > 127) {
      bytes[length++] = value | 128;
      value = value <= 0xffffffff ? value >>> 7 : Math.floor(value / 128);
    }
    bytes[length++] = value;
    this.length = length;
  }

  /** The number of a word, which is added if it is new, even past the limit on words. For kinds of things, and forms. */
  word(text: string): number {
    const place = this.sortedPlace(text);
    const known = this.wordAt(place, text);
    return known < 0 ? this.addWord(place, text) : known;
  }

  /** Any JSON value. Of an object or array, only what differs from `before` is written. Returns whether any did. */
  value(value: unknown, before?: unknown, depth = 0): boolean {
    if (typeof value === "string") this.writeText(value);
    else if (typeof value === "number") this.writeNumber(value);
    else if (typeof value === "boolean") this.byte(value ? TAG.true : TAG.false);
    else if (value === undefined) this.byte(TAG.end);
    else if (value === null || depth === DEPTH) this.byte(TAG.null);
    else if (Array.isArray(value)) return this.writeArray(value, Array.isArray(before) ? before : undefined, depth + 1);
    else return this.writeObject(value as Members, isObject(before) ? before : undefined, depth + 1);
    return true;
  }

  private writeArray(now: unknown[], before: unknown[] | undefined, depth: number): boolean {
    const { bytes } = this;
    const { length } = now;
    let differs = length !== before?.length;
    this.byte(TAG.array);
    for (let index = 0; index < length; index++) {
      const start = this.length;
      const item = now[index] ?? null;
      const old = before?.[index];
      if (item !== old && this.value(item, old, depth)) {
        differs = true;
      } else {
        bytes[start] = TAG.same;
        this.length = start + 1;
      }
    }
    this.byte(TAG.end);
    return differs;
  }

  private writeObject(now: Members, before: Members | undefined, depth: number): boolean {
    this.byte(TAG.object);
    const first = this.length;
    const keys = Object.keys(now);
    let kept = 0;
    for (let index = 0, key; (key = keys[index]) !== undefined; index++) {
      const value = now[key];
      const old = before?.[key];
      if (old !== undefined) kept++;
      if (value === old || (typeof value === "object" && haveSameItems(value, old))) continue;
      this.writeMember(key, value, old, depth);
    }
    const oldKeys = before ? Object.keys(before) : [];
    if (kept < oldKeys.length) {
      for (let index = 0, key; (key = oldKeys[index]) !== undefined; index++) {
        if (!(key in now)) this.writeMember(key, undefined, undefined, depth);
      }
    }
    this.byte(TAG.end);
    return !before || this.length > first + 1;
  }

  private writeMember(key: string, value: unknown, before: unknown, depth: number): void {
    const start = this.length;
    this.writeText(key);
    if (!this.value(value, before, depth)) this.length = start;
  }

  private writeNumber(value: number): void {
    if (!Number.isSafeInteger(value) || value < 0) {
      this.byte(TAG.number);
      this.writeCharacters(String(value));
    } else if (value < TAG.word - TAG.small) {
      this.byte(TAG.small + value);
    } else {
      this.byte(TAG.count);
      this.varint(value);
    }
  }

  private writeText(text: string): void {
    const place = this.sortedPlace(text);
    let word = this.wordAt(place, text);
    if (word < 0 && this.words.length < HISTORY_LIMITS.words && looksLikeId(text)) word = this.addWord(place, text);
    if (word < 0) {
      this.byte(TAG.text);
      this.writeCharacters(text);
    } else if (TAG.word + word < 256) {
      this.byte(TAG.word + word);
    } else {
      this.byte(TAG.rare);
      this.varint(word);
    }
  }

  private writeCharacters(text: string): void {
    const utf8 = encodeUtf8(text);
    const { length } = utf8;
    if (length === text.length && !utf8.includes(127)) {
      // Every character takes one byte, and this loop is five times as quick as the general one.
      const { bytes, length: start } = this;
      for (let index = 0; index < length; index++) bytes[start + index] = (utf8[index] ?? 0) + 1;
      this.length += length;
    } else {
      for (const character of text) this.varint((character.codePointAt(0) ?? 0) + 1);
    }
    this.byte(0);
  }

  /** The number of the word at this place in the order, if it is this text, or else -1. */
  private wordAt(place: number, text: string): number {
    const word = this.#sorted[place] ?? 0;
    return this.words[word] === text ? word : -1;
  }

  private addWord(place: number, text: string): number {
    const word = this.words.push(text) - 1;
    this.#sorted.copyWithin(place + 1, place, word);
    this.#sorted[place] = word;
    return word;
  }

  /** How many words sort before this text. `indexOf` costs XS three times as much, and a `Map` too much RAM. */
  private sortedPlace(text: string): number {
    const { words } = this;
    const sorted = this.#sorted;
    let low = 0;
    for (let high = words.length; low < high;) {
      const middle = (low + high) >> 1;
      if ((words[sorted[middle] ?? 0] ?? "") < text) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/** Only ids become words: they recur, and their text is in flash. Codes and layouts are written in full. */
function looksLikeId(text: string): boolean {
  return text >= "a" && text < "{" && text.length > 1 && text.length <= 40;
}

function haveSameItems(now: unknown, before: unknown): boolean {
  if (!Array.isArray(now) || !Array.isArray(before) || now.length !== before.length) return false;
  for (let index = now.length - 1; index >= 0; index--) if (now[index] !== before[index]) return false;
  return true;
}

function isObject(value: unknown): value is Members {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
