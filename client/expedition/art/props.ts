// The furniture of the puzzle rooms.
import type { Art } from "../../art/sprite";

export const RUG: Art = `
  w.w.w.w|
  RRRRRRR|
  Ryyyyyy|
  RyRRRRb|
  RyRRRbw|
  RyRRbwy|
  RyRRRbw|
  RyRRRRb|
  Ryyyyyy|
  RRRRRRR|
  w.w.w.w|`;

export const CACTUS: Art = `
  .....y.....
  ....ggG....
  g...gwG....
  gG..ggG..g.
  gggggGG.gG.
  .GGGggGggG.
  ....wgGGG..
  ....ggG....
  ..bbbbbbb..
  ...bwbbB...
  ...bbbBB...`;

export const PORTRAIT: Art = `
  yYyYyY|
  YBBBBB|
  yBBkkk|
  YBkkkk|
  yBBttt|
  YBBtkt|
  yBNttt|
  YBBNNN|
  yBBBtt|
  YBrrrw|
  yryrrw|
  YyYyYy|`;

export const CLOCK: Art = `
  ....RRR....
  ..RRRyRRR..
  RRRnnnnnRRR
  .nnwwwwwnn.
  .nwwwkwwwn.
  .nwwwkkkwn.
  .nwwwwwwwn.
  .nnwwwwwnn.
  .NNNNNNNNN.
  ...s...s...
  ...Y...s...
  .......Y...`;

export const AQUARIUM: Art = `
  ..wwwwwwww..
  ...c....c...
  ..cbbbbwbc..
  .cbbbbbbbbc.
  cbobooobwbbc
  cbbooookbgbc
  cbobooobbgbc
  cbbbbbbbgbbc
  .ctttttttGc.
  ..cccccccc..`;

export const BEAR: Art = `
  .nn...|
  .ntnnn|
  ..nnnn|
  ..nknn|
  ..nntk|
  n.nntR|
  nn.nnn|
  .nnnnt|
  ..nntt|
  ..nntt|
  .nnnn.|
  SSSSSS|`;

export const BIG_BUTTON: Art = `..rr| .rwr| .rrr| ssss| SSSS|`;

export const PADLOCK: Art = `
  ...sss|
  ..ss..|
  ..s...|
  ..s...|
  onoooo|
  oonook|
  ooookk|
  nooook|
  onoook|
  nnnnnn|`;

export const WELL: Art = `
  ........rrr|
  .....rrrrRr|
  ..rrrRrrrrr|
  RRRRRRRRRRR|
  ..nN.......|
  ..nNnnnnttt|
  ..nN......t|
  ..nN......t|
  ..nN......t|
  .ssssssssss|
  .sSkkkkkkkk|
  .ssssSssssS|
  .SSSSSSSSSS|
  .ssSssssSss|
  .SSSSSSSSSS|
  .ssssSssssS|`;

export const SAFE: Art = `
  GGGGGGGGGGGGGGGGGG
  GggggggggggggggggG
  GgGGGGGGGGGGGGGGgG
  ygGkkkkkkkGGGGGGgG
  ygGkrkrkrkGGGyGGgG
  GgGkkkkkkkGGyYyGgG
  GgGGGGGGGGGyYkYygG
  GgGwGwGwGGGGyYyGgG
  GgGGGGGGGGGGGyGGgG
  GgGwGwGwGGGGGyGGgG
  ygGGGGGGGGGGGyGGgG
  ygGwGwGwGGGGGGGGgG
  GgGGGGGGGGGGGGGGgG
  GggggggggggggggggG
  GGGGGGGGGGGGGGGGGG
  .SS............SS.`;

export const ORGAN: Art = `
  ..........yY.|
  ..........yY.|
  .......yY.yY.|
  .......yY.yY.|
  ....yY.yY.yY.|
  ....yY.yY.kY.|
  .yY.yY.kY.yY.|
  .yY.kY.yY.yY.|
  .kY.yY.yY.yY.|
  .yY.yY.yY.yY.|
  nnnnnnnnnnnnn|
  nNNNNNNNNNNNN|
  nwkwkwwkwkwkw|
  nwwwwwwwwwwww|
  nnnnnnnnnnnnn|
  .nN..........|
  .nN......YY..|`;

export const COUNTER: Art = `ttttttttttt| .nnnnnnnnnn| .nNNNNNNNnn| .nNnnnnnNnn| .nNNNNNNNnn| .nnnnnnnnnn|`;

export const BOILER: Art = `
  ........SS|
  ........sS|
  ...ooooooo|
  .oottooooo|
  ootooooSSS|
  otooooSwww|
  otooooSwwr|
  ooooooSwwk|
  oooooooSSS|
  nynnynnynn|
  oooooooooo|
  ooookkkkkk|
  ooookrkyko|
  nooookkkkk|
  .nnnnnnnnn|
  ..SS......|`;

export const STEAM: Art = `..ww.. .wwwww wwwsww .ssss.`;

