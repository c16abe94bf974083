import type { CommonKind, SeenThing, Slot } from "../../modules/protocol/things";
import { heroArt } from "./heroes";
import { LANDMARKS } from "./landmarks";
import type { Art } from "./sprite";

export type Shape = "round" | "angular";

/** What two rivals own differs in shape as well as in colour, whichever heroes they have. */
export const shapeOf = (owner: Slot): Shape => (owner % 2 ? "round" : "angular");

const KEYS: Record<Shape, Art> = {
  round: `.xxxx.......
      xwxxxx......
      xx..xxxxxxxx
      xx..xxXXxXXx
      xxxxxX..x..x
      .XXXX...X..X`,
  angular: `...x........
      ..xwx.......
      .xw.xx...x.x
      xx...xxxxxxx
      .Xx.xXXXXXXX
      ..XxX.......
      ...X........`,
};

export const keyArt = (owner: Slot): Art => KEYS[shapeOf(owner)];

export const STAND: Art = `
  .xxxx|
  xXkkk|
  xxxxx|
  .XXXX|
  ...sS|
  ...sS|
  .ssss|
  .SSSS|`;

const DOORS: Record<Shape, Art> = {
  round: `....xxx|
      ..xxXXX|
      .xXX###|
      .xX####|`,
  angular: `xxxxxxx|
      XxXXXXX|
      .xX####|
      .xX####|`,
};

const SHUT = `.xX####| .xX###y| .xX##yk| .xX##yk| .xX###y| .xX####| .xX####| .xX####| xxXNNNN|`;
const AJAR = `.xXyyww| .xXywww| .xXywww| .xXywww| .xXywww| .xXywww| .xXywww| .xXwwww| xxXwwww|`;

const door = (shape: Shape, open: boolean): Art =>
  `${DOORS[shape]} ${open ? AJAR : SHUT}`.replaceAll("####", open ? "yyyy" : "nNnn").replaceAll("#", open ? "y" : "n");

const EXITS = {
  round: [door("round", false), door("round", true)],
  angular: [door("angular", false), door("angular", true)],
} as const;

export const exitArt = (owner: Slot, open = false): Art => EXITS[shapeOf(owner)][open ? 1 : 0];

export const CROWN: Art = "y...y...y yy.yyy.yy yyyyryyyy YYYYYYYYY";

export const COMPASS: Art = `
  ....YYYY....
  ..YYyyyyYY..
  .YywwwwwwyY.
  .YwwwwwrrwY.
  YywwwwrrrwyY
  YywwwkrrwwyY
  YywwbbkwwwyY
  YywbbbwwwwyY
  .YwbbwwwwwY.
  .YywwwwwwyY.
  ..YYyyyyYY..
  ....YYYY....`;

export const VISION: Art = `
  .v...v.|
  ..v.vvv|
  ..vvwww|
  .vwwwgg|
  vwwwggk|
  vwwwgkk|
  .vwwwgg|
  ..VVwww|
  ....VVV|`;

export type Looks = Pick<SeenThing, "kind" | "owner" | "variant">;

export type ThingArt = (thing: Looks) => Art | undefined;
export type Things = Partial<Record<Looks["kind"], ThingArt>>;

const THINGS: Things = {
  key: ({ owner = 1 }) => keyArt(owner),
  stand: () => STAND,
  exit: ({ owner = 1 }) => exitArt(owner),
  compass: () => COMPASS,
  vision: () => VISION,
  landmark: ({ variant = 0 }) => LANDMARKS[variant % LANDMARKS.length],
  opponent: ({ owner = 1 }) => heroArt(owner),
} satisfies Record<CommonKind | "opponent", ThingArt>;

/** `more` are the things of the match's mode. There is no art for a kind that only an old replay has. */
export const artOf = (thing: Looks, more?: Things): Art | undefined =>
  (more?.[thing.kind] ?? THINGS[thing.kind])?.(thing);
