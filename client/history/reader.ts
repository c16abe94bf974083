import { FORMAT } from "../../modules/shared/history";

const TAG = FORMAT.tag;
const DEPTH = 8;

/** The bytes are not a match that this page can read. */
export class DamagedFile extends Error {}

/** Reads the values of a tape, and throws `DamagedFile` on anything that the recorder never writes. */
export class TapeReader {
  private readonly bytes: Uint8Array;
  private readonly words: readonly string[];
  private at = 0;

  constructor(bytes: Uint8Array, words: readonly string[]) {
    this.bytes = bytes;
    this.words = words;
  }

  get done(): boolean {
    return this.at >= this.bytes.length;
  }

  byte(): number {
    return this.bytes[this.at++] ?? fail("the tape ends inside a record");
  }

  count(): number {
    for (let value = 0, unit = 1; unit < 2 ** 53; unit *= 128) {
      const byte = this.byte();
      value += (byte & 127) * unit;
      if (byte < 128) return value;
    }
    return fail("a number has no end");
  }

  /** `length` items. Each takes a byte at least, so a false length runs out of tape before it runs out of memory. */
  list<T>(length: number, item: () => T): T[] {
    const items: T[] = [];
    while (items.length < length) items.push(item());
    return items;
  }

  word(number: number): string {
    return this.words[number] ?? fail("an unknown word");
  }

  text(): string {
    const value = this.value();
    return typeof value === "string" ? value : fail("text was expected");
  }

  /** A JSON value, laid over `before`, which stays as it was. The end of a list reads as undefined. */
  value(before?: unknown, depth = 0): unknown {
    if (depth > DEPTH) fail("a value is too deep");
    const tag = this.byte();
    if (tag >= TAG.word) return this.word(tag - TAG.word);
    if (tag >= TAG.small) return tag - TAG.small;
    switch (tag) {
      case TAG.end:
        return undefined;
      case TAG.null:
        return null;
      case TAG.false:
      case TAG.true:
        return tag === TAG.true;
      case TAG.object:
        return this.object(typeof before === "object" && !Array.isArray(before) ? before : null, depth + 1);
      case TAG.array:
        return this.array(Array.isArray(before) ? before : [], depth + 1);
      case TAG.count:
        return this.count();
      case TAG.text:
        return this.spelled();
      case TAG.number:
        return Number(this.spelled());
      case TAG.same:
        return before ?? null;
      case TAG.rare:
        return this.word(this.count());
      default:
        return fail("an unknown tag");
    }
  }

  private object(before: object | null, depth: number): object {
    const members = new Map(Object.entries(before ?? {}));
    for (let key; (key = this.value(undefined, depth)) !== undefined;) {
      if (typeof key !== "string") fail("a name was expected");
      const value = this.value(members.get(key), depth);
      if (value === undefined) members.delete(key);
      else members.set(key, value);
    }
    return Object.fromEntries(members);
  }

  private array(before: unknown[], depth: number): unknown[] {
    const items: unknown[] = [];
    for (let item; (item = this.value(before[items.length], depth)) !== undefined;) items.push(item);
    return items;
  }

  private spelled(): string {
    let text = "";
    for (let code; (code = this.count());)
      text += code > 0x110000 ? fail("no such letter") : String.fromCodePoint(code - 1);
    return text;
  }
}

export function fail(why: string): never {
  throw new DamagedFile(why);
}