export const VALVE: Art = `
  ...rrr|
  .rrr.r|
  .rr..r|
  rr...r|
  r...ss|
  rrrrsw|
  r...ss|
  rr...r|
  .Rr..r|
  .RRR.R|
  ...RRR|`;

export const SCROLL: Art = `
  nnnnnnnnnnnnnnnnnn
  .wwwwwwwwwwwwwwww.
  .tttttttttttttttt.
  .ttNNtNtNNNtNNttt.
  .tttttttttttttttt.
  .ttNtNNNtNtNNNNtt.
  .tttttttttttttttt.
  .ttNNNtNNtNtttttt.
  .tttttttttttrrttt.
  .ttttttttttrRRrtt.
  .wwwwwwwwwwwrrwww.
  nnnnnnnnnnnnnnnnnn`;

export const LAMP: Art = `.SSSS..ss SssssSsy# SssssSsy# SssssSsy# .SSSS..ss ..SS..... .SSSS....`;
export const LAMPS = { dark: LAMP.replace(/y#/g, "kk"), lit: LAMP.replaceAll("#", "w") };

export const TARGET: Art = `...rr| .rrww| .rwww| rwwrr| rwwry| rwwry| rwwrr| .rwww| .rrww| ...rr|`;

export const MIRROR: Art = `..yyy| .yccc| ycwcc| ywccc| ycccc| ycccc| ycccc| .yccc| ..yyy| ....Y| ....Y| ..YYY|`;

export const HAMMER: Art = `.sssss.. ssssssss .SSSSS.S ...n.... ...n.... ...n.... ...N....`;
export const DRILL: Art = `gggggg..... gwggggSsSss gggggg..... .GGk....... .GG........ .GG........ SSSS.......`;
export const RAM: Art = `..s...s.yy. nnsnnnsyYsy nNsNnnsysks nnsnnNsssss NNSNNNS.sss`;

/** Told apart by outline as well as by colour. */
export const SHAPES: Art[] = [
  `...rr| .rrrr| .rwrr| rrrrr| rrrrr| rrrrr| rrrrr| .rrrr| .RRrr| ...RR|`,
  `....y| ....y| ...yw| ...yy| ..yyy| ..yyy| .yyyy| .yyyy| yyyyy| YYYYY|`,
  `bbbbb| bwbbb| bbbbb| bbbbb| bbbbb| bbbbb| bbbbb| bbbbb| bbbbb| BBBBB|`,
  `...gg| ...gw| ...gg| ggggg| ggggg| ggggg| GGGgg| ...gg| ...gg| ...GG|`,
];

const DOOR: Art = `
  .....ssss|
  ...ssSsss|
  ..ssS####|
  .sSs#=###|
  .ss##=###|
  sS###=###|
  ss###=###|
  Ss%%%%%%%|
  ss###=###|
  sS###=###|
  ss###=###|
  Ss###=###|
  ss###=###|
  sS###=###|
  ss###=###|
  Ss%%%%%%%|
  ss###=###|
  sS###=###|
  ss###=###|
  Ss###=###|`;

const door = (planks: string, seams: string, bands: string): Art =>
  DOOR.replaceAll("#", planks).replaceAll("=", seams).replaceAll("%", bands);

export const DOORS = {
  wooden: door("n", "N", "S"),
  barred: door("k", "o", "n").replace(/kkk\|/g, "kko|"),
  open: door("w", "y", "w").replace(/w(?=w*y)/g, "y"),
};

export const TORCHES: Art[] = [`..r. .or. oyo. .yo. SSSS .nN. .nN.`, `.r.. .ro. .oyo .oy. SSSS .nN. .nN.`];

export const SUN: Art = `...yy| .yyyy| .ywyy| yyyyy| yykyy| yyyyy| yykyy| .yykk| .Yyyy| ...YY|`;
export const MOON: Art = `...www. .wwws.. .wws... wwws... wkws... wwww... wwws... .wwws.. .swwwww ...sss.`;

export const CHANDELIER: Art = `
  .y....y...S|
  .w....w...S|
  .w....w..YY|
  YYY..YYY.YY|
  .YY...Y..Yy|
  ..YYYYYYYYY|
  ..........Y|`;

export const SPIDER: Art = `s.s..| .sVVV| s.VwV| .sVVV| s....|`;

export const CHIMNEY: Art = `ssssssssss SSSSSSSSSS .rrRrrrRr. .RRRRRRRR. .rRrrrRrr. .RRRRRRRR. .rrRrrrRr. .RRRRRRRR.`;
export const HATCH: Art = `yyyyy| ykkkk| yknkk| yknnn| yknkk| yknnn| yknkk| ykkkk| yyyyy|`;
export const COLUMN: Art = `wwwww| .ssss| ..wsw| ..wsw| ..wsw| ..wsw| ..wsw| .ssss| wwwww|`;
export const TAP: Art = `..rrrrr.. ....S.... ssssssss. SSSSSSsss ......sss`;
export const BATTERY: Art = `..ss.. gggggg gwgggg gwgggg SSSSSS SsSSSS SsSSSS SSSSSS`;
