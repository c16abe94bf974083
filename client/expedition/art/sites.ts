// What Expedition adds to the map: its things and its grounds.
import type { SiteKind } from "../../../modules/expedition/wire";
import type { Look } from "../../art/grounds";
import type { Art } from "../../art/sprite";
import { shapeOf, type Looks, type Shape } from "../../art/things";
import { SHARK } from "./creatures";
import { ITEM_ART } from "./items";
import { layered } from "./layers";

export const VAULT: Art = `
  sssssss|
  sSSSSSS|
  sSxxxxx|
  sSxxxww|
  sSxxwkk|
  sSxwkky|
  sSxwkky|
  sSxxwkk|
  sSxxxww|
  sSXXXXX|
  sSSSSSS|
  .SS....|`;

const LANDING: Art = `
  ...rwwr.......
  ..rr..rr......
  ..ww..ww......
  ..rr..rr......
  ...rwwr.......
  ....nN........
  ttntttnttttntt
  nnNnnnNnnnnNnn
  xxxxxxxxxxxxxx
  .nN...nN...nN.
  .nN...nN...nN.
  cwwc.cwwc.cwwc`;

export const CHEST: Art = `
  ..xnnnn|
  .nxnnnn|
  nnxnnnn|
  NNXNNNN|
  yyyyyyw|
  nnxnnyk|
  nnxnnyy|
  nnxnnnn|
  NNXNNNN|`;

export const VOLCANO: Art = `
  ....s..ss.......
  .....sssss.s....
  ......ooy.......
  .....royyor.....
  .....nroorn.....
  ....nnrnorNN....
  ....nnnnrnNN....
  ...nnnnnrnNNN...
  ..nnnnxxxxnNNN..
  ..nnnxkkkkxNNN..
  .nnnnxkkkkxNNNN.
  nnnnnxkkkkxNNNNN`;

const CACHE: Art = `
  ...tt.ttt...
  ....xxxx....
  ..ttttttnn..
  .tttkkkttnn.
  .tttttkkttn.
  .ttttkktttn.
  .tttttttttn.
  .ttttkktttn.
  ..nttttttn..
  ...nnnnnn...`;

const DOORWAY: Art = `
  ....sss|
  ..sssxx|
  .ssxxVV|
  .SsxVVV|
  .ssxVVV|
  .sSxVVV|
  .ssxVVV|
  .SsxVVV|
  .ssxVVV|
  .sSxVVV|
  .ssxVVV|
  SSSSSSS|`;

const NUMERALS: Art[] = [
  `.ww. www. .ww. .ww. .ww. wwww`,
  `www. ..ww ..ww .ww. ww.. wwww`,
  `www. ..ww .ww. ..ww ..ww www.`,
];

export const PALM: Art = `
  ..ggg...ggg...
  .gGGgg.ggGGg..
  gG..GgggG..Gg.
  ...ggNnNgg....
  ..gG.NnN.Gg...
  ..G...nt..G...
  ......nt......
  .......nt.....
  .......nt.....
  .......nt.....
  ......nnt.....
  ......nnt.....`;

export const BUOY: Art = `..y.. ..S.. .rrr. .www. rrrrr cwcwc`;

const heap = (art: Art): Art => layered([art, 0, 4], [art, 4, 4], [art, 2, 0]);
const NEWSPAPERS = heap(ITEM_ART.newspaper);
const LOGS = heap(ITEM_ART.log);
const ROOMS = NUMERALS.map((numeral) => layered([DOORWAY, 0, 0], [numeral, 5, 4]));

/** A site's art without its owner's badge. */
export const SITE_ART: Record<SiteKind | "island", (variant?: number) => Art> = {
  vault: () => VAULT,
  landing: () => LANDING,
  whistle: () => ITEM_ART.whistle,
  chest: () => CHEST,
  shark: () => SHARK,
  volcano: () => VOLCANO,
  fuel: (size) => (size === 1 ? NEWSPAPERS : LOGS),
  matches: () => ITEM_ART.matches,
  rope: () => ITEM_ART.rope,
  room: (number = -1) => ROOMS[number] ?? DOORWAY,
  cache: () => CACHE,
  island: () => PALM,
};

// As with the keys, one player's mark is round and the other's is angular, so that colour is not the only sign.
const BADGES: Record<Shape, Art> = { round: `.xx. xwxx xxxx .XX.`, angular: `x... xxx. xxxxx X... X` };

function badged(kind: SiteKind): (thing: Looks) => Art {
  const known: Record<Shape, Art[]> = { round: [], angular: [] };
  return ({ owner = 1, variant = 0 }) =>
    (known[shapeOf(owner)][variant] ??= layered([SITE_ART[kind](variant), 1, 3], [BADGES[shapeOf(owner)], 0, 0]));
}

export const SITES: Record<SiteKind, (thing: Looks) => Art> = {
  vault: badged("vault"),
  landing: badged("landing"),
  whistle: badged("whistle"),
  chest: badged("chest"),
  shark: () => SHARK,
  volcano: badged("volcano"),
  fuel: badged("fuel"),
  matches: badged("matches"),
  rope: badged("rope"),
  room: badged("room"),
  cache: badged("cache"),
};

const SURF = { wall: "#e8d39a", face: "#a98a4e", open: true };

export const WATERS: Record<"w" | "d" | "i", Look> = {
  w: {
    ...SURF,
    floor: "#17699e",
    fleck: "#3c9bcb",
    pattern:
      ".................... . . ...##............... .##..##............. . . . . . . . .............##..... ...........##..##... . . . . . .",
  },
  d: {
    ...SURF,
    floor: "#0e3572",
    fleck: "#1f54a0",
    pattern: ".......... ....#..... ...#.#.... ###...#### . . . . . .",
  },
  i: {
    ...SURF,
    floor: "#c9a55c",
    fleck: "#e8d39a",
    pattern: ".......... .#........ ......#... . ...#...... . ........#. .#........ .....#.... .",
  },
};
