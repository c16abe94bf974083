import type { Art } from "./sprite";

/** Each has its own outline and main colour, so that it can be named at a glance. */
export const LANDMARKS: Art[] = [
  // Fly agaric
  `...rrr|
   .rrwwr|
   rrrwwr|
   rwrrrr|
   rrrrrw|
   .RRRRR|
   ....tt|
   ....ww|
   ....ww|
   .g.www|
   .Ggwww|`,
  // Samovar
  `.....N|
   ....YY|
   ..Yyyy|
   N.YYYY|
   NYywyy|
   NYywyy|
   .Yyyyr|
   ..YyyN|
   ...YYN|
   ....YY|
   ..YYyy|
   ..N...|`,
  // Cactus
  `.....pp.....
   ....gggG....
   ....gggG.gG.
   gG..gGgG.gG.
   gG..gggGggG.
   gggggggGGG..
   .GGGgGgG....
   ....gggG....
   ..oooooooo..
   ...nooonn...
   ...nooonn...`,
  // Snowman
  `....SSSS....
   ...SSSSSS...
   ...wwwwws...
   ...wkwkws...
   ...wwooooo..
   n..rrrrrr..n
   .nwwwwwrrsn.
   ..wwwkwwrs..
   .wwwwwwwwws.
   .wwwwkwwwss.
   .wwwwwwwwss.
   ..swwwwsss..`,
  // Television
  `...s....s...
   ....s..s....
   .....ss.....
   nnnnnnnnnnnn
   nwycgvrbnyyn
   nwycgvrbnnnn
   nwycgvrbnNNn
   nwycgvrbnnnn
   nBBSSwwknNNn
   nnnnnnnnnnnn
   .N........N.`,
  // Rubber duck
  `...yyyy.....
   ..yyyyyy....
   ..ykyyyy....
   ooyyyyyy...y
   .ooyyyy...yy
   ..yyyyyyyyyy
   .yyyyYyyyYyy
   .yyyyyYYYyyY
   b.YyyyyyyyYb
   bbcbbbbcbbbb`,
  // Skull
  `...www|
   .wwwww|
   wwwwww|
   wwkkww|
   wkkrkw|
   wkkkkw|
   swwwwk|
   .sswww|
   ...wsw|
   ...wkw|
   ...sss|`,
  // Fir tree
  `.....y|
   .....G|
   ....Gg|
   ...GrG|
   ....GG|
   ..GGgG|
   .GyGGG|
   ...GGg|
   .GGgrG|
   GGGGGG|
   .....n|
   .....N|`,
  // Nesting doll
  `....vv|
   ...vvv|
   ..vvYY|
   ..vtkt|
   ..vptt|
   ...vtr|
   ..vvvv|
   .vVyyv|
   .vyyyr|
   .vyyrr|
   .Vvyyg|
   ..VVVV|`,
  // Rocket
  `.....r|
   ....rr|
   ...rrr|
   ...sww|
   ...swb|
   ...sbc|
   ...swb|
   ..rsww|
   .rrsww|
   .rR.SS|
   .r..oy|
   .....o|`,
  // Black cat
  `.S....S.....
   .SS..SS.....
   .SSSSSS.....
   .SySSyS...S.
   .SSppSS....S
   ..SSSS.....S
   ..SwwSS....S
   ..SwwSSS..S.
   ..SSSSSSS.S.
   ..SSkSSSSSS.
   ..wwkwwSSS..`,
  // Camp fire
  `......r.....
   ..r..rr.....
   .....ror..r.
   ...rroor....
   ...rooorr...
   ..rooyoorr..
   ..royyyoor..
   ..roywyyor..
   ...oywwyo...
   nnNNnnnnNNnn
   .NNnn..nnNN.`,
  // Anchor
  `.....b|
   ....b.|
   .....b|
   ..bbbc|
   .....c|
   .....b|
   .b...b|
   bcb..b|
   .b...b|
   .Bb..b|
   ..Bbbb|
   ....BB|`,
  // Doughnut
  `...pppppp...
   .ppwpppcppp.
   .ppppppppyp.
   pcppNNNNpppp
   pppN....Npwp
   ppyp....pppp
   tpppppppcppt
   ttppwpptpptt
   .ttpttttttt.
   ...nnnnnn...`,
  // Traffic cone
  `.....o|
   .....o|
   ....oo|
   ....ww|
   ....ww|
   ...ooo|
   ...ooo|
   ...www|
   ..wwww|
   ..oooo|
   oooooo|
   RRRRRR|`,
  // Watermelon
  `rrrrrrrrrrrr
   wrrkrrrrkrrw
   Gwrrrrkrrrwg
   gwrkrrrrkrwG
   .Gwrrrrrrwg.
   ..gwwwwwwG..
   ...GgGgGg...`,
];
