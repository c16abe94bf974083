import type { Slot } from "../../../modules/protocol/things";
import { ROUND } from "../../../modules/shared/hunt";
import { ofSlot } from "../../../modules/shared/slots";
import { percentile } from "../summary";
import type { Entrant, Round } from "./round";
import { friendOf, guard, hider, volunteer } from "./strategies";
import type { Strategy } from "./strategies";

/** docs/balance.md says what each means, and its aim. */
export interface Figures extends SpecialFigures {
  alone: number;
  caught: number;
  longestMinotaur: number;
  scored: number;
  lateLeads: number;
  wins: number[];
}

type SpecialFigures = Record<keyof typeof SPECIALS, number>;
type PlayRound = (seed: number, entrants: readonly Entrant[]) => Round;

/** Some odd players out, given two neighbouring slots to put them in, and the level of all the others. */
interface LineUp {
  odd: (first: Slot, second: Slot) => Entrant[];
  others?: Entrant["level"];
}

const normalWith = (strategy: Strategy): Entrant => ({ level: "normal", strategy });

/** The special matches. Each figure is an odd player's wins, as a multiple of a fair share. */
const SPECIALS = {
  hardAmongEasy: { odd: () => [{ level: "hard" }], others: "easy" },
  hider: { odd: () => [normalWith(hider)] },
  caughtOnPurpose: { odd: () => [normalWith(volunteer)] },
  doorGuard: { odd: () => [normalWith(guard())] },
  friends: { odd: (first, second) => [normalWith(friendOf(second)), normalWith(friendOf(first))] },
} satisfies Record<string, LineUp>;

/** The special matches play the first fifth of the seeds, so that all five take as long as one ordinary set. */
const specialCount = (seeds: number): number => Math.ceil(seeds / 5);

/** How many rounds `measure` plays. */
export function roundsFor(seeds: number): number {
  return 2 * seeds + Object.keys(SPECIALS).length * specialCount(seeds);
}

const seconds = (ticks: number): number => (ticks * ROUND.tickMs) / 1000;
const rounded = (value: number): number => Number(value.toFixed(3));
const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const share = (facts: readonly boolean[]): number => rounded(mean(facts.map(Number)));

/** A win as a multiple of a fair share. Players who tie share it. */
function winOf({ notes, winners }: Round, slot: Slot): number {
  return winners.includes(slot) ? notes.length / winners.length : 0;
}

export function measure(players: number, seeds: readonly number[], play: PlayRound): Figures {
  const slots = Array.from({ length: players }, (_, index) => index + 1);

  /** The odd players move on by one slot each round. */
  function playAll({ odd, others = "normal" }: LineUp, count = seeds.length): (Round & { oddSlots: Slot[] })[] {
    return seeds.slice(0, count).map((seed, index) => {
      const pair = [1 + (index % players), 1 + ((index + 1) % players)] as const;
      const oddOnes = odd(...pair);
      const entrants = slots.map((slot) => oddOnes[pair.indexOf(slot)] ?? { level: others });
      return { ...play(seed, entrants), oddSlots: pair.slice(0, oddOnes.length) };
    });
  }

  const rounds = playAll({ odd: () => [] });
  const everybody = rounds.flatMap(({ notes }) => notes);
  const stretches = everybody.map(({ longestAlone }) => longestAlone);
  const catches = everybody.map(({ caught }) => caught);
  const easySpells = playAll({ odd: () => [{ level: "easy" }] }).flatMap(({ notes, oddSlots }) =>
    oddSlots.flatMap((slot) => ofSlot(notes, slot).spells),
  );
  const specials = Object.entries(SPECIALS).map(([name, lineUp]) => {
    const played = playAll(lineUp, specialCount(seeds.length));
    return [name, rounded(mean(played.flatMap((round) => round.oddSlots.map((slot) => winOf(round, slot)))))];
  });
  return {
    alone: seconds(percentile(stretches, 50)),
    caught: percentile(catches, 50),
    longestMinotaur: easySpells.length > 0 ? seconds(percentile(easySpells, 90)) : 0,
    scored: share(everybody.map(({ points }) => points > 0)),
    lateLeads: share(rounds.map(({ notes }) => ofSlot(notes, 1).lateLead)),
    wins: slots.map((slot) => rounded(mean(rounds.map((round) => winOf(round, slot))))),
    ...(Object.fromEntries(specials) as SpecialFigures),
  };
}
