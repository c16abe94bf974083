// Art as an image for the document. A canvas could encode it, but browsers that resist fingerprinting answer with noise.
import type { Hero } from "../../modules/protocol/things";
import { coloursOf, outlined, type Art } from "./sprite";

interface Gif {
  address: string;
  width: number;
  height: number;
}

/** With this many colours a code is one byte, and a letter's ASCII code can stand for its colour. */
const COLOURS = 128;
const [CLEAR_CODE, END_CODE] = [COLOURS, COLOURS + 1];

/** Nothing is compressed: each row starts with a clear code, so codes never widen in art up to 120 pixels across. */
function encode(art: Art, hero: Hero): Gif {
  const rows = outlined(art);
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  const colours = coloursOf(hero);
  const bytes = String.fromCharCode;
  const palette = Array.from({ length: COLOURS }, (_, code) => {
    const rgb = parseInt(colours[bytes(code)]?.slice(1) ?? "0", 16);
    return bytes(rgb >> 16, (rgb >> 8) & 255, rgb & 255);
  });
  const size = bytes(width, 0, height, 0);
  const header = `GIF89a${size}\xf6\0\0${palette.join("")}`;
  const dotIsTransparent = "!\xf9\x04\x01\0\0.\0";
  const pixels = rows.map((row) => bytes(width + 1, CLEAR_CODE) + row.join(""));
  const frame = `,\0\0\0\0${size}\0\x07${pixels.join("")}${bytes(1, END_CODE, 0)}`;
  return { address: `data:image/gif;base64,${btoa(`${header}${dotIsTransparent}${frame};`)}`, width, height };
}

const encoded = new Map<string, Gif>();

/** The same picture as `tinted` gives. Encoded once. */
export function gifOf(art: Art, hero: Hero): Gif {
  const gif = encoded.get(hero + art) ?? encode(art, hero);
  encoded.set(hero + art, gif);
  return gif;
}
