export const LOCK = "...### ..#...# ..#...# ..#...# .####### .###.### .###.### .####### .#######";
export const PENCIL = "......## .....#### ....#.### ...###.# ..##### .##### ##### #.## ###";

/** One bar, two and three. */
export const BARS = [
  ". . . . . . ## ##",
  ". . . ...## ...## ...## ##.## ##.##",
  "......## ......## ......## ...##.## ...##.## ...##.## ##.##.## ##.##.##",
];

export const BOARD = `
  .GGGGGGG|
  .GYYYGYY|
  .GYGYGYG|
  .GYGYYYG|
  yGGGGGGG|
  .GGsssss|
  yGGswwss|
  .GGswkss|
  yGGsssss|
  .GGsspkk|
  yGGsssss|
  .GGSSSSS|
  yGGGGGGG|
  .GGrGGss|
  .GGGGGsk|
  ......SS|`;

export const ROUTER = `
  ..s......|
  ..s...ccc|
  ..s..c...|
  ..s....cc|
  ..s......|
  ..S......|
  .wwwwwwww|
  wwwkkwwww|
  wwwkkwwww|
  wwwwwwwkk|
  ssgsgssss|
  .ssssssss|
  ..SS.....|`;
