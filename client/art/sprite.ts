import type { Slot } from "../../modules/protocol/things";

/**
 * Pixel art as text: rows parted by white space, a letter of `PALETTE` for each pixel and a dot for none.
 * A row that ends in `|` is the left half of a symmetric one. `x` and `X` take the owner's colour and its shade.
 */
export type Art = string;

export const PALETTE: Record<string, string | undefined> = {
  k: "#07040f",
  w: "#fff4dc",
  s: "#b9b4d0",
  S: "#6b6689",
  r: "#f5484f",
  R: "#a3243f",
  o: "#ff8a2b",
  y: "#ffe14d",
  Y: "#d19a26",
  g: "#7dea6a",
  G: "#2f9950",
  c: "#8ff0ee",
  b: "#4a8cff",
  B: "#2b48a8",
  v: "#b678ff",
  V: "#6a3bb5",
  p: "#ff9ec4",
  t: "#f2c791",
  n: "#a9683a",
  N: "#653a26",
};

/** The hedgehog and the goose. Each has its own colour, key and door. */
export type Hero = 1 | 2;

/** Slots beyond the second repeat the two heroes. */
export const heroOf = (slot: Slot): Hero => (slot % 2 ? 1 : 2);

const HERO_COLOURS = { 1: "#ffb238", 2: "#52d6ff" };
const HERO_SHADES = { 1: "#c96a1b", 2: "#2585c9" };

export const slotColour = (slot: Slot) => HERO_COLOURS[heroOf(slot)];

/** The CSS class that sets `--own` to a player's colour. */
export const slotClass = (slot?: Slot | null) => (slot ? `p${heroOf(slot)}` : "");

export function rowsOf(art: Art): string[] {
  return art
    .trim()
    .split(/\s+/)
    .map((row) => row.replace(/(.*)\|/, (_, half: string) => half + [...half].reverse().join("")));
}

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser cannot draw on a canvas.");
  return context;
}

/** A blank canvas that is not in the document. */
export function sheet(width: number, height: number): CanvasRenderingContext2D {
  return contextOf(Object.assign(document.createElement("canvas"), { width, height }));
}

export const coloursOf = (owner: Slot): typeof PALETTE => ({
  ...PALETTE,
  x: slotColour(owner),
  X: HERO_SHADES[heroOf(owner)],
});

/** Rows of letters, all of one length, with a dark outline all round the art. */
export function outlined(art: Art): string[][] {
  const rows = rowsOf(art);
  const at = (x: number, y: number) => rows[y - 1]?.[x - 1] ?? ".";
  const pixel = (x: number, y: number) => {
    if (at(x, y) !== ".") return at(x, y);
    return at(x - 1, y) + at(x + 1, y) + at(x, y - 1) + at(x, y + 1) === "...." ? "." : "k";
  };
  const width = Math.max(...rows.map((row) => row.length)) + 2;
  return Array.from({ length: rows.length + 2 }, (_, y) => Array.from({ length: width }, (_, x) => pixel(x, y)));
}

function render(art: Art, owner: Slot): HTMLCanvasElement {
  const rows = outlined(art);
  const pen = sheet(rows[0]?.length ?? 0, rows.length);
  const colours = coloursOf(owner);
  rows.forEach((row, y) =>
    row.forEach((letter, x) => {
      const colour = colours[letter];
      if (!colour) return;
      pen.fillStyle = colour;
      pen.fillRect(x, y, 1, 1);
    }),
  );
  return pen.canvas;
}

const rendered = { 1: new Map<Art, HTMLCanvasElement>(), 2: new Map<Art, HTMLCanvasElement>() };

/** The art at one pixel to the letter, with a dark outline all round. Rendered once. */
export function sprite(art: Art, owner: Slot = 1): HTMLCanvasElement {
  const image = rendered[heroOf(owner)].get(art) ?? render(art, owner);
  rendered[heroOf(owner)].set(art, image);
  return image;
}

/** Draws an image with its middle at a point, on whole pixels. */
export function stamp(
  pen: CanvasRenderingContext2D,
  image: HTMLCanvasElement,
  x: number,
  y: number,
  flip = false,
): void {
  const left = Math.round(x - image.width / 2);
  const top = Math.round(y - image.height / 2);
  if (flip) pen.scale(-1, 1);
  pen.drawImage(image, flip ? -left - image.width : left, top);
  if (flip) pen.scale(-1, 1);
}
