import { rowsOf, type Art } from "../../art/sprite";

/** One picture made of several, each with the place of its top left corner. A later one covers an earlier one. */
export function layered(...layers: (readonly [art: Art, left: number, top: number])[]): Art {
  const pixels: string[][] = [];
  for (const [art, left, top] of layers) {
    for (const [y, row] of rowsOf(art).entries()) {
      const line = (pixels[top + y] ??= []);
      for (const [x, letter] of [...row].entries()) if (letter !== ".") line[left + x] = letter;
    }
  }
  return Array.from(pixels, (line = []) => Array.from(line, (letter = ".") => letter).join("") || ".").join(" ");
}

/** The first `count` rows. */
export const topOf = (art: Art, count: number): Art => rowsOf(art).slice(0, count).join(" ");

/** A silhouette of the art, for something not yet won. */
export const ghostOf = (art: Art): Art => art.replace(/\w/g, (letter) => (/[ywo]/i.test(letter) ? "V" : "k"));
