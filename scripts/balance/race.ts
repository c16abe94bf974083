import { playBout } from "./bout";
import type { Balance } from "./options";
import { report } from "./report";
import { summarise } from "./summary";

/** For any mode that is a race between two. */
export const balanceRace: Balance = (makeMaze, seeds, options, progress) => {
  const bouts = seeds.map((seed, index) => {
    progress(index + 1, seeds.length);
    return playBout(makeMaze, seed, options);
  });
  const figures = summarise(bouts);
  const lengths = bouts.map(({ minutes }) => minutes);
  return { figures, text: report(figures, lengths) };
};
