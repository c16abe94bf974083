import type { CommonKind, SeenThing, Slot } from "../../modules/protocol/things";
import { heroArt } from "./heroes";
import { LANDMARKS } from "./landmarks";
import { heroOf, type Art, type Hero } from "./sprite";

// What a player owns differs in shape as well as in colour: the hedgehog's is round, and the goose's is angular.

const KEYS: Record<Hero, Art> = {
  1: `.xxxx.......
      xwxxxx......
      xx..xxxxxxxx
      xx..xxXXxXXx
      xxxxxX..x..x
      .XXXX...X..X`,
  2: `...x........
      ..xwx.......
      .xw.xx...x.x
      xx...xxxxxxx
      .Xx.xXXXXXXX
      ..XxX.......
      ...X........`,
};

export const keyArt = (owner: Slot): Art => KEYS[heroOf(owner)];

export const STAND: Art = `
  .xxxx|
  xXkkk|
  xxxxx|
  .XXXX|
  ...sS|
  ...sS|
  .ssss|
  .SSSS|`;

const DOORS: Record<Hero, Art> = {
  1: `....xxx|
      ..xxXXX|
      .xXX###|
      .xX####|`,
  2: `xxxxxxx|
      XxXXXXX|
      .xX####|
      .xX####|`,
};

const SHUT = `.xX####| .xX###y| .xX##yk| .xX##yk| .xX###y| .xX####| .xX####| .xX####| xxXNNNN|`;
const AJAR = `.xXyyww| .xXywww| .xXywww| .xXywww| .xXywww| .xXywww| .xXywww| .xXwwww| xxXwwww|`;

const door = (owner: Hero, open: boolean): Art =>
  `${DOORS[owner]} ${open ? AJAR : SHUT}`.replaceAll("####", open ? "yyyy" : "nNnn").replaceAll("#", open ? "y" : "n");

const EXITS = { 1: [door(1, false), door(1, true)], 2: [door(2, false), door(2, true)] } as const;

export const exitArt = (owner: Slot, open = false): Art => EXITS[heroOf(owner)][open ? 1 : 0];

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
