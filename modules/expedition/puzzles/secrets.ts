// A secret is a short string of base-36 digits.
import type { SeededRandom } from "../../match/random";

const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz";

export function upTo(count: number): number[] {
  const numbers: number[] = [];
  for (let number = 0; number < count; number++) numbers[number] = number;
  return numbers;
}

export function digitAt(secret: string, index: number): number {
  return DIGITS.indexOf(secret[index] ?? "0");
}

export function digitsOf(secret: string): number[] {
  const digits: number[] = [];
  for (let index = 0, { length } = secret; index < length; index++) digits[index] = digitAt(secret, index);
  return digits;
}

/** Deals `length` digits, each below `base`. */
export function code(random: SeededRandom, length: number, base: number): string {
  let digits = "";
  for (let index = 0; index < length; index++) digits += DIGITS.charAt(random.below(base));
  return digits;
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
  let count = 0;
  for (let index = a.length - 1; index >= 0; index--) if (a[index] === b[index]) count++;
  return count;
}
