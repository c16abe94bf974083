import type { Use } from "../../modules/duel/wire";
import type { Slot } from "../../modules/protocol/things";
import { heroOf } from "../art/cast";
import { heroArt } from "../art/heroes";
import type { Art } from "../art/sprite";
import { CROWN } from "../art/things";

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

const PAW = "..x.x.. x.x.x.x x.....x ..xxx.. .xxxxx. .xxxxx.";
const WEB = "...x... x..x..x xxXxXxx .xXxXx. ..xxx.. ...x... ...x...";
const TOES = "...x... x..x..x .x.x.x. ..xxx.. ..xxx.. ...x...";
const SCRATCHES = "xx...xx ..x.x.. . xx...xx ..x.x.. . xx...xx";
const LONG_PAW = ".x.x.x. . ..xxx.. .xxxxx. ..xxx.. ..xxx.. ..xxx..";
const SUCKERS = ".xx.... x..x... x..x... .xx..x. ....x.x .....x.";
const POLLEN = "...x... . x..x..x ..xXx.. x..x..x . ...x...";
const STUMP = ".x.x.x. . .xxxxx. xxxxxxx xxxxxxx .xxxxx.";
const SLIME = "..xxx.. ...xxx. ...xxx. ..xxx.. .xxx... .xxx... ..xx...";

/** What each hero leaves on the floor, in the order of the heroes. */
const PRINTS: Art[] = [PAW, WEB, TOES, SCRATCHES, LONG_PAW, SUCKERS, POLLEN, PAW, STUMP, SLIME];

export const printArt = (slot: Slot): Art => PRINTS[heroOf(slot) - 1] ?? PAW;
