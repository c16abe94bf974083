import { SeededRandom } from "../match/random";
import { frozen } from "../shared/frozen";

const PURPOSES = frozen(["rooms", "vault", "fish", "whale", "shark", "stages"] as const);

/** Each purpose has its own stream, so that both players get the same numbers whatever order they play in. */
export function randomFor(seed: number, purpose: (typeof PURPOSES)[number]): SeededRandom {
  return new SeededRandom(seed, PURPOSES.indexOf(purpose));
}
