import type { Hero, Slot } from "../../modules/protocol/things";
import { heroOf } from "./cast";
import { laterHeroes, onFoot } from "./frames";
import type { Art } from "./sprite";

// Every hero faces east.

const HEDGEHOG = `
  ......G........
  ..x..rrr.......
  ..XxXrwrXx.....
  xx.XXrrrXXx....
  .XxxXXXxXttt...
  ..XXXxxXtttkt..
  xxxXXXXXtttkttN
  .XXXxxXttpttttN
  ..XXXXXttttRt..
  xxXxxXttttttt..
  ..XXXXtwwwtt...`;

const GOOSE = `
  .......xxx.....
  ......XxxxXX...
  .......wwww....
  .......wwkwooo.
  .......wwwwoo..
  ........ww.....
  w....xxxxxx....
  ww..X.wwxxw....
  wwwwwwwwwwww...
  swwswwwswwww...
  .swwssswwwws...
  ..sswwwwwss....`;

/** A cloak in the hero's colour, for one whose own picture has yet to arrive. */
const CLOAKED = `. . ....xxx| ...xxxx| ..xxxkk| ..xxkwk| ..xxkkk| ..xxxxx| .xxxxxx| .xxxxxx| .XXXXXX|`;

const FIRST_TWO = [onFoot(HEDGEHOG, "n"), onFoot(GOOSE, "o")];
const CLOAKED_FRAMES = onFoot(CLOAKED, "X");

let fetching: Promise<unknown> | undefined;

/** The frames of a hero. Asking for one that is not in the first load fetches the rest. */
export function framesOfHero(hero: Hero): Art[] {
  const known = FIRST_TWO[hero - 1] ?? laterHeroes()[hero - 1 - FIRST_TWO.length];
  if (!known) fetching ??= import("./more-heroes").catch(() => undefined);
  return known ?? CLOAKED_FRAMES;
}

/** Frame 0 stands; 1 and 2 run. */
export const portrait = (hero: Hero, frame = 0): Art => framesOfHero(hero)[frame] ?? "";

/** The hero of a player of the match on show. */
export const heroArt = (slot: Slot, frame = 0): Art => portrait(heroOf(slot), frame);
