import type { Item, Trial } from "../../../modules/expedition/wire";
import type { Art } from "../../art/sprite";

export const ITEM_ART: Record<Item, Art> = {
  sandwich: `..pppppp.. .pwppppwp. .ppppwppp. gyyyyyyyyg tttttttttt nttttttttn .nnnnnnnn.`,
  whistle: `.rr....... r..r...... .rwwwkwwww .wwssssSSS wsskksS... wsskksS... .SssssS... ..SSSS....`,
  matches: `.r..r..r. .t..t..t. .t..t..t. yyyyyyyyy ybbbobbby ybboyobby ybbbbbbby NnNnNnNnN`,
  newspaper: `wwwwwwww. wkkkkkkws wwwwwwwws wbbwSSSws wbbwwwwws wwwwSSSws wSSwwwwws .ssssssss`,
  log: `...G...... ...n...... .nnnnnntt. nNNnnntYYt nnnnNNtYYt nNnnnntttt .NNNNNNtt.`,
  rope: `..yYyYy... .Yy...Yy.. yY.yYy.Yy. Yy.Y.Y.yY. yY..yY.Yy. .Yy...Yy.. ..yYyYyYyr .........r`,
  gate_key: `.nnn...... nooon..... no.ooooooo nooonnnonn .nnn...o.o`,
  oil: `.........s ...ss...s. ..gggg.s.y ssgwggs... s.gwggg..y ssggggg... .GGGGGG...`,
  magnet: `ww...ww ss...ss rr...bb rr...bb rr...bb rrr.bbb .rrrbb. ..RRB..`,
  string: `..tttt.... .tnttnt... tttnttnt.. tnttnttt.. ttnttntt.. .ttnttt..t ..ttttttt.`,
  sock: `...wwww ...rrrr ...wwww ...rrrr ...wwww .rwwwww rrwwwrr trwwwr.`,
  rod: `......nntt ....nn...t ..nn.....t nn.......t ........rb .......r.b .......w.w`,
  boots: `gg...gg... gG...gG... gG...gG... gG...gG... gggg.gggg. gggG.gggG. NNNN.NNNN.`,
  umbrella: `....s.... ..rrwrr.. .rrwwwrr. rrrwwwrrr R.R.s.R.R ....s.... ....s.... ..n.n.... ..nnn....`,
  bulb: `..yyy.. .ywyyy. ywyyyyy yyyoyyy .yyoyy. ..yoy.. ..sss.. ..SSS.. ...S...`,
};

/** Three shards of one golden seal, each with its trial's emblem: a wave, a flame, a keyhole. */
export const FRAGMENT_ART: Record<Trial, Art> = {
  sea: `...yyyyy.. .yywyyyyy. ywyBBByyyy yyBbbyByy. yBbbbyyyY. yBbbbbbyYY yyBBBBBYY. .YyyyyYY.. ..YYYYYYY.`,
  volcano: `yyyyyyyyy. .ywyyRyyyy ..yyRryyy. .yyRrrRyY. yyRrorRyYY .yRrwoRYY. .yyRRRyY.. YYyyyyYYY. .YYYYYYYYY`,
  rooms: `.yyyyyy... yywyyyyyy. .yyVVVyyyy ..yVkVyyyY .yyVkVyyyY yyyyVyyyYY .yyVVVyYYY ..yyyyYYY. .YYYYYY...`,
};
