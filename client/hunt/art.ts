import type { Form } from "../../modules/hunt/wire";
import type { Direction, Slot } from "../../modules/protocol/things";
import { isMinotaur, ROUND } from "../../modules/shared/hunt";
import { heroArt } from "../art/heroes";
import type { Art } from "../art/sprite";

// The Minotaur looks straight at the player, and is a head taller than any hero. His hide has his owner's colour.

const HORNS = `
  .w.......|
  ww.......|
  ws....NNN|
  wws.xxxNN|
  .wwsxxxxx|`;

const GLARE = `
  ..sXkkxxx|
  .XXXkrkkx|
  ...XkrrkX|`;

const SNARL = `
  .xxkXXXXX|
  xxXkknnnn|
  xXXknkknn|
  xX.knnnnn|
  xX.kwkkyk|
  NN.XwXkky|
  ...NNNNNN|`;

const DAZE = `
  ..sXxxxxxxwwwxXs..
  .XXXwwwxxxwkwxXXX.
  ...XwkwxxxwwwxX...`;

const GAPE = `
  ...kXXXXX|
  .xxkknnnn|
  xxXknkknn|
  xX.knnnnn|
  xX.XkkkppkkkkkX.Xx
  xX.XXXkppkkXXXX.Xx
  NNkNNNNppNNNNNNkNN`;

const BLAZE = `
  .r.......|
  ro.......|
  oy....rrr|
  yww.xxxrr|
  .wwsxxxxr|
  ..sXkkxxx|
  .XXrywkkx|
  ...XryykX|`;

const ROAR = `
  rr.kXRRRR|
  xxXkRkkRR|
  xXXkRRRRR|
  .X.kwkwkw|
  ...kkrrrr|
  ...Xwkwkw|
  ...RRRRRR|`;

/** Standing, then two frames of running. */
const LEGS = [
  "....XXX..| ...SSSS..|",
  "...SSSS....XXX.... ...........SSSS...",
  "....XXX....SSSS... ...SSSS...........",
];

const onHooves = (body: Art) => LEGS.map((legs) => `${body} ${legs}`);

const MINOTAUR = onHooves(`${HORNS} ${GLARE} ${SNARL}`);
const RAGING = onHooves(`${BLAZE} ${ROAR}`);

/** He sits on the floor, and stars go round his horns. */
const STUNNED = [
  "....y............. ...yyy......c..... ....y.............",
  "........y......... ...c...yyy........ ........y.....c...",
  ".............y.... ......c.....yyy... .............y....",
].map((stars) => `${stars} ${HORNS.trim().split(/\s+/).slice(1).join(" ")} ${DAZE} ${GAPE} .SSSXXX..|`);

/** Frame 0 stands; 1 and 2 run. The stars of a stunned Minotaur go round through all three. */
export const minotaurArt = (form: Form = "minotaur", frame = 0): Art =>
  (form === "raging" ? RAGING : form === "stunned" ? STUNNED : MINOTAUR)[frame] ?? "";

/** A player in any form. Draw it with that slot as its owner. */
export const playerArt = (slot: Slot, form: Form | undefined, frame = 0): Art =>
  isMinotaur(form) ? minotaurArt(form, frame) : heroArt(slot, frame);

/** Hunt's keys and doors are everybody's, so they are gold whoever the owner is. */
export const KEY: Art = `
  .yyy.......
  ywyyy......
  yy.yyyyyyyy
  yyyyYYYyYyY
  .YYY...Y.Y.`;

export const DOOR: Art = `
  ....ssss|
  ..sswwss|
  .sswGGGG|
  .ssGgggg|
  ssGggwww|
  SsGgwwww|
  ssGgwwwY|
  ssGgwwYY|
  SsGgwwYY|
  ssGgwwwY|
  ssGgwwwY|
  SsGgwwYY|
  ssGgwwww|
  SSgggggg|`;

const CARRIED = [".yy.....", "y.wyyyyy", ".YY..Y.Y"];

/** Every second key of a pile lies the other way round, so that they can be counted. */
const PILES = Array.from({ length: ROUND.fullLoad + 1 }, (_, load) =>
  Array.from({ length: load }, (_, key) =>
    CARRIED.map((row) => ((load - key) % 2 ? row : [...row].reverse().join(""))).join(" "),
  ).join(" "),
);

/** The keys that a runner carries on their head, 3 pixels high each. Empty for no keys. */
export const loadArt = (load: number): Art => PILES[load] ?? "";

export const HOOFPRINT: Art = "..r.| .rr.| rrr.| rrr.| rrr.| .RR.|";

/** Marks the arrow that leads to a door. It is too small to be taken for one. */
export const DOOR_SIGN: Art = "..gg| .gww| gwwY| gwwY| gwww| gggg|";

export const WISP: Art = ".g...g...g. g...g...g.. g...g...g.. .g...g...g. ..g...g...g ..g...g...g .g...g...g.";

/** Beside the hero: the way that the player has asked to go. */
export const TURN_ARROWS: Record<Direction, Art> = {
  n: "...w| ..ww| .www| wwww|",
  e: "w... ww.. www. wwww www. ww.. w...",
  s: "wwww| .www| ..ww| ...w|",
  w: "...w ..ww .www wwww .www ..ww ...w",
};

const GLYPHS: Record<string, string | undefined> = {
  0: ".###. ##.## ##.## ##.## ##.## ##.## .###.",
  1: ".## ### .## .## .## .## .##",
  2: ".###. ##.## ...## ..##. .##.. ##... #####",
  3: "####. ...## ...## .###. ...## ...## ####.",
  4: "##.## ##.## ##.## ##### ...## ...## ...##",
  5: "##### ##... ####. ...## ...## ##.## .###.",
  6: ".###. ##... ####. ##.## ##.## ##.## .###.",
  7: "##### ...## ...## ..##. ..##. .##.. .##..",
  8: ".###. ##.## ##.## .###. ##.## ##.## .###.",
  9: ".###. ##.## ##.## ##.## .#### ...## .###.",
  "+": "... ... .#. ### .#. ... ...",
  "×": "..... ..... ##.## .###. ..#.. .###. ##.##",
};

/** Digits and the signs above, seven pixels high, in one colour of the palette. */
export function numberArt(text: string, letter: string): Art {
  const glyphs = [...text].map((glyph) => GLYPHS[glyph]?.split(" ") ?? []);
  const rows = Array.from({ length: 7 }, (_, row) => glyphs.map((glyph) => glyph[row]).join("."));
  return rows.join(" ").replaceAll("#", letter);
}
