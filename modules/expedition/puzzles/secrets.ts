// A secret is a short string of base-36 digits.
import type { SeededRandom } from "../random";

export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

export function digitsOf(secret: string): number[] {
  return Array.from(secret, (digit) => parseInt(digit, 36));
}

/** Deals `length` digits, each below `base`. */
export function code(random: SeededRandom, length: number, base: number): string {
  return Array.from({ length }, () => random.below(base).toString(36)).join("");
}

/** Deals each digit below `length` once. */
export function order(random: SeededRandom, length: number): string {
  return random.shuffled(upTo(length)).join("");
}

export function isIndex(arg: unknown, count: number): arg is number {
  return typeof arg === "number" && Number.isInteger(arg) && arg >= 0 && arg < count;
}

/** In how many places two sequences agree. */
export function inPlace(a: ArrayLike<string>, b: ArrayLike<string>): number {
  return Array.from(a).filter((item, index) => item === b[index]).length;
}
