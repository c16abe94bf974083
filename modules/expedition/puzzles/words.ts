import { frozen } from "../../shared/frozen";

/** The cipher's words, as letter numbers from А = 0. A page that held the list would know the answer. */
export const WORDS = frozen([
  [10, 0, 15, 19, 17, 18, 0], // cabbage
  [1, 0, 16, 0, 1, 0, 13], // drum
  [14, 3, 19, 16, 5, 22], // cucumber
  [15, 5, 11, 28, 12, 5, 13, 28], // dumpling
  [17, 0, 12, 14, 2, 0, 16], // samovar
  [2, 0, 11, 5, 13, 14, 10], // felt boot
  [1, 5, 3, 5, 12, 14, 18], // hippo
  [10, 0, 17, 18, 16, 30, 11, 31], // saucepan
  [23, 5, 12, 14, 4, 0, 13], // suitcase
  [2, 0, 16, 5, 13, 28, 5], // jam
  [15, 14, 4, 19, 24, 10, 0], // pillow
  [10, 16, 14, 10, 14, 4, 8, 11], // crocodile
  [17, 14, 17, 8, 17, 10, 0], // sausage
  [18, 0, 15, 14, 23, 10, 8], // slippers
  [11, 31, 3, 19, 24, 10, 0], // frog
  [15, 27, 11, 5, 17, 14, 17], // vacuum cleaner
] as const);
