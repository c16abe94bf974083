// The shape of the volcano, and how a balloon moves in it.
import { frozen } from "../../shared/frozen";
import type { Berth } from "../wire";

export type Motion = "lifts_off" | "rises" | "sinks" | "drifts" | "lands" | "wrecked" | "rim";

interface Place {
  /** Where the balloon goes with the lid open on burning fuel. Nowhere is the rim. */
  up?: Berth;
  /** Where it goes otherwise. */
  down: Berth;
  /** The ledge beside this level. */
  ledge?: Berth;
  hook?: true;
}

export const SHAFT = frozen<Readonly<Record<Berth, Place>>>({
  bottom: { up: "air1", down: "bottom" },
  air1: { up: "air2", down: "bottom" },
  air2: { up: "air3", down: "air1", ledge: "narrow" },
  air3: { up: "air4", down: "air2", ledge: "viewpoint" },
  air4: { down: "air3", ledge: "wide" },
  narrow: { up: "air2", down: "air2", hook: true },
  viewpoint: { up: "air3", down: "air3" },
  wide: { up: "air4", down: "air4", hook: true },
});

export function inMidAir(berth: Berth): boolean {
  return berth.startsWith("air");
}

export function isLedge(berth: Berth): boolean {
  return berth !== "bottom" && !inMidAir(berth);
}

/** One move of an untied balloon. It has no `to` if it is destroyed, and no `motion` if it stays. */
export function fly(from: Berth, lidOpen: boolean, burning: boolean): { motion?: Motion; to?: Berth } {
  const { up, down } = SHAFT[from];
  if (isLedge(from)) return { motion: "drifts", to: down };
  if (lidOpen && burning) return up ? { motion: from === "bottom" ? "lifts_off" : "rises", to: up } : { motion: "rim" };
  if (from === "bottom") return { to: from };
  if (down !== "bottom") return { motion: "sinks", to: down };
  return burning ? { motion: "lands", to: down } : { motion: "wrecked" };
}

/** The moves that it takes to sink to the bottom. */
export function movesToBottom(from: Berth): number {
  let moves = 0;
  for (let berth = from; berth !== "bottom"; berth = SHAFT[berth].down) moves++;
  return moves;
}

/** The moves that it takes to rise to the highest level. */
export function movesToTop(from: Berth): number {
  let moves = 0;
  for (let berth = SHAFT[from].up; berth; berth = SHAFT[berth].up) moves++;
  return moves;
}
