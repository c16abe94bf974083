// Everything alive faces east.
import type { Slot } from "../../../modules/protocol/things";
import { heroArt } from "../../art/heroes";
import type { Art } from "../../art/sprite";
import { layered, topOf } from "./layers";

export const FLYING_FISH: Art = `
  ..ww......
  ...www....
  c..cwwcc..
  ccccccckc.
  c..sssss..`;

export const FAT_FISH: Art = `
  ....r.r...
  ...ooooo..
  r.ooooowk.
  rrooroooop
  r.oyyyyyop
  ...yyyyy..`;

export const DOLPHIN: Art = `
  ........cc...........
  .........ccc.........
  .......ccccccccc.....
  c....cccccccccwcc....
  cc.cccccccccccckcccc.
  .ccccwwwwbbwwwwwkkww.
  cc.....wbbwwwwwww....
  c......bb............`;

const WHALE: Art = `
  bb...bb...............................
  bbb.bbb...........bbbbbbbbbbbbb.......
  .bbbbb.........bbbbbccccbbbbbbbbbb....
  ..bbb........bbbbbccbbbbbbbbbbbbbbbb..
  ..bbb......bbbbbbbbbbbbbbbbbbbbbbbbbb.
  ..bbbb...bbbbbbbbbbbbbbbbbbwwbbbbbbbb.
  ..bbbbbbbbbbbbbbbbbbbbbbbbbwkbbbbbbbbb
  ...bbbbbbbbbbbbbbbbbbbbbppbbbbbbbbbbbb
  ...BbbbbbbbbbbbbbbbbbbbbbbkbbbbbbbbbbB
  ....BBbbbbbbbbbbBbbbBbbbbbbkkkkkkkkkkk
  ......BBBBbbbbbbBbbBwwswwswwswwswwsww.
  .........BBBBBBBBbBwwswwswwswwswwsww..
  .............BBBBBwwswwswwswwswws.....`;

const SPOUTS: Art[] = [`.ww...| wccw.w| c..cwc| ....cc| .....c| .....c|`, `. ..ww..| .wccww| .c..cc| .....c| .....c|`];
export const SPOUTING_WHALE = SPOUTS.map((spout) => layered([spout, 20, 0], [WHALE, 0, 5]));

export const FIN: Art = `
  .SS.......
  ..SsS.....
  ..SssS....
  ..SsssS...
  .SSssssS..
  wwcwwcwwcw`;

export const SHARK: Art = `
  ......SS.........
  .......SsS.......
  S.....SSsssSSS...
  SS..SSssssskssSS.
  .SSSssssssswrsssS
  .SSsssSsSssssssss
  SS.wwssssRwRwRwR.
  S...wwSSwRRRRR...
  .....SSwwwRwRww..
  ........wwwwww...`;

export const GULLS: Art[] = [`Sw.....wS .ww...ww. ..wwwww.. ....wwo..`, `. ..wwwww.. .wwwwwwo. Sw.....wS`];

export const ROBOT: Art = `
  ......r.......
  ......S.......
  ..sssssssss...
  ..skkkkkkks...
  ..skkgkkgks...
  ..skkkkkkks...
  ..ssswSwSss...
  .....SSS......
  .oooooooooo.ss
  Soowwwwwooo.s.
  SoowrgbwoSSSs.
  Soowwwwwooo.s.
  .oooooooooo.ss
  .SSSSSSSSSS...
  SsksksksksSS..
  .SSSSSSSSSS...`;

export const ATTENDANT: Art = `
  .....ss|
  ....sss|
  ..sssss|
  .sssttt|
  .skkkkt|
  .tkwckk|
  .tkkkkt|
  ..tpttt|
  ..tttRR|
  .vvvttt|
  vvVvvww|
  vvVvvvw|
  ttVvvvv|`;

const RING: Art = `..rrwwrrrwwrr.. .rrrwwrrrwwrrr. .RRRssRRRssRRR.`;
const RIPPLES: Art[] = [`ww.cc.www.cc.ww`, `.cww.cc.www.cc.`];

/** Two frames that are made from a hero's picture, once for each. */
function posed(make: (hero: Art) => Art[]): (slot: Slot, frame?: number) => Art {
  const known: Record<Art, Art[]> = {};
  return (slot, frame = 0) => (known[heroArt(slot)] ??= make(heroArt(slot)))[frame % 2] ?? "";
}

export const swimmerArt = posed((hero) =>
  RIPPLES.map((ripple) => layered([topOf(hero, 10), 0, 0], [RING, 0, 9], [ripple, 0, 12])),
);
export const riderArt = posed((hero) => [0, 1].map((hop) => layered([DOLPHIN, 0, 9], [topOf(hero, 11), 1, hop])));
