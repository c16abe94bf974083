// A chunk, imported for its effect: heroes 3 to 10. Two people who have chosen nothing never need it.
import { framesOf, onFoot, setLaterHeroes } from "./frames";

const FROG = `
  .....xxx..xxx..
  ....xwwwxxwwwx.
  ....xwwkxxwwkx.
  ....xwwkxxwwkx.
  ...xxxxxxxxxxxx
  ...xxpkxxxxxxkx
  ..xxxxxkkkkkkx.
  .xxxxxxxxxxxx..
  xxxXxxxwwwww...
  xxxxXxwwwwww...
  XxxxXxxwwwx....`;

const CRAB = `
  x..x.......x..x
  xx.xx.....xx.xx
  xxxxx.....xxxxx
  XxxX.......XxxX
  .XX.www.www.XX.
  .x..wkw.wkw..x.
  .x..wkwxwkw..x.
  .XxxxxxxxxxxxX.
  ..xpxkxxxkxpx..
  ..xxxxkkkxxxx..
  ...XXXXXXXXX...`;

const HARE = `
  ....xx...xx....
  ....xwx..xwx...
  ....xwx..xwx...
  .....xwx.xwx...
  ......xx.xx....
  ......xxxxxx...
  .....xxxxkxxx..
  .....xxxxkxwwR.
  .....Xxxxxwww..
  ww.xxxXXXXXw...
  wwxxxxxxww.....
  ..XxxXxxww.....`;

const OCTOPUS = `
  .....xxxxx.....
  ...xxxxxxxxx...
  ..xxwwxxxxxxx..
  ..xwxxxxxxxxx..
  ..xxxxwwxxwwx..
  ..xxxxwkxxwkx..
  ..Xxxxwkxxwkx..
  ...Xxpxxxxxx...
  ....Xxxxkkx....
  ...xxxxxxxxx...`;

const BEE = `
  .ww...ww..x...x
  wwcw.wcww..s.s.
  wwccwccww..s.s.
  .wwcwcww..xxx..
  ...www...xxxxx.
  ..xNNxxNNxkxkxx
  .xxNNxxNNxkxkxx
  sxxNNxxNNpxxxxp
  .xxNNxxNNxxRRx.
  ..XNNXXNN.XXX..
  ....NXXN.......`;

const CAT = `
  .xx....x.....x.
  xxX....xx...xx.
  xX.....xpxXxpx.
  xX.....xxxXxxx.
  xx....xxgkxgkxx
  .xx...xxgkxgkxx
  .xx....xxxxpxx.
  ..xxXxXxxxXxX..
  ..xxXxXxrrrr...
  ..xxxxxxxxyx...
  ..XxxXXXxxxX...`;

const ELEPHANT = `
  .............xx
  .......xxx...xX
  .....XXxxxx..xx
  ..xxXppXxxxx.xx
  .xxXpppXxkxx.xx
  xxxXpppXxkxxxxx
  XxxXpppXxxxxxx.
  XxxxXpXxxxww...
  .xxxxXxxxXXwww.
  .xxxxxxxxxx....
  .XxxXXXXxxX....`;

const SNAIL = `
  ........www.www
  ........wkw.wkw
  ..xxxx..www.www
  .xwxxxxx.t...t.
  xxxXXXxxx.t.t..
  xxXxxxXxx.tttt.
  xxXxXxXxxtttttt
  xxXxXXXxxtpRttR
  XxxXxxxxXtttRR.
  .XxxXXXX.tttt..
  ..XXXXXtttttt..`;

setLaterHeroes([
  framesOf(FROG, [".XXXX..x..x xxxxxx.xx.xx", ".XX.....x..x xx.......x..xx", "..XXX..x.x ..xxxxxx.xx"]),
  framesOf(CRAB, ["..x.x.....x.x .x..x.....x..x", ".xx.x.....x.x x..x......x.x", "..x.x.....x.xx ..x.x......x..x"]),
  framesOf(HARE, ["...XX...X ...xxxx.xx", "..XX.....X xxx.......xx", "....XX.X ....xxxxx"]),
  framesOf(OCTOPUS, [
    "x.xx.xx.xx.xx.x xxx..xX.Xx..xxx ....xx...xx",
    "xxxx.xx.xx.xx ....xx..xX..xx ..xxx..xx..xx",
    "..xx.xx.xx.xxxx .xx..Xx..xx ..xx..xx..xxx",
  ]),
  framesOf(BEE, ["....s..s ....s..s", "...s..s ..s..s", ".....s..s ......s..s"]),
  onFoot(CAT, "x"),
  framesOf(ELEPHANT, [".xxx....xxx .xww....xww", "xxx......xxx xww.......xww", "..xxx..xxx ..xww..xww"]),
  framesOf(SNAIL, [".tttttttttttt ttnnnnnnnnnnn", "tttttttttttttt nnn..nnnn..nnn", "..ttttttttttt ..nnnn..nnnn"]),
]);
