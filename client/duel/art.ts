import type { Use } from "../../modules/duel/wire";
import type { Slot } from "../../modules/protocol/things";
import { heroArt } from "../art/heroes";
import { heroOf, type Art, type Hero } from "../art/sprite";

export const SPARK: Art = `
  .....p.....
  .....p.....
  .v..pwp..v.
  ....pwp....
  ..ppwwwpp..
  ppwwwywwwpp
  ..ppwwwpp..
  ....pwp....
  .v..pwp..v.
  .....p.....
  .....p.....`;

export const CROWN: Art = "y...y...y yy.yyy.yy yyyyryyyy YYYYYYYYY";

export const USE_ART: Record<Use, Art> = {
  rocket: `
    ..........rrr
    ........wwrrr
    .......wwwwrr
    ......wwbcww.
    ...rrwwwbbws.
    ..rrwwwwwws..
    .rR.wwwwws...
    ....Swwws....
    ...oySwsrR...
    ..oyyy.rrR...
    .oyyoo.rR....
    .ooo...R.....
    o............`,
  gust: `
    ..ccccccccc..
    cwwwwwwwwwwwc
    ccbbbbbbbbbcc
    .cwwwwwwwwcc.
    ..cbbbbbbbc..
    w..cwwwwwwc..
    ....cbbbbc..w
    ...cwwwwc....
    ...cbbc...w..
    ....cwc......
    .....cc......
    ......c......`,
};

/** The lobby's picture of who leads. */
export const leaderArt = (slot: Slot): Art => `${CROWN.replace(/\S+/g, "...$&")} ${heroArt(slot)}`;

/** Whose footprint: the hedgehog's paw, and the goose's web. */
const PRINTS: Record<Hero, Art> = {
  1: "..x.x.. x.x.x.x x.....x ..xxx.. .xxxxx. .xxxxx.",
  2: "...x... x..x..x xxXxXxx .xXxXx. ..xxx.. ...x... ...x...",
};

export const printArt = (slot: Slot): Art => PRINTS[heroOf(slot)];
