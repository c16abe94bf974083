import type { Hero, Slot } from "../../modules/protocol/things";
import { heroOf } from "./cast";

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

/** Each hero's colour and its shade. tokens.css has the colours too. */
const HERO_COLOURS = [
  ["#ffb238", "#c96a1b"],
  ["#52d6ff", "#2585c9"],
  ["#84e04a", "#3d9a35"],
  ["#ff7563", "#b82f3a"],
  ["#ff9ed8", "#cf5a9f"],
  ["#c786ff", "#8045c9"],
  ["#fff04d", "#c9a81e"],
  ["#f0f0f5", "#9c9ab5"],
  ["#7c9cff", "#4a5cc9"],
  ["#2fdcb0", "#14877d"],
];

export const heroColour = (hero: Hero) => HERO_COLOURS[hero - 1]?.[0] ?? "";
export const slotColour = (slot: Slot) => heroColour(heroOf(slot));

/** The CSS class that sets `--own` to a hero's colour. */
export const heroClass = (hero: Hero) => `hero${hero}`;

/** Two CSS classes: `p1`, `p2` and so on for the slot, and that of its hero. */
export const slotClass = (slot?: Slot | null) => (slot ? `p${slot} ${heroClass(heroOf(slot))}` : "");

/** The hero whose colour a thing takes. */
export const tintOf = (owner?: Slot): Hero => (owner ? heroOf(owner) : 1);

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

export const coloursOf = (hero: Hero): typeof PALETTE => ({
  ...PALETTE,
  x: heroColour(hero),
  X: HERO_COLOURS[hero - 1]?.[1],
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

function render(art: Art, hero: Hero): HTMLCanvasElement {
  const rows = outlined(art);
  const pen = sheet(rows[0]?.length ?? 0, rows.length);
  const colours = coloursOf(hero);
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

const rendered: Map<Art, HTMLCanvasElement>[] = [];

/** The art in a hero's colour, at one pixel to the letter, with a dark outline all round. Rendered once. */
export function tinted(art: Art, hero: Hero): HTMLCanvasElement {
  const known = (rendered[hero] ??= new Map<Art, HTMLCanvasElement>());
  const image = known.get(art) ?? render(art, hero);
  known.set(art, image);
  return image;
}

/** The same, in the colour of a player of the match on show. */
export const sprite = (art: Art, owner?: Slot) => tinted(art, tintOf(owner));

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
