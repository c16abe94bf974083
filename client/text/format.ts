// What is the same in every language.
import type { JSX } from "solid-js";

/** A piece of a sentence that is more than text, such as a name in its own element. */
export type Piece = JSX.Element;

export const anyOf = (lines: readonly string[]): string => lines[Math.floor(Math.random() * lines.length)] ?? "";

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** Milliseconds as `4:07`. */
export function clock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}
