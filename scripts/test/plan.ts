// Which steps a command line asks for, and what has to be said about all the others.
import { UserError } from "../../host/command";
import { TIERS, type TierName, type TierStep } from "./tiers";

const NAMES = Object.keys(TIERS) as TierName[];
const isTier = (word: string): word is TierName => Object.hasOwn(TIERS, word);

const UNTESTED = {
  sdk: "every test on XS, so the firmware is UNTESTED",
  chip: "the chip's own code, so it is UNTESTED",
};

type Need = keyof typeof UNTESTED;

/** No words mean every tier, and `--rest` every one but the quick. */
export function chooseTiers(words: string[]): TierName[] {
  if (words.length === 0) return NAMES;
  if (words.join() === "--rest") return NAMES.filter((name) => name !== "quick");
  if (words.every(isTier)) return NAMES.filter((name) => words.includes(name));
  throw new UserError(`the tests take --rest, or some of these tiers: ${NAMES.join(", ")}. See docs/development.md.`);
}

/** `obstacle` says why this computer lacks something, if it does. It is asked only about what a chosen step needs. */
export function planSteps(
  chosen: TierName[],
  obstacle: (need: Need) => string | undefined,
): { steps: TierStep[]; skipped: string[] } {
  const wanted = chosen.flatMap((name): TierStep[] => TIERS[name].steps);
  const needs = new Set(wanted.flatMap(({ needs }) => needs ?? []));
  const reasons = new Map([...needs].map((need) => [need, obstacle(need)]));
  const leftOut = NAMES.filter((name) => !chosen.includes(name));
  return {
    steps: wanted.filter(({ needs }) => !needs || !reasons.get(needs)),
    skipped: [
      ...leftOut.map((name) => `NOT IN THIS RUN: ${TIERS[name].holds}. Run \`npm run test:all -- ${name}\`.`),
      ...[...reasons].flatMap(([need, reason]) => (reason ? `SKIPPED ${UNTESTED[need]}. ${reason}` : [])),
    ],
  };
}
