import type { Art } from "../../art/sprite";

export const BAG: Art = `
  .......xxww|
  ....wwxxxww|
  ...wwxxxwww|
  ..xwwxxxwww|
  .xwwxxxxwww|
  .xwwxxxwwww|
  xxwwxxxwwww|
  rrrrrrrrrrr|
  RyRRyRRyRRy|
  Xxwwxxxwwww|
  .Xswxxxwwww|
  .XXswxxxwww|
  ..XXswxxwww|
  ....XsXxxww|
  ......sXXsw|
  .......RRRR|`;

export const LIMP_BAG: Art = `
  .....xxww.........
  ...wwxxxwwxx......
  ..xwwxXXswxxww....
  .xrrrX..sXxrrrx...
  .XsX.RRRRR.XsRyR..
  .Xs..........sXx..
  ..............sX..`;

export const BASKET: Art = `
  ttttttttt|
  .nNnnNnnN|
  .NnnNnnNn|
  .nnNnnNnn|
  ..NNNNNNN|`;

export const BURNER = {
  shut: `. . ...ss... .ssssss. .SSSSSS. ..SrrS.. ..SSSS..`,
  open: `s....... ss...... .s...... .s...... .SSSSSS. ..SrrS.. ..SSSS..`,
} satisfies Record<string, Art>;

export const FLAMES: Art[] = [`..r. .ro. .oyo oywo .yy.`, `.r.. .or. oyo. owyo .yy.`];

export const WRECK: Art = `
  ..........n.......
  ....xxw...n..t....
  ..xxxwwxx.n.tn....
  .rrXxwsxxwNtnN..w.
  xXsRrrsXxnNnnN.xws
  XXssXRRsNNnNNNXXss`;

export const HOOK: Art = `.w... ww... w...w w...w ww.ws .wss. ..s.. .SSS.`;
export const TELESCOPE: Art = `cyy..... cyYyyy.. .YYYYYyy ....nYY. ...n.n.. ..n...n. ..n...n.`;
