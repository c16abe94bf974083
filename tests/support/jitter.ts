/** Seeded delays, spread evenly over 40 ± 30 ms: a busy Wi-Fi network, one way. */
export function jitter(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return 10 + Math.floor((state / 2 ** 32) * 61);
  };
}
