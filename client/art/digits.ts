import { rowsOf, type Art } from "./sprite";

/** The font's digits are three pixels wide, which is too few to fill a screen or to sign a logo. */
const SHAPES: Art[] = [
  "..## .### ..## ..## ..## ..## ######",
  ".#### ##..## ....## ..### .## ## ######",
  ".#### ##..## ....## ..### ....## ##..## .####",
];

/** Doubles a shape, lights its upper edges and stands it on a shadow. */
function emboss(shape: Art): Art {
  const rows = rowsOf(shape);
  const filled = (x: number, y: number) => rows[y >> 1]?.[x >> 1] === "#";
  const pixel = (x: number, y: number) => {
    if (filled(x, y)) return filled(x, y - 1) ? "x" : "w";
    return filled(x, y - 1) ? "X" : ".";
  };
  return Array.from({ length: 15 }, (_, y) => Array.from({ length: 12 }, (_, x) => pixel(x, y)).join("")).join(" ");
}

export const digitArt = (digit: number): Art => emboss(SHAPES[Math.min(digit, SHAPES.length) - 1] ?? "");
